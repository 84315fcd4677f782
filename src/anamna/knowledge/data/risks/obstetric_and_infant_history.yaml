low_lying_placenta:
  name: Low-lying placenta on a scan
  means: An earlier scan showed the placenta low in the womb.
  ask: Has a scan shown that {your} placenta is low?
  synonyms: [low lying placenta, placenta was low, placenta is low, low placenta, afterbirth was low,
    afterbirth is lying low, placenta near the cervix, placenta covering the cervix]
  kind: pregnancy
  parent: pregnant
  sex: female
  ages: 10-55
  background: rare
large_baby:
  name: Large baby at birth
  means: A birth weight above 4 kg, or about 9 pounds.
  ask: Did the baby weigh more than 4 kg, or 9 pounds, at birth?
  synonyms: [macrosomia, macrosomic, large for gestational age, big baby at birth, gave birth to a big baby, previous big baby, ten pound baby,
    nine pound baby, baby weighed over 4 kg, previous large baby]
  kind: history
  background: uncommon
diabetes_before_birth:
  name: Infant of a diabetic mother
  common: Mother had diabetes in pregnancy
  means: The mother had diabetes while carrying this baby.
  ask: Did {your} mother have diabetes during the pregnancy?
  synonyms: [born to a diabetic mother, baby of a diabetic mother, maternal diabetes, maternal gestational diabetes,
    mother had gestational diabetes, mother needed insulin in pregnancy]
  kind: history
  ages: 0-1
  background: uncommon
blood_group_mismatch:
  name: Blood group incompatibility with the mother
  common: Blood group clashes with the mother
  means: The mother is rhesus negative or group O, and the baby is not.
  synonyms: [mother is rh negative, mother is rhesus negative, rh negative mother, rhesus negative mother, mother is o positive, mother is o negative,
    mother is blood group o, missed anti d, maternal red cell antibodies, did not get rhogam, did not receive anti d]
  kind: history
  ages: 0-3m
  background: rare
milk_stasis:
  name: Missed breastfeeds
  means: Long gaps between feeds have left the breasts too full.
  ask: "{Have you} lately gone much longer than usual between feeds or pumping?"
  synonyms: [skipped pumping, missed pumping sessions, missed a breastfeed, skipped breastfeeds, weaned abruptly, abrupt weaning,
    stopped breastfeeding suddenly, oversupply of milk, no place to pump]
  kind: exposure
  parent: breastfeeding
  sex: female
  ages: 10-55
  background: rare
stopped_contraception:
  name: Stopped hormonal contraception
  common: Came off the pill or other hormonal birth control
  means: Having stopped the pill, injection, implant or hormonal coil in the past year or two.
  ask: "{Have you} come off the pill or other hormonal birth control in the past year or two?"
  synonyms: [came off the pill, coming off the pill, stopped the pill, since stopping the pill, went off the pill,
    gave up the pill, quit the pill, stopped birth control, came off birth control, went off birth control,
    stopped oral contraceptives, discontinued oral contraceptives, stopping the contraceptive injection, stopped depo,
    had the coil removed, had her iud removed]
  kind: history
  sex: female
  ages: 13-55
  background: uncommon
family_early_menopause:
  name: Early menopause in the family
  means: A mother or sister whose periods ended before about 45.
  ask: Did {your} mother or a sister reach the menopause before 45?
  synonyms: [mother had early menopause, mother had an early change, sister had early menopause,
    mother had premature menopause, mother finished her periods early, mothers periods stopped early,
    mother went through menopause early, family history of early menopause, family history of premature menopause,
    fragile x premutation, fragile x carrier]
  kind: history
  sex: female
  ages: 13-50
  background: rare
earlier_febrile_seizure:
  name: Previous febrile seizure
  common: An earlier fit with a fever
  means: Having had a fit during a fever in early childhood.
  ask: "{Have you} had a fit with a fever before?"
  synonyms: [history of febrile seizures, history of febrile convulsions, previous febrile convulsion,
    prior febrile seizure, had a fever fit before, febrile seizures as a child, febrile convulsions as a toddler]
  kind: history
  ages: 6m-
  background: rare
overgrowth_syndrome:
  name: Overgrowth or tumour-prone syndrome
  common: Born with one side larger, or with no iris
  means: An inborn condition, such as Beckwith-Wiedemann syndrome, that makes some childhood tumours likelier.
  synonyms: [beckwith wiedemann, hemihypertrophy, hemihyperplasia, aniridia, wagr, denys drash, born without irises,
    one side of the body is bigger, one side of the body is larger]
  kind: history
  ages: 0-17
  background: rare
