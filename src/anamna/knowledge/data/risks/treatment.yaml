treatment_failed:
  name: Treatment has not worked
  kind: history
  means: A cream, a course of medicine or another remedy was given a fair try, and the trouble is no better.
  synonyms: [failed treatment, treatment failure, treatment has not worked, refractory to treatment, tried everything]
  background: uncommon
