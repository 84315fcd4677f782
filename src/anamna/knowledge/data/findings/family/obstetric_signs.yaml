small_for_dates:
  name: Uterus small for dates
  common: Bump smaller than expected
  means: The womb is smaller than it should be at this stage of pregnancy.
  synonyms: [small for dates, size less than dates, uterus smaller than expected, uterus is smaller than expected, womb smaller than expected,
    smaller than dates, bump is measuring small, fundal height less than expected, fundal height is lagging, oligohydramnios,
    fetal growth restriction]
  implies: [pregnant]
  sex: female
  ages: 10-55
  background: rare
pregnancy_symptoms_gone:
  name: Loss of pregnancy symptoms
  common: No longer feeling pregnant
  means: The sickness and tender breasts of pregnancy have stopped all at once.
  ask: "{Have you} suddenly stopped feeling pregnant?"
  synonyms: [stopped feeling pregnant, pregnancy symptoms have gone, pregnancy symptoms disappeared, pregnancy symptoms stopped,
    pregnancy symptoms vanished, morning sickness suddenly stopped, regression of pregnancy symptoms, doesnt feel pregnant any more,
    does not feel pregnant any more, dont feel pregnant anymore, does not feel pregnant anymore, no longer feels pregnant]
  implies: [pregnant]
  sex: female
  ages: 10-55
  background: rare
fetal_heartbeat_absent:
  name: Absent fetal heartbeat
  common: Baby's heartbeat not found
  means: A scan or a listening device finds no heartbeat in the womb.
  synonyms: [absent fetal heart tones, absent fetal heart sounds, fetal heart sounds are absent, empty gestational sac, no fetal heart tones,
    no fetal heart sounds, no fetal heartbeat, no fetal cardiac activity, fetal heart not heard, no heartbeat on the scan, no heartbeat on doppler,
    midwife could not find heartbeat, midwife couldnt find heartbeat, could not find the babys heartbeat, could not hear the babys heart]
  implies: [pregnant]
  sex: female
  ages: 10-55
  background: rare
abnormal_fetal_lie:
  name: Abnormal fetal lie
  common: Baby lying sideways or high
  means: Late in pregnancy the baby lies across the womb, or its head stays above the pelvis.
  synonyms: [transverse lie, oblique lie, unstable lie, fetal malpresentation, baby is transverse, high presenting part, fetal head is high,
    unengaged head, floating fetal head, baby is breech]
  implies: [late_pregnancy]
  sex: female
  ages: 10-55
  background: rare
fetal_parts_easily_felt:
  name: Easily palpable fetal parts
  common: Baby unusually easy to feel
  means: The limbs of the baby can be felt just under the belly wall.
  synonyms: [fetal parts are easily palpable, fetal parts easily felt, palpable fetal parts,
    baby is easy to feel through the belly, loss of fetal station, loss of station, presenting part has receded,
    loss of uterine contour]
  implies: [late_pregnancy]
  sex: female
  ages: 10-55
  background: rare
