hair_loss:
  name: Alopecia
  common: Hair loss
  means: Losing more hair than usual.
  ask: "{Are you} losing hair?"
  synonyms: [losing hair, hair falling out, thinning hair, hair thinning, hair fall, going bald, balding, sparse hair, hair coming out, hair comes out,
    hair is getting thin, baldness, hair is thinner, scalp showing through, hair dropping out, hair falling, falling hair, hair is falling,
    scalp is showing, scalp shows through, can see my scalp now]
  background: occasional
  snomed: 56317004
patchy_hair_loss:
  name: Patchy alopecia
  common: Bald patches
  parent: hair_loss
  means: Hair loss in one or more distinct patches.
  ask: "{Do you} have bald patches?"
  synonyms: [bald spot, patches of hair loss, round bald patch, patch of alopecia, coin sized bald spot, circular hair loss, moth eaten alopecia,
    bald areas, bald patch, hairless patch, area of hair loss, areas of alopecia, hair loss in patches, missing patch of hair,
    hair falling out in patches, circumscribed hair loss, gap in beard, hair loss patchy, patches without hair, hair missing in patches,
    smooth patches on scalp, loss of hair in round area, round area of hair loss, localized hair loss, circular area without hair,
    circular patch of hair loss, smooth coin sized areas, coin sized bald area]
  background: rare
exclamation_mark_hairs:
  name: Smooth bald patch
  common: Smooth, round bald patch
  parent: patchy_hair_loss
  means: A bald patch with normal smooth skin and short tapering hairs at its edge.
  ask: "Is the skin in the bald patch completely smooth?"
  synonyms: [exclamation mark hairs, exclamation point hairs, smooth patches of hair loss,
    nonscarring patchy alopecia, smooth hairless patch, smooth bald spot, smooth bald area, tapered hairs]
  background: rare
pattern_hair_loss:
  name: Patterned hair loss
  common: Receding hairline or thinning crown
  parent: hair_loss
  means: Slow thinning at the temples, crown or parting.
  ask: "Is the hair thinning at the temples, crown or parting?"
  synonyms: [receding hairline, thinning crown, widening part, bitemporal recession, vertex thinning, frontal balding, thinning on top,
    temporal balding, hairline receding, thinning at temples, thinning at vertex, bald crown, wider parting, balding at crown, m shaped hairline,
    frontotemporal recession, hair loss on top of head, hair loss at crown, retreating at temples, receding at temples, sparse on top,
    hair loss at temples, hairline moving back, thinning at front and crown, hairline is going back]
hair_shedding:
  name: Diffuse hair shedding
  common: Hair coming out all over
  parent: hair_loss
  means: Many hairs falling from the whole scalp.
  ask: "Is hair coming out in handfuls from all over {your} head?"
  synonyms: [hair shedding, clumps of hair, diffuse hair loss, positive hair pull test, hair in the shower drain, diffuse alopecia,
    hair coming out in clumps, hair on pillow, shedding hair, diffuse thinning, excessive shedding, hair loss all over scalp,
    hair falls out when brushing, hair falls out when washing, loose hairs on the comb, hair comes out when combing, losing large amounts of hair,
    losing lots of hair, hair loss when washing, hair loss when combing, hair loss from all over head, hair loss from whole scalp,
    hair falls out in clumps, hair comes out in clumps, hair comes out by handfuls, ponytail is half as thick, ponytail is thinner,
    hair is shedding like crazy, losing handfuls of hair, handfuls of hair come out]
broken_hairs:
  name: Broken hairs
  parent: hair_loss
  means: Hairs snapped off close to the scalp.
  ask: "Are hairs broken off close to the scalp?"
  synonyms: [black dot alopecia, hairs of different lengths, broken off hairs, hairs of varying lengths,
    hair stubs, black dots on scalp, hair broken off, stubble in bald patch]
  background: rare
eyebrow_loss:
  name: Madarosis
  common: Loss of eyebrows or lashes
  parent: hair_loss
  means: Thinning or loss of the eyebrows or eyelashes.
  ask: "{Have you} lost eyebrow hair or eyelashes?"
  synonyms: [thinning eyebrows, loss of lateral eyebrows, eyelashes falling out, eyebrow loss, loss of outer third of eyebrows, loss of eyelashes]
  background: rare
brittle_hair:
  name: Brittle hair
  common: Dry, brittle hair
  means: Hair that is coarse and snaps easily.
  ask: "Is {your} hair dry or brittle?"
  synonyms: [dry hair, coarse hair, hair breakage, straw like hair, corkscrew hairs, hair is coarse and dry]
excess_hair:
  name: Hirsutism
  common: Unwanted coarse hair
  means: Coarse hair on the face, chest or belly in a woman.
  ask: "{Do you} have more coarse hair than usual on the face or body?"
  synonyms: [excess facial hair, excessive hair growth, unwanted hair, chin hair, facial hair growth, hirsute, excess body hair, hypertrichosis,
    increased facial hair, more hair on face, male pattern hair growth, coarse facial hair, increased body hair, hair growth on face,
    more hair on temples, dark facial hair, growing a beard, growing a moustache, hairs on chin, coarse hair on upper lip, coarse hair on chin,
    hair on chin, hair on upper lip, hair on chest and face, more hair on cheeks, has facial hair, coarse dark hair, hair around the nipples,
    terminal hair, waxes face, plucks chin, shaves her face, shaves her chin, excessive facial hair, excessive body hair, abnormal hair growth,
    increased hair growth, hair on face and chest, hair on lower abdomen, excess hair, hair growing on face, hair growing on chin, excessive hair,
    hair growth on chin, hair growth on upper lip, waxes her chin, plucks her chin, waxes her upper lip, bleaches her upper lip, increased hairiness,
    threads her chin, laser for facial hair]
  snomed: 399939002
dandruff:
  name: Scalp scaling
  common: Dandruff
  is: [scalp dryness]
  means: Flakes of skin from the scalp.
  ask: "{Do you} have dandruff or a flaky scalp?"
  synonyms: [flaky scalp, scaly scalp, flakes in hair, scalp flaking, white flakes on shoulders, scales on scalp, flakes on scalp, scurf,
    scalp is peeling, flakes on clothes, flakes all over my shoulders, head is flaking]
nits:
  name: Nits
  common: Lice or eggs in the hair
  means: Tiny insects, or their eggs stuck to hairs.
  ask: "{Have you} seen lice or tiny eggs stuck to the hair?"
  synonyms: [lice, lice eggs, bugs in hair, white specks stuck to hair, eggs in hair, louse, attached to hair shafts, eggs stuck in hair, eggs on hair,
    white specks in hair, things crawling in hair, insects in hair, ova on hair, stuck to hair shafts, white grains in hair,
    will not brush out of hair, white dots in hair, white eggs in hair, got head lice]
  background: rare
nail_changes:
  name: Nail changes
  common: Change in the nails
  is: [nail deformity]
  means: A change in the look or shape of a nail.
  ask: "Have {your} nails changed in look or shape?"
  synonyms: [nail dystrophy, dystrophic nails, abnormal nails, nail problem, ridged nails, beaus lines, weird nails, manky toenail]
  snomed: 297989000
thick_nails:
  name: Thickened nails
  common: Thick, crumbly nails
  parent: nail_changes
  means: Nails that are thick and crumble at the edge.
  ask: "Is the nail thick or crumbly?"
  synonyms: [thick toenails, crumbling nails, subungual debris, subungual hyperkeratosis, thickened toenails, crumbly toenail, nail thickening,
    crumbly nails, debris under nail, hard to cut nails, hyperkeratotic nails, thick and crumbly, difficult to trim nails, toenails are thick,
    nails became thick, nails are thick and yellow, thick and yellow nails]
discoloured_nails:
  name: Nail discolouration
  common: Yellow, white or brown nails
  parent: nail_changes
  is: [nail yellowness]
  means: Nails that have turned yellow, white or brown.
  ask: "Has the nail turned yellow, white or brown?"
  synonyms: [yellow toenails, yellow nails, discolored nails, discolored toenail, white nails, leukonychia, nail discoloration,
    toenails have turned yellow, nails turned yellow, yellowish nails, yellowish discoloration of nails, toenails are yellow, brown nails,
    white marks on nails]
nail_pitting:
  name: Nail pitting
  common: Tiny dents in the nails
  parent: nail_changes
  means: Small pits in the surface of the nails.
  ask: "Do {your} nails have tiny dents?"
  synonyms: [pitted nails, pits in nails, oil drop sign, pitting of the nails, pitting of fingernails, nail pits, dents in nails, dimples in nails,
    small pits on nails, pinprick holes in nails, nails like a thimble, thimble pitting]
  background: rare
nail_lifting:
  name: Onycholysis
  common: Nail lifting off
  parent: nail_changes
  means: A nail that separates from the skin under it.
  ask: "Is the nail lifting away from the skin under it?"
  synonyms: [nail separating, nail coming off, nail falling off, loose nail, nail detached, nails lift,
    nail separation, separation from nail bed]
  background: rare
  snomed: 75789001
brittle_nails:
  name: Brittle nails
  parent: nail_changes
  means: Nails that split or break easily.
  ask: "Do {your} nails split or break easily?"
  synonyms: [splitting nails, weak nails, nails break easily, peeling nails, fragile nails, nails keep breaking, nails keep splitting]
spoon_nails:
  name: Koilonychia
  common: Spoon-shaped nails
  parent: nail_changes
  means: Thin nails that curve upwards like a spoon.
  ask: "Do {your} nails curve upwards like spoons?"
  synonyms: [spoon nails, concave nails, spooning of nails, spooned nails, nails are spoon shaped]
  background: rare
dark_nail_streak:
  name: Melanonychia
  common: Dark stripe in a nail
  parent: nail_changes
  means: A brown or black band running along a nail.
  ask: "Is there a dark stripe along a nail?"
  synonyms: [black line on nail, brown streak in nail, dark line under nail, pigmented nail band, longitudinal melanonychia, black stripe in nail,
    brown stripe in nail, dark stripe in thumbnail, dark band in nail, brown black stripe]
  background: rare
nail_fold_swelling:
  name: Nail fold inflammation
  common: Red, sore skin beside a nail
  is: [nail swelling, nail redness, nail pain, nail tenderness, nail discharge]
  means: Pain, redness or swelling of the skin around a nail.
  ask: "Is the skin beside a nail red, swollen or sore?"
  synonyms: [swollen cuticle, pus around nail, infected cuticle, periungual swelling, nail fold,
    infected hangnail, swelling around fingernail, periungual erythema, skin next to nail,
    skin around nail, side of fingernail, beside the nail, base of nail is red, red around nail,
    red cuticle, periungual]
nail_digging_in:
  name: Embedded nail edge
  snomed: 400097005
  common: Toenail digging into the skin
  implies: [toe_pain]
  means: The edge of a toenail pressing into the flesh.
  ask: "Is the edge of a toenail digging into the skin?"
  synonyms: [nail growing into skin, toenail digging in, toenail growing into toe, side of toenail hurts, corner of toenail, nail cutting into toe,
    toenail digs into skin, ingrowing nail, edge of toenail, nail embedded, toenail curving into skin, nail edge digs in, toenail growing into skin]
