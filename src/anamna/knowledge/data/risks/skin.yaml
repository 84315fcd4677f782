cold_sore_history:
  name: History of cold sores
  kind: history
  means: Having had cold sores, lately or from time to time.
  ask: "{Have you} had a cold sore lately?"
  synonyms: [history of oral herpes, recent herpes outbreak, after a cold sore, previous cold sores,
    recurrent oral herpes, preceding herpes infection, frequent cold sores]
  background: occasional
steroid_cream:
  name: Topical steroid
  common: Steroid cream
  kind: drug
  means: A steroid cream or ointment put on the skin.
  ask: "{Have you} been using a steroid cream there?"
  synonyms: [hydrocortisone cream, topical corticosteroid, steroid ointment, cortisone cream, clobetasol, betnovate, triamcinolone cream,
    betamethasone cream, elocon, dermovate, eumovate, fluocinonide, fucibet, lotrisone, mometasone cream]
wet_work:
  name: Wet work
  common: Hands often wet or in detergent
  kind: exposure
  means: Work or chores that keep the hands in water, soap or detergent.
  ask: "Are {your} hands often in water, soap or detergent?"
  synonyms: [works as a cleaner, work as a dishwasher, washing dishes, hands in water, frequent handwashing, hand sanitizer, janitor, housekeeper,
    uses detergents, dishwasher job, works as hairdresser, frequent hand washing at work, works as dishwasher, hands in water all day, kitchen porter,
    pot washer, fishmonger, car washer, apprentice hairdresser, cutting oils]
nail_biting:
  name: Nail biting
  common: Biting or picking at the nails
  kind: habit
  means: Biting or picking at the nails or the skin around them.
  ask: "{Do you} bite or pick at {your} nails?"
  synonyms: [bites nails, nail biter, chews nails, picks cuticles, manicure]
nose_picking:
  name: Nose picking
  kind: habit
  means: Picking or rubbing inside the nose.
  ask: "{Do you} pick {your} nose?"
  synonyms: [picks nose, digital trauma to nose]
walking_barefoot:
  name: Walking barefoot outdoors
  kind: exposure
  means: Bare skin on sand or soil.
  ask: "{Have you} walked barefoot on sand or soil?"
  synonyms: [barefoot, bare feet on sand, lying on the sand, walks without shoes]
unfamiliar_bed:
  name: Sleeping in a hotel or second-hand bed
  kind: exposure
  means: Nights in a hotel or hostel, or on used bedding.
  ask: "{Have you} lately slept in a hotel, a hostel or a second-hand bed?"
  synonyms: [hostel, motel, stayed in a hotel, second hand mattress, used mattress, blood spots on sheets, bugs in mattress, back from a cruise,
    returned from a cruise, on a cruise ship, sofa surfing, couch surfing, slept on a friends couch, airbnb, second hand sofa]
tight_hairstyle:
  name: Tight hairstyle
  kind: habit
  means: Hair worn so that it pulls on the roots.
  ask: "{Do you} wear tight braids, ponytails or extensions?"
  synonyms: [tight braids, cornrows, tight ponytail, hair extensions, tight bun, hair weave]
