cystitis:
  name: Infección urinaria
  common: Infección de la vejiga
  hint: Beba mucho líquido y hable con un médico o farmacéutico en menos de un día, pues puede necesitar antibióticos.
  synonyms: [cistitis, infección de orina, mal de orín]
pyelonephritis:
  name: Pielonefritis aguda
  common: Infección del riñón
  hint: Consulte hoy, pues una infección del riñón necesita antibióticos sin demora.
  synonyms: [pielonefritis]
kidney_stone:
  name: Cálculo renal
  common: Piedra en el riñón
  hint: Consulte hoy y vaya a urgencias si el dolor es intenso o hay fiebre, vómito o poca orina.
  synonyms: [cólico renal, litiasis renal, cólico nefrítico]
bladder_stone:
  name: Cálculo vesical
  common: Piedra en la vejiga
  hint: Beba mucho líquido y pida cita para una ecografía de la vejiga.
hydronephrosis:
  name: Hidronefrosis
  common: Riñón hinchado y obstruido
  hint: Consulte pronto para una ecografía de los riñones.
urethritis:
  name: Uretritis
  common: Conducto de la orina inflamado
  hint: Vaya a una clínica de salud sexual en los próximos días y evite las relaciones hasta tratarse.
