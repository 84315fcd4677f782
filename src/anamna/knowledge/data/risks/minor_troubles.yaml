sleep_upset:
  name: Passing upset to sleep
  common: Noise, heat, a late coffee or a big day ahead
  kind: habit
  means: Something short-lived that gets in the way of sleep.
  ask: "Has something like noise, heat, a nap, a late coffee or a big day ahead upset {your} sleep?"
  synonyms: [noisy neighbours, clocks changed, clocks went forward, clocks went back, daylight saving]
  background: occasional
held_posture:
  name: Long spell in one posture
  common: Hours hunched over or carrying a bag
  kind: habit
  means: A long time bent over a desk or phone, or with a load on the shoulders.
  ask: "{Have you} spent hours hunched over a desk or phone, or carrying a bag?"
  synonyms: [poor posture, bad posture, slouching, tech neck, heavy backpack]
  background: occasional
tooth_whitening:
  name: Recent tooth whitening
  kind: exposure
  means: Bleaching the teeth with strips, gel or trays.
  ask: "{Have you} whitened {your} teeth lately?"
  synonyms: [whitening strips, whitening gel, whitening toothpaste, whitening kit, teeth whitened]
  background: rare
