needs_emergency_contraception:
  name: Risk of an unwanted pregnancy
  noun: risk of pregnancy
  ages: 10-58
  sex: female
  implies: [unprotected_sex]
  means: Sex in the last five days with no contraception, or with one that failed, when a pregnancy is not wanted.
  ask: "{Have you} had sex in the last five days that could lead to an unwanted pregnancy?"
  synonyms: [emergency contraception, emergency coil, emergency iud, emergency birth control, need the morning after pill,
    want the morning after pill, get the morning after pill, need plan b, get plan b, need ellaone]
  background: rare
