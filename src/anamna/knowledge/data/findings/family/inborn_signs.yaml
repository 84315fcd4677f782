opsoclonus:
  name: Opsoclonus
  common: Rapid, chaotic eye movements
  means: The eyes dart about in all directions without control.
  synonyms: [dancing eyes, dancing eye movements, jerky eye movements, chaotic eye movements, opsoclonus myoclonus, dancing eyes and feet,
    darting eye movements]
  background: rare
mass_crossing_midline:
  name: Abdominal mass crossing the midline
  parent: abdominal_mass
  means: A lump in the belly that reaches across both sides.
  synonyms: [mass crosses the midline, mass that crosses the midline, mass crossing the midline, mass extending across the midline]
  background: rare
scaphoid_abdomen:
  name: Scaphoid abdomen
  common: Hollow belly
  means: The belly looks sunken instead of round.
  synonyms: [concave abdomen, sunken abdomen, bowel sounds in the chest]
  background: rare
  ages: 0-1
rocker_bottom_feet:
  name: Rocker-bottom feet
  parent: dysmorphic_features
  means: The soles curve outwards like the base of a rocking chair.
  synonyms: [convex soles, prominent heels]
  background: rare
overlapping_fingers:
  name: Overlapping fingers
  parent: dysmorphic_features
  means: The fists stay closed, with the fingers lying over each other.
  synonyms: [overriding fingers, clenched overlapping fingers, prominent occiput]
  background: rare
extra_digits:
  name: Polydactyly
  common: Extra fingers or toes
  means: More than five fingers or toes on a hand or foot.
  synonyms: [extra fingers, extra toes, extra digit, six fingers]
  background: rare
port_wine_stain:
  name: Port-wine stain
  common: Flat red or purple birthmark
  means: A flat red or purple patch of skin that has been there since birth.
  ask: "{Do you} have a flat red or purple birthmark?"
  synonyms: [nevus flammeus, naevus flammeus, purple birthmark, port wine birthmark, capillary malformation]
  background: rare
blueberry_muffin_rash:
  name: Blueberry muffin rash
  parent: rash
  means: Blue or purple spots all over a newborn baby.
  synonyms: [blueberry muffin spots, blueberry muffin lesions, blueberry muffin]
  background: rare
  ages: 0-3m
skull_ridge:
  name: Ridged skull suture
  common: Hard ridge along the head
  means: A hard ridge where two bones of a baby's skull have joined too soon.
  ask: "Is there a hard ridge along {your} head?"
  synonyms: [ridge on the skull, ridged suture, suture ridging, long narrow head, scaphocephaly, trigonocephaly, soft spot closed early]
  background: rare
  ages: 0-3
navel_granulation:
  name: Moist lump in the navel
  means: A small, wet, pink lump left after the cord stump has fallen off.
  ask: "Is there a small, moist, pink lump in {your} belly button?"
  synonyms: [pink lump in belly button, red lump in belly button, pink tissue at the umbilicus, moist umbilical nodule, fleshy bump in belly button]
  background: rare
  ages: 0-6m
navel_redness:
  name: Periumbilical erythema
  common: Red skin around the cord stump
  means: The skin around a baby's belly button is red.
  ask: "Is the skin around {your} belly button red?"
  synonyms: [redness around the umbilicus, red around belly button, inflamed umbilicus, erythema around the umbilical stump,
    redness around the cord stump, red umbilical cord]
  background: rare
  ages: 0-6m
