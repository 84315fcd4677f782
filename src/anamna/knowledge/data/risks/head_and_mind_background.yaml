childhood_adversity:
  name: Childhood adversity
  common: Neglect or a broken home in childhood
  kind: history
  means: Neglect, mistreatment or the loss of a stable home while growing up.
  ask: "{Were you} neglected, mistreated or placed in care as a child?"
  synonyms: [foster care, foster homes, grew up in care, grew up in an orphanage, neglected as a child, childhood neglect,
    abuse in childhood, abused in childhood, difficult childhood, chaotic childhood, abusive childhood, adverse childhood experiences]
  background: occasional
earlier_brain_injury:
  name: Earlier brain injury
  common: Serious head injury or brain operation in the past
  kind: history
  means: A serious head injury, brain infection or brain operation, months or years ago.
  ask: "{Have you} ever had a serious head injury or a brain operation?"
  synonyms: [old head injury, previous head injury, past head injury, head injury years ago, history of head injury, history of head trauma,
    previous traumatic brain injury, old skull fracture, craniotomy, brain surgery]
  background: uncommon
slimness_pursuit:
  name: Pursuit that prizes slimness
  common: Dance, gymnastics or modelling
  kind: habit
  means: A sport or job in which a low weight is rewarded.
  ask: "{Do you} do a sport or job in which being light matters, such as dance or modelling?"
  synonyms: [ballet student, ballerina, ballet school, fashion model, figure skater, rhythmic gymnast, has to make weight]
  background: uncommon
contact_lens_misuse:
  name: Contact lens misuse
  common: Sleeping or swimming in contact lenses
  kind: habit
  parent: contact_lenses
  means: Wearing contact lenses overnight or in water, or cleaning them with tap water.
  ask: "{Do you} sleep or swim in contact lenses, or rinse them in tap water?"
  synonyms: [sleeps in contact lenses, slept in contact lenses, slept in lenses, lenses overnight, left lenses in, leaves lenses in,
    forgot to take out lenses, forgot to remove lenses, without taking out lenses, without removing lenses, showers in lenses,
    rinses lenses in tap water, lenses with tap water, overwears lenses, reuses lens solution, reuses daily lenses]
  background: rare
pupil_widening:
  name: Recent widening of the pupils
  common: Dilating eye drops or time in a dark room
  kind: exposure
  means: Dilating drops or dim light just before the trouble began.
  ask: "Did it start after dilating eye drops, or in a dark place such as a cinema?"
  synonyms: [dilating drops, dilating eye drops, mydriatic drops, tropicamide, atropine drops, pupils were dilated for an exam, dilated eye exam,
    drops to widen the pupils, in a dark cinema, in a dark theatre, in a darkened theater]
  background: rare
jaw_overuse:
  name: Jaw overuse
  common: Chewing gum for hours
  kind: habit
  means: A habit that keeps the jaw working, such as chewing gum or pens.
  ask: "{Do you} chew gum or pens for much of the day?"
  synonyms: [chews gum all day, chews gum constantly, always chewing gum, chews a lot of gum, gum chewing habit, gum chewer, chews pens, chews pencils, chews ice all day]
  background: uncommon
leaning_on_elbows:
  name: Leaning on the elbows
  kind: habit
  means: Long spells with the elbow pressed on a hard surface or tightly bent.
  ask: "{Do you} lean on {your} elbows, or keep them bent, for long spells?"
  synonyms: [leans on elbow, rests elbow on the desk, props on elbows, sleeps with elbows bent, sleeps with arms bent]
  background: uncommon
pressure_beside_knee:
  name: Pressure beside the knee
  common: Crossing the legs for long spells
  kind: habit
  means: Long pressure on the outer side of the knee, from crossed legs, a cast or a brace.
  ask: "{Do you} sit with crossed legs for long spells, or wear a cast or brace at the knee?"
  synonyms: [sits cross legged, sits with legs crossed, habitual leg crossing, tight knee brace, tight leg cast, prolonged squatting]
  background: uncommon
tight_waistband:
  name: Tight belt or waistband
  kind: habit
  means: A belt or clothing that presses on the front of the hip.
  ask: "{Do you} wear a tight or heavy belt, or tight trousers?"
  synonyms: [wears a tight belt, tool belt, duty belt, gun belt, skinny jeans, wears tight jeans, wears a corset]
  background: uncommon
family_bipolar_disorder:
  name: Family history of bipolar disorder
  kind: family
  parent: family_mental_illness
  means: Bipolar disorder in a close relative.
  ask: "Has a close relative had bipolar disorder?"
  synonyms: [bipolar runs in family, father was manic depressive, mother was manic depressive]
  background: uncommon
  of: bipolar_history
family_schizophrenia:
  name: Family history of schizophrenia
  kind: family
  parent: family_mental_illness
  means: Schizophrenia or a like psychosis in a close relative.
  ask: "Has a close relative had schizophrenia?"
  synonyms: [schizophrenia runs in family, family history of psychosis]
  background: uncommon
  of: schizophrenia_history
