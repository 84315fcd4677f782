earlier_ectopic:
  name: Previous ectopic pregnancy
  kind: history
  means: A past pregnancy outside the womb.
  ask: "{Have you} ever had an ectopic pregnancy?"
  synonyms: [history of ectopic, prior ectopic, previous ectopic, pregnancy in the tube before, previous pregnancy in the tube,
    lost a tube to a pregnancy]
  background: rare
  sex: female
  snomed: 161763005
earlier_miscarriage:
  name: Previous miscarriage
  kind: history
  means: A pregnancy lost in the past.
  ask: "{Have you} ever had a miscarriage?"
  synonyms: [recurrent miscarriages, history of miscarriage, spontaneous abortions, recurrent pregnancy loss, lost three pregnancies,
    lost two pregnancies, previous pregnancy loss, prior miscarriage, second trimester losses, previous abortions, recurrent abortions,
    repeated abortions, habitual abortion, lost a pregnancy, miscarried before, miscarried twice]
  background: occasional
  sex: female
  snomed: 161744009
earlier_preeclampsia:
  name: Previous pre-eclampsia
  kind: history
  means: High blood pressure in a past pregnancy.
  ask: "{Have you} had pre-eclampsia before?"
  synonyms: [history of preeclampsia, previous preeclampsia, toxaemia last time, toxemia in her last pregnancy,
    blood pressure trouble in her last pregnancy]
  background: rare
  sex: female
earlier_pelvic_infection:
  name: Previous pelvic infection
  kind: history
  means: A past infection of the womb and tubes.
  ask: "{Have you} ever had pelvic inflammatory disease?"
  synonyms: [history of pid, history of pelvic inflammatory disease, previous pid, had salpingitis, womb infection in the past,
    infection in the fallopian tubes, fallopian tubes were infected]
  background: uncommon
  sex: female
pcos_history:
  name: Known polycystic ovary syndrome
  kind: history
  means: A hormone condition that upsets periods.
  ask: "{Do you} have polycystic ovary syndrome?"
  synonyms: [pcos, polycystic ovaries, polycystic ovarian syndrome]
  background: occasional
  sex: female
  snomed: 237055002
endometriosis_history:
  name: Known endometriosis
  kind: history
  means: Womb lining that grows outside the womb.
  ask: "{Do you} have endometriosis?"
  synonyms: [endometriosis]
  background: uncommon
  sex: female
  snomed: 129103003
fibroids_history:
  name: Known fibroids
  kind: history
  means: Harmless growths in the womb.
  ask: "{Do you} have fibroids?"
  synonyms: [fibroids, leiomyoma]
  background: occasional
  sex: female
ovarian_cyst_history:
  name: Known ovarian cyst
  kind: history
  means: A fluid-filled sac on an ovary.
  ask: "{Have you} had an ovarian cyst?"
  synonyms: [history of ovarian cysts, history of ovarian cyst, dermoid cyst, ovarian teratoma, ovarian dermoid, previous ovarian cyst,
    cyst on the ovary was found, known cyst on the ovary, cyst with hair and fat, cyst with hair and teeth, mature teratoma,
    cyst being watched on the ovary, scan showed a cyst on the ovary]
  background: uncommon
  sex: female
