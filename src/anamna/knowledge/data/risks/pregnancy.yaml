pregnant:
  name: Pregnancy
  common: Pregnant
  kind: pregnancy
  means: Expecting a baby.
  ask: "{Are you} pregnant?"
  synonyms: [expecting a baby, positive pregnancy test, gravid, primigravida, multigravida, weeks pregnant, months pregnant, weeks gestation,
    preggers, positive home test, positive home pregnancy test, pregnancy test is positive, pregnancy test was positive, antenatal visit,
    prenatal visit, weeks by dates, weeks along, expecting my first baby, im expecting twins, positive hcg, hcg is positive, beta hcg positive,
    anomaly scan, antenatal clinic, prenatal care visit, baby bump, primip, multip, two lines on the pregnancy test, had a dating scan]
  background: occasional
  vulnerable: true
  sex: female
  ages: 10-55
  snomed: 77386006
early_pregnancy:
  name: Early pregnancy
  common: Under 20 weeks pregnant
  kind: pregnancy
  parent: pregnant
  means: The first 20 weeks of pregnancy.
  ask: "{Are you} less than 20 weeks pregnant?"
  synonyms: [first trimester, 1st trimester, newly pregnant, just found out im pregnant, early pregnancy scan, gestational sac]
  background: uncommon
  sex: female
  ages: 10-55
  excludes: [late_pregnancy]
late_pregnancy:
  name: Late pregnancy
  common: 20 or more weeks pregnant
  kind: pregnancy
  parent: pregnant
  means: Pregnancy from 20 weeks on.
  ask: "{Are you} 20 or more weeks pregnant?"
  synonyms: [third trimester, 3rd trimester, heavily pregnant, near due date, past due date, seventh month of pregnancy, eighth month of pregnancy,
    ninth month of pregnancy, last trimester, full term pregnancy, late in pregnancy, baby kicking well, baby is kicking well,
    fetal movements are good, good fetal movements, normal fetal movements, baby due next week, baby due next month, close to her due date]
  background: uncommon
  sex: female
  ages: 10-55
  excludes: [early_pregnancy]
multiple_pregnancy:
  name: Multiple pregnancy
  kind: pregnancy
  parent: pregnant
  means: Expecting more than one baby.
  ask: "{Are you} expecting twins or more?"
  synonyms: [twin pregnancy, pregnant with twins, twin gestation, multiple gestation, expecting twins, carrying twins, twin pregnant,
    triplet pregnancy, weeks with twins, primigravida with twins, weeks along with twins, delivery of twins, twins due, twins are due,
    twins on the scan, both embryos took, expecting triplets, dichorionic, monochorionic, carrying two babies, two babies on the scan]
  background: rare
  sex: female
  ages: 10-55
  snomed: 16356006
postpartum:
  name: Postpartum
  common: Recently gave birth
  kind: pregnancy
  means: The first weeks and months after giving birth.
  ask: "{Have you} given birth in the last three months?"
  synonyms: [post partum, postnatal, gave birth, just had a baby, after delivery, after childbirth, since giving birth, puerperium, new mother,
    new mum, new mom, had my baby, after giving birth, just delivered, after delivering twins, after delivering a baby, weeks after delivering,
    days after delivering, after first delivery, days after cesarean, days after caesarean, weeks after delivery, recently delivered, recent delivery,
    recent childbirth, post delivery, following childbirth, since the birth of her baby, after the birth of her child, delivered a baby,
    delivered a healthy, hours after delivering, day after emergency cesarean, day after cesarean, lochia, has just delivered,
    following a vaginal delivery, days after a vaginal birth, days after a vaginal delivery, days after a normal delivery,
    weeks after a vaginal birth, since the baby was born, since the baby came, since the baby arrived, postnatal ward, placenta was delivered,
    after the placenta came, afterbirth came out, home from the maternity, newly delivered]
  background: uncommon
  sex: female
  ages: 10-55
  snomed: 86569001
breastfeeding:
  name: Breastfeeding
  kind: pregnancy
  means: Feeding a baby from the breast.
  ask: "{Are you} breastfeeding?"
  synonyms: [breast feeding, nursing mother, nursing my baby, nurses her baby, nursing her baby, weaning her baby, recently weaned,
    recently stopped breastfeeding, nursing a newborn, nursing her infant, is nursing her, is lactating, lactating mother, lactating woman,
    pumping milk, expressing milk, breast pump, baby is on the breast, nursing twins, chestfeeding]
  background: uncommon
  sex: female
  ages: 10-55
postmenopausal:
  name: Postmenopausal
  common: Past the menopause
  kind: pregnancy
  means: Periods ended for good over a year ago.
  ask: "{Have you} been through the menopause?"
  synonyms: [post menopausal, after menopause, went through menopause, menopause at age, went through the change, menopausal for years,
    attained menopause, reached menopause, underwent menopause, both ovaries removed, bilateral oophorectomy, surgical menopause, since menopause,
    been through the change of life, been through the menopause, periods stopped years ago, periods ended years ago, periods finished years ago,
    last period was years ago, long past menopause, well past the menopause, menopause years ago, periods ended at 50, periods stopped at 50]
  background: common
  sex: female
  ages: 35-
  snomed: 76498008
never_given_birth:
  name: Nulliparity
  common: Never given birth
  kind: pregnancy
  means: Having had no births.
  ask: "Is it true that {you have} never given birth?"
  synonyms: [nulliparous, nulligravida, g0p0, never had children, nullipara, never been pregnant, para 0, gravida 0, never carried a child]
  background: common
  sex: female
several_births:
  name: Multiparity
  common: Several births
  kind: pregnancy
  means: Having given birth more than once.
  ask: "{Have you} given birth more than once?"
  synonyms: [multiparous, grand multipara, vaginal births, three children, four children, five children, multiple pregnancies, multiple deliveries,
    three pregnancies, four pregnancies, five pregnancies, multiple pregnancies and deliveries, mother of four, mother of five, mother of six,
    six children, seven children, para 3, para 4, para 5, para 6, multipara, g3p3, g4p4, g5p5, g6p6, g4p3, g5p4, high parity, fourth child,
    fifth child, sixth child, mother of three children, several vaginal deliveries, three vaginal deliveries, four vaginal deliveries,
    two vaginal deliveries, three births, four births, five births, fourth baby, fifth baby, sixth baby, seventh baby, three big babies,
    mother of seven]
  background: common
  sex: female
fertility_treatment:
  name: Fertility treatment
  kind: pregnancy
  means: Medical help to conceive.
  ask: "{Have you} had fertility treatment lately?"
  synonyms: [ivf, in vitro fertilization, clomiphene, clomid, ovulation induction, egg retrieval, ovarian stimulation, embryo transfer,
    gonadotropin injections, hcg injection, assisted reproduction, intrauterine insemination, oocyte retrieval, fertility drugs, fertility injections,
    icsi, embryos were transferred, embryo was transferred, embryos put back, frozen embryo, eggs were retrieved, trigger shot, donor egg,
    egg donation, egg freezing, gonal f, menopur, follistim, ovidrel, fertility shots]
  background: rare
  sex: female
recent_pregnancy_loss:
  name: Recent miscarriage or abortion
  kind: pregnancy
  means: A pregnancy that ended in the last few weeks.
  ask: "{Have you} had a miscarriage or abortion in the last few weeks?"
  synonyms: [recent miscarriage, recent abortion, termination of pregnancy, dilation and curettage, after an abortion, induced abortion,
    elective abortion, medical abortion, surgical abortion, unsafe abortion, elective termination, just miscarried, after a miscarriage,
    following a miscarriage, evacuation of a mole, molar evacuation, took abortion pills, took mifepristone, ended a pregnancy last week,
    backstreet abortion]
  background: rare
  sex: female
