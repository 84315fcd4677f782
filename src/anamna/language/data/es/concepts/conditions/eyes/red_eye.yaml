viral_conjunctivitis:
  name: Conjuntivitis viral
  hint: Limpie los ojos con agua limpia, lávese las manos a menudo y no comparta toallas.
  synonyms: [conjuntivitis]
bacterial_conjunctivitis:
  name: Conjuntivitis bacteriana
  common: Infección del ojo con legañas
  hint: Limpie los párpados con agua hervida ya fría y pregunte en la farmacia; consulte al médico si dura una semana o es un recién nacido.
allergic_conjunctivitis:
  name: Conjuntivitis alérgica
  common: Alergia en los ojos
  hint: Use compresas frías y gotas para la alergia, y trate de no frotarse.
dry_eye_disease:
  name: Enfermedad del ojo seco
  common: Ojo seco
  hint: Use gotas lubricantes, descanse de las pantallas y consulte al optometrista si persiste.
subconjunctival_haemorrhage:
  name: Hemorragia subconjuntival
  common: Derrame en el ojo
  hint: Se quita sola en unas dos semanas, pero hágase tomar la presión.
episcleritis:
  name: Epiescleritis
  hint: Use gotas lubricantes y hágase revisar el ojo si duele o no mejora.
scleritis:
  name: Escleritis
  hint: Consulte hoy al oftalmólogo por un dolor profundo e intenso en un ojo rojo.
anterior_uveitis:
  name: Uveítis anterior
  common: Iritis
  hint: Consulte hoy al oftalmólogo, pues las gotas recetadas evitan un daño permanente.
  synonyms: [uveítis]
acute_angle_closure_glaucoma:
  name: Glaucoma agudo de ángulo cerrado
  common: Subida repentina de la presión del ojo
  hint: Vaya a urgencias ahora, pues se puede perder la vista en horas.
  synonyms: [glaucoma agudo]
bacterial_keratitis:
  name: Queratitis bacteriana
  common: Úlcera de la córnea
  hint: Quítese los lentes de contacto y consulte hoy al oftalmólogo.
herpes_keratitis:
  name: Queratitis herpética
  common: Herpes en el ojo
  hint: Consulte hoy al oftalmólogo y no use gotas con corticoide salvo que se las recete.
herpes_zoster_ophthalmicus:
  name: Herpes zóster oftálmico
  common: Culebrilla alrededor del ojo
  hint: Busque atención hoy, pues el tratamiento antiviral protege el ojo.
endophthalmitis:
  name: Endoftalmitis
  common: Infección dentro del ojo
  hint: Vaya ahora a urgencias de oftalmología.
pterygium:
  name: Pterigión
  common: Carnosidad en el ojo
  hint: Use lentes de sol y gotas lubricantes, y hágalo revisar.
