waiters_tip_arm:
  name: Waiter's tip posture
  common: Baby's arm limp and turned in
  means: One arm lies straight and turned inwards, with the wrist bent back.
  ask: Does one arm lie limp by {your} side, turned inwards?
  synonyms: [waiters tip, porters tip, arm adducted and internally rotated, arm is adducted and internally rotated,
    arm hangs limp and turned in, asymmetric moro, asymmetrical moro reflex, moro reflex is asymmetric,
    moro absent on one side]
  implies: [arm_weakness]
  ages: 0-2
  background: rare
swelling_within_sutures:
  name: Scalp swelling bounded by sutures
  common: Swelling over one skull bone
  means: A newborn has a swelling that stops at the edges of one skull bone.
  synonyms: [limited by suture lines, confined to the parietal bone, swelling over the parietal bone, swelling over one parietal bone,
    does not cross suture lines, does not cross the suture line, not crossing suture lines]
  parent: scalp_lump
  ages: 0-4m
  background: rare
