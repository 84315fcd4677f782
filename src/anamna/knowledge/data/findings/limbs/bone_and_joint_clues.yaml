immediate_joint_swelling:
  name: Immediate swelling after injury
  common: Joint swelled straight after the injury
  parent: joint_swelling
  background: rare
  means: A joint that fills up within an hour or two of being hurt.
  ask: "Did the joint swell up within an hour or two of the injury?"
  synonyms: [swelled immediately, swelled up straight away, swelled up right away, swelled within an hour, swelled within minutes,
    swelled within two hours, swollen within an hour, swollen within minutes, immediate effusion, rapid effusion,
    ballooned within an hour, blew up within an hour, swelled at once]
delayed_joint_swelling:
  name: Delayed swelling after injury
  common: Joint swelled the day after the injury
  parent: joint_swelling
  background: rare
  means: A joint that swells slowly, by the day after it was hurt.
  synonyms: [swelled the next day, swelled up the next morning, swollen the next day, swollen the next morning,
    swollen by the next day, swelling the following day, swelling came on the next day, delayed effusion, swelled the day after]
could_not_play_on:
  name: Injury that stopped play
  common: Had to stop at once after the injury
  parent: injury
  background: rare
  means: An injury bad enough that the game or activity could not go on.
  synonyms: [could not continue playing, unable to continue playing, could not finish the match, could not finish the game,
    could not play on, unable to play on, had to leave the field, had to leave the pitch, helped off the field,
    helped off the court, stretchered off, carried off the field, carried off the pitch]
carried_on_after_injury:
  name: Activity continued after injury
  common: Carried on after the injury
  parent: injury
  background: uncommon
  means: An injury mild enough at first that the person kept going.
  synonyms: [played on afterwards, finished the match, finished the game, carried on playing, continued playing, kept on playing,
    able to continue playing, walked it off, walked home afterwards, able to walk afterwards, could walk on it straight away]
shoulder_locked_inward:
  name: Arm locked in internal rotation
  common: Arm stuck against the body
  parent: limited_joint_movement
  background: rare
  means: An arm that is stuck turned in across the body.
  synonyms: [locked in internal rotation, fixed in internal rotation, held in internal rotation,
    adducted and internally rotated arm, arm is stuck across the body, arm fixed across the body, arm fixed across the chest,
    arm locked against the body, posterior shoulder fullness, prominent coracoid]
pain_on_hopping:
  name: Positive hop test
  common: Pain on hopping on one leg
  background: rare
  means: Pain in a leg or the groin that prevents hopping on that side.
  synonyms: [hop test, cannot hop, unable to hop, hurts to hop, pain on hopping, hopping is painful, pain on single leg hop,
    positive fulcrum test]
bone_felt_in_ulcer:
  name: Probe-to-bone sign
  common: Bone felt at the bottom of a sore
  parent: skin_ulcer
  background: rare
  means: Bone that can be seen or touched at the bottom of an open sore.
  synonyms: [probe to bone, probes to bone, probe touches bone, probe reaches bone, ulcer down to bone, ulcer reaches the bone,
    bone at the base of the ulcer, bone visible in the ulcer, bone felt in the wound, hard and gritty at the base,
    bits of bone come out, bone fragments in the discharge, sequestrum]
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
  background: rare
  means: Symptoms that cleared quickly during a course of steroid tablets.
  synonyms: [responded to prednisolone, responded to prednisone, dramatic response to steroids, rapid response to steroids,
    much better on steroids, much better on prednisone, much better on prednisolone, pain vanished on steroids,
    pain vanished on prednisone, steroids worked wonders, felt like new on steroids]
