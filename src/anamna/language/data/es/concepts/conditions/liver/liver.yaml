hepatitis_a:
  name: Hepatitis A
  hint: Consulte en menos de un día, evite el alcohol y no prepare comida para otros.
hepatitis_b:
  name: Hepatitis B
  hint: Consulte en menos de un día para análisis de sangre, y evite el alcohol y el sexo sin protección.
hepatitis_c:
  name: Hepatitis C
  hint: Pida un análisis de sangre, pues hoy la mayoría se cura con pastillas.
alcoholic_hepatitis:
  name: Hepatitis alcohólica
  common: Hígado inflamado por el alcohol
  hint: Vaya al hospital hoy y no deje de beber de golpe sin ayuda médica.
fatty_liver:
  name: Hígado graso
  hint: Pida una cita de rutina, pues bajar de peso y beber menos alcohol pueden revertirlo.
  synonyms: [esteatosis hepática]
cirrhosis:
  name: Cirrosis
  common: Cicatrices en el hígado
  hint: Consulte pronto y evite el alcohol y los antiinflamatorios.
hepatic_encephalopathy:
  name: Encefalopatía hepática
  common: Confusión por enfermedad del hígado
  hint: Lleve a la persona a urgencias o llame a una ambulancia si cuesta despertarla.
variceal_bleeding:
  name: Hemorragia por várices esofágicas
  common: Venas del esófago que sangran
  hint: Llame a una ambulancia y acuéstese de lado.
spontaneous_bacterial_peritonitis:
  name: Peritonitis bacteriana espontánea
  common: Líquido infectado en el abdomen
  hint: Vaya a urgencias ahora.
acute_liver_failure:
  name: Insuficiencia hepática aguda
  hint: Llame a una ambulancia y lleve los medicamentos que haya tomado.
  synonyms: [hepatitis fulminante]
drug_induced_liver_injury:
  name: Daño hepático por medicamentos
  common: Daño del hígado por un medicamento
  hint: Hable hoy con un médico antes de la próxima dosis y anote todos sus medicamentos y suplementos.
autoimmune_hepatitis:
  name: Hepatitis autoinmune
  hint: Consulte pronto para análisis del hígado.
liver_cancer:
  name: Carcinoma hepatocelular
  common: Cáncer de hígado
  hint: Consulte pronto para análisis de sangre y un estudio de imagen urgente.
liver_abscess:
  name: Absceso hepático
  hint: Vaya al hospital hoy para un estudio de imagen y antibióticos.
haemochromatosis:
  name: Hemocromatosis
  common: Exceso de hierro
  hint: Pida un análisis de hierro en sangre.
wilsons_disease:
  name: Enfermedad de Wilson
  common: Exceso de cobre
  hint: Consulte pronto para análisis del hígado y de cobre.
gilberts_syndrome:
  name: Síndrome de Gilbert
  hint: Hágase un análisis de sangre para confirmar esta causa inofensiva de ojos algo amarillos.
budd_chiari_syndrome:
  name: Síndrome de Budd-Chiari
  common: Venas del hígado tapadas
  hint: Vaya al hospital hoy para un estudio de imagen del hígado.
