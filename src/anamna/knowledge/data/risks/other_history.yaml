earlier_stroke:
  name: Previous stroke
  kind: history
  means: A stroke or mini-stroke in the past.
  ask: "{Have you} ever had a stroke or mini-stroke?"
  synonyms: [history of stroke, prior stroke, had a stroke, cva, previous tia, history of tia, transient ischemic attack, cerebrovascular disease,
    two strokes, previous strokes, old stroke, had paralysis attack years ago, had paralysis attack last year]
  background: occasional
  snomed: 275526006
epilepsy_history:
  name: Known epilepsy
  kind: history
  means: A tendency to seizures.
  ask: "{Do you} have epilepsy?"
  synonyms: [epilepsy, epileptic, seizure disorder, history of seizures]
  background: uncommon
  snomed: 84757009
migraine_history:
  name: Known migraine
  kind: history
  means: A tendency to migraine attacks.
  ask: "{Have you} been diagnosed with migraine?"
  synonyms: [history of migraine, migraine sufferer, migraineur, suffers from migraines]
  background: common
  snomed: 37796009
dementia_history:
  name: Known dementia
  kind: history
  means: A lasting decline in memory and thinking.
  ask: "{Do you} have dementia?"
  synonyms: [dementia, alzheimers, alzheimer disease]
  background: uncommon
  snomed: 52448006
parkinsons_history:
  name: Known Parkinson's disease
  kind: history
  means: A brain condition that slows movement.
  ask: "{Do you} have Parkinson's disease?"
  synonyms: [parkinsons, parkinson disease]
  background: rare
  snomed: 49049000
multiple_sclerosis_history:
  name: Known multiple sclerosis
  kind: history
  means: An immune illness of the brain and spinal cord.
  ask: "{Do you} have multiple sclerosis?"
  synonyms: [multiple sclerosis]
  background: rare
  snomed: 24700007
neurological_disability:
  name: Neurological disability
  kind: history
  means: Lasting disability from brain or spinal damage.
  ask: "{Do you} have a lasting brain or spinal cord disability?"
  synonyms: [cerebral palsy, spinal cord injury, spina bifida, paraplegic, quadriplegic]
  background: rare
mental_illness:
  name: History of mental illness
  kind: history
  means: A mental health condition now or in the past.
  ask: "{Have you} had a mental health condition?"
  synonyms: [psychiatric history, mental health problems, psychiatric illness, personality disorder, bpd, adhd, ocd]
  background: common
depression_history:
  name: History of depression
  kind: history
  parent: mental_illness
  means: Depression diagnosed in the past.
  ask: "{Have you} been treated for depression?"
  synonyms: [major depressive disorder, mdd, diagnosed with depression, previous depression, earlier depression, past episodes of depression]
  background: common
  snomed: 161469008
anxiety_history:
  name: History of anxiety
  kind: history
  parent: mental_illness
  means: An anxiety disorder diagnosed in the past.
  ask: "{Have you} been treated for anxiety?"
  synonyms: [anxiety disorder, gad, panic disorder, diagnosed with anxiety, ptsd]
  background: common
bipolar_history:
  name: Known bipolar disorder
  kind: history
  parent: mental_illness
  means: An illness with high and low moods.
  ask: "{Do you} have bipolar disorder?"
  synonyms: [bipolar, manic depression, previous manic episode]
  background: uncommon
  snomed: 13746004
schizophrenia_history:
  name: Known schizophrenia
  kind: history
  parent: mental_illness
  means: An illness with spells of psychosis.
  ask: "{Do you} have schizophrenia?"
  synonyms: [schizophrenia, schizophrenic, schizoaffective]
  background: uncommon
  snomed: 58214004
eating_disorder_history:
  name: Known eating disorder
  kind: history
  parent: mental_illness
  means: Anorexia, bulimia or a similar illness.
  ask: "{Have you} ever had an eating disorder?"
  synonyms: [eating disorder, anorexia nervosa, bulimia]
  background: uncommon
  snomed: 72366004
earlier_suicide_attempt:
  name: Previous suicide attempt
  kind: history
  implies: [mental_illness]
  means: An attempt on one's life in the past.
  ask: "{Have you} tried to end {your} life in the past?"
  synonyms: [prior suicide attempt, past suicide attempt, history of suicide attempts, history of self harm]
  background: uncommon
glaucoma_history:
  name: Known glaucoma
  kind: history
  means: Damage to the eye's nerve from pressure.
  ask: "{Do you} have glaucoma?"
  synonyms: [glaucoma, ocular hypertension]
  background: uncommon
  snomed: 23986001
short_sighted:
  name: Myopia
  common: Short-sightedness
  kind: history
  means: Needing glasses to see far away.
  ask: "{Are you} short-sighted?"
  synonyms: [short sighted, nearsighted, near sighted, myopic, high myopia, minus glasses, strong minus lenses, minus 6 glasses, minus 7 glasses,
    minus 8 glasses, minus 9 glasses, minus 10 glasses, thick glasses for distance, thick glasses since childhood]
  background: common
  snomed: 57190000
long_sighted:
  name: Hypermetropia
  common: Long-sightedness
  kind: history
  means: Needing glasses for close work from youth.
  ask: "{Are you} long-sighted?"
  synonyms: [long sighted, farsighted, hyperopia, thick reading glasses, thick plus lenses, glasses magnify the eyes, hypermetropic]
  background: occasional
  snomed: 38101003
fair_skin:
  name: Fair skin
  kind: history
  means: Light skin that burns easily.
  ask: "{Do you} have fair skin that burns easily?"
  synonyms: [fair skinned, light skinned, fair complexion, burns easily, red hair, fair woman, fair man, light complexion, redhead, ginger hair,
    always burns in the sun, very freckly, naturally red haired]
  background: common
earlier_sti:
  name: Previous sexually transmitted infection
  kind: history
  means: A past infection caught through sex.
  ask: "{Have you} ever had a sexually transmitted infection?"
  synonyms: [history of sti, history of std, previous sti, history of chlamydia, treated for chlamydia, history of gonorrhea, treated for gonorrhea,
    history of syphilis, history of herpes, recent chlamydia, treated for urethritis, treated at the std clinic, recent urethritis]
  background: occasional
hpv_infection:
  name: HPV infection
  kind: history
  means: A virus linked to warts and cervical changes.
  ask: "{Have you} had HPV or an abnormal smear test?"
  synonyms: [hpv, human papillomavirus, abnormal smear, abnormal pap smear, cervical dysplasia, cervical intraepithelial neoplasia, anal dysplasia,
    history of anal warts, cin 2, cin 3, high grade smear, precancerous cells on the cervix]
  background: occasional
earlier_chickenpox:
  name: Previous chickenpox
  kind: history
  means: Chickenpox earlier in life.
  ask: "{Have you} ever had chickenpox?"
  synonyms: [had chickenpox, history of chickenpox, history of varicella, chickenpox as a child]
  background: very_common
  snomed: 161423008
earlier_ear_infections:
  name: Previous ear infections
  kind: history
  means: Repeated ear infections in the past.
  ask: "{Have you} had repeated ear infections?"
  synonyms: [recurrent otitis media, recurrent ear infections, history of ear infections, grommets, ear tubes, tympanostomy tubes]
  background: occasional
