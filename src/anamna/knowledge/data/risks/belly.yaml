known_hernia:
  name: Known hernia
  kind: history
  means: A bulge through a weak spot in the belly wall or groin, found earlier.
  ask: "{Have you} been told that {you have} a hernia in the groin or belly wall?"
  synonyms: [hernia, inguinal hernia, groin hernia, umbilical hernia, incisional hernia, ventral hernia]
uncircumcised:
  name: Uncircumcised
  common: Has a foreskin
  kind: history
  means: The foreskin has not been removed.
  ask: "{Do you} have a foreskin?"
  synonyms: [not circumcised, intact foreskin, never circumcised]
  background: common
  sex: male
