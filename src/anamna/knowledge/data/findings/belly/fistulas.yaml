stool_from_vagina:
  name: Vaginal passage of stool or gas
  common: Stool or bowel gas from the vagina
  noun: leak
  means: Stool or bowel gas that comes out through the vagina.
  ask: "Does stool or bowel gas come out through {your} vagina?"
  synonyms: [stool from the vagina, feces from the vagina, faeces from the vagina, stool through the vagina,
    feces through the vagina, flatus from the vagina, flatus through the vagina, gas through the vagina,
    gas from the vagina, wind from the vagina, wind through the vagina, feculent vaginal discharge,
    faeculent vaginal discharge, stool per vagina]
  background: rare
  sex: female
