earlier_preterm_birth:
  name: Previous preterm birth
  common: An earlier baby born too soon
  kind: history
  means: Having given birth before 37 weeks in an earlier pregnancy.
  ask: "{Have you} ever given birth before 37 weeks?"
  synonyms: [prior preterm delivery, previous preterm delivery, spontaneous preterm delivery, history of preterm labour, history of preterm birth,
    previous premature delivery, prior preterm birth, previous baby was premature, first child was born early, previous preterm labor,
    history of preterm delivery]
  sex: female
  ages: 14-
womb_procedure:
  name: Previous procedure on the womb or cervix
  kind: history
  means: An earlier operation inside the womb or on its neck, such as a scrape or a cone biopsy.
  ask: "{Have you} had an operation inside the womb or on the cervix?"
  synonyms: [curettage, uterine evacuation, myomectomy, cone biopsy, conization, leep, lletz, hysteroscopy, endometrial ablation, uterine surgery,
    dilatation and curettage, surgical evacuation, manual removal of placenta, scraping of the womb, womb scraping, womb was scraped,
    uterus was scraped, womb was cleaned out, cleaning of the womb, afterbirth was scraped, placenta removed by hand, placenta was removed manually,
    vacuum aspiration, suction evacuation, erpc, surgical management of miscarriage, cone removed from cervix, piece of cervix removed, loop excision,
    cervical cone, fibroids removed, trachelectomy]
  sex: female
  ages: 14-
long_menstrual_life:
  name: Early menarche or late menopause
  common: Periods that began early or ended late
  kind: history
  means: Periods that began before the age of 12 or went on past 55.
  ask: "Did {your} periods begin before the age of 12, or go on past 55?"
  synonyms: [late menopause, early age at menarche, menarche at 9, menarche at 10, menarche at 11, menarche at age 10, menarche at age 11,
    menopause at 55, menopause at 56, menopause at 57, menopause at 58]
  sex: female
  ages: 18-
