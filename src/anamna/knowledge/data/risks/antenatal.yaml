excess_amniotic_fluid:
  name: Polyhydramnios
  common: Too much fluid around the baby
  kind: history
  means: There was too much fluid around the baby in the womb.
  synonyms: [hydramnios, excess amniotic fluid, too much amniotic fluid]
  background: rare
meconium_in_waters:
  name: Meconium-stained amniotic fluid
  common: Baby's stool in the waters
  kind: history
  means: The baby passed stool into the waters before birth.
  ask: "Were the waters green or brown when {you} {were|was} born?"
  synonyms: [meconium stained fluid, meconium stained liquor, green stained amniotic fluid, green amniotic fluid, thick meconium, greenish amniotic fluid]
  background: rare
  ages: 0-28d
alcohol_before_birth:
  name: Prenatal alcohol exposure
  common: Alcohol in the mother's pregnancy
  kind: exposure
  means: The mother drank alcohol while she was pregnant.
  synonyms: [drank during pregnancy, drank alcohol during pregnancy, drank heavily during pregnancy, maternal alcohol use, alcohol use during pregnancy]
  background: rare
drugs_before_birth:
  name: Prenatal opioid exposure
  common: Opioids in the mother's pregnancy
  kind: exposure
  means: The mother took heroin, methadone or similar drugs while she was pregnant.
  synonyms: [maternal drug use, maternal opioid use, heroin during pregnancy, methadone during pregnancy, drugs during pregnancy, mother used heroin, mother is on methadone]
  background: rare
  ages: 0-1
missed_cervical_screening:
  name: Missed cervical screening
  common: Overdue for a smear test
  kind: history
  means: No smear or HPV test in the last five years.
  ask: "Is it more than five years since {your} last smear test?"
  synonyms: [never had a pap smear, not had a pap smear, no pap smear, never had a smear, overdue smear, overdue pap, no cervical screening,
    not had a pap test, never screened for cervical cancer, never had cervical screening, never had a pap test, never attended cervical screening,
    missed smear tests, not had a smear, not up to date with pap, irregular pap screening, ignored smear letters, ignores screening letters,
    last smear was years ago, last pap was years ago, lost to follow up after a smear]
  background: common
  sex: female
  ages: 25-
