paracetamol_poisoning:
  name: Intoxicación por paracetamol
  common: Sobredosis de paracetamol (acetaminofén)
  hint: Vaya al hospital ahora aunque se sienta bien, pues el antídoto funciona mejor cuanto antes.
salicylate_poisoning:
  name: Intoxicación por salicilatos
  common: Sobredosis de aspirina
  hint: Llame a una ambulancia y lleve el envase.
opioid_overdose:
  name: Sobredosis de opioides
  hint: Llame a una ambulancia, administre naloxona si la tiene y ponga a la persona de lado.
sedative_overdose:
  name: Sobredosis de sedantes
  common: Sobredosis de pastillas para dormir
  hint: Llame a una ambulancia y ponga de lado a la persona si está adormecida.
tricyclic_overdose:
  name: Sobredosis de antidepresivos tricíclicos
  hint: Llame a una ambulancia, pues el ritmo del corazón puede alterarse sin aviso.
other_poisoning:
  name: Sobredosis o envenenamiento
  hint: Llame a un centro de toxicología o vaya al hospital ahora con el envase, y no provoque el vómito.
stimulant_toxicity:
  name: Intoxicación por estimulantes
  common: Intoxicación por cocaína o anfetaminas
  hint: Busque atención de urgencia y, mientras tanto, mantenga a la persona fresca y tranquila.
alcohol_poisoning:
  name: Intoxicación alcohólica aguda
  common: Intoxicación por alcohol
  hint: Ponga a la persona de lado, quédese con ella y llame a una ambulancia si cuesta despertarla.
hangover:
  name: Resaca
  hint: Descanse y beba agua; debería pasar en un día.
  synonyms: [guayabo, chuchaqui]
