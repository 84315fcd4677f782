immediate_joint_swelling:
  name: Immediate swelling after injury
  common: Joint swelled straight after the injury
  parent: joint_swelling
  background: rare
  means: A joint that fills up within an hour or two of being hurt.
  ask: "Did the joint swell up within an hour or two of the injury?"
  synonyms: [knee swelled immediately, knee swelled up straight away, knee swelled up right away, knee swelled within an hour,
    knee swelled within minutes, knee swelled within two hours, knee was swollen within an hour, knee ballooned within an hour,
    knee blew up within an hour, ankle swelled immediately, ankle swelled within minutes, joint swelled immediately,
    immediate knee effusion, immediate knee swelling]
delayed_joint_swelling:
  name: Delayed swelling after injury
  common: Joint swelled the day after the injury
  parent: joint_swelling
  background: rare
  means: A joint that swells slowly, by the day after it was hurt.
  synonyms: [knee swelled the next day, knee swelled up the next morning, knee was swollen the next day,
    knee was swollen the next morning, knee swelled the day after, ankle swelled the next day, joint swelled the next day,
    delayed knee effusion, delayed knee swelling]
could_not_play_on:
  name: Injury that stopped play
  common: Had to stop at once after the injury
  background: uncommon
  means: An injury bad enough that the game or activity could not go on.
  synonyms: [could not continue playing, unable to continue playing, could not finish the match, could not finish the game,
    could not play on, unable to play on, helped off the field, helped off the court, stretchered off, carried off the field,
    carried off the pitch]
carried_on_after_injury:
  name: Activity continued after injury
  common: Carried on after the injury
  background: uncommon
  means: An injury mild enough at first that the person kept going.
  synonyms: [played on afterwards, played on after the tackle, able to continue playing, walked it off, walked off the pitch,
    could walk on it straight away, could walk on it at first]
shoulder_locked_inward:
  name: Arm locked in internal rotation
  common: Arm stuck against the body
  parent: limited_joint_movement
  background: rare
  means: An arm that is stuck turned in across the body.
  synonyms: [locked in internal rotation, fixed in internal rotation, held in internal rotation, adducted and internally rotated arm,
    arm fixed across the body, arm fixed across the chest, arm locked against the body, posterior shoulder fullness, prominent coracoid]
pain_on_hopping:
  name: Positive hop test
  common: Pain on hopping on one leg
  background: rare
  means: Pain in a leg or the groin that prevents hopping on that side.
  synonyms: [hop test, unable to hop, hurts to hop, pain on hopping, hopping is painful, pain on single leg hop,
    positive fulcrum test]
bone_felt_in_ulcer:
  name: Probe-to-bone sign
  common: Bone felt at the bottom of a sore
  parent: skin_ulcer
  background: rare
  means: Bone that can be seen or touched at the bottom of an open sore.
  synonyms: [probe to bone, probes to bone, probe touches bone, probe reaches bone, ulcer down to bone, ulcer reaches the bone,
    bone at the base of the ulcer, bone felt in the wound, bits of bone come out, bone fragments in the discharge, sequestrum]
jaw_claudication:
  name: Jaw claudication
  common: Jaw tires and aches part way through chewing
  parent: jaw_pain
  restates: [chewing]
  background: rare
  means: An ache in the jaw muscles that builds with chewing and fades with a pause.
  ask: "Does {your} jaw ache more the longer {you} {chew|chews}, so that {you} must pause?"
  synonyms: [masticatory claudication, claudication of the jaw, tongue claudication, jaw gets tired when eating,
    jaw fatigue with chewing, has to stop chewing, has to pause while chewing, rests the jaw during meals,
    jaw aches after a few bites]
good_steroid_response:
  name: Prompt response to steroid tablets
  common: Much better on steroid tablets
  implies: [steroids]
  background: rare
  means: Aches and stiffness that cleared quickly during a course of steroid tablets.
  synonyms: [pain vanished on steroids, pain vanished on prednisone, pain vanished on prednisolone,
    stiffness vanished on steroids, stiffness cleared on prednisone, stiffness cleared on prednisolone,
    aches cleared on prednisone, aches cleared on prednisolone, joints were better on steroids, joints were better on prednisone]
