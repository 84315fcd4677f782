refractive_error:
  name: Error de refracción
  common: Necesidad de lentes
  hint: Pida un examen de la vista.
  synonyms: [miopía, astigmatismo, hipermetropía]
presbyopia:
  name: Presbicia
  common: Vista cansada
  hint: Pida un examen de la vista para lentes de lectura.
digital_eye_strain:
  name: Fatiga visual
  hint: Haga pausas frecuentes para mirar a lo lejos y pida un examen de la vista si continúa.
  synonyms: [astenopía]
cataract:
  name: Catarata
  hint: Pida un examen de la vista y evite manejar de noche si las luces le deslumbran.
open_angle_glaucoma:
  name: Glaucoma de ángulo abierto
  common: Glaucoma
  hint: Pida un examen de la vista con toma de presión ocular, pues las gotas pueden frenar el daño.
macular_degeneration:
  name: Degeneración macular asociada a la edad
  hint: Hágase pronto un examen de los ojos, y en menos de un día si ve onduladas las líneas rectas.
diabetic_retinopathy:
  name: Retinopatía diabética
  common: Daño de los ojos por diabetes
  hint: Hágase pronto un examen de retina y mantenga controladas el azúcar y la presión.
retinal_detachment:
  name: Desprendimiento de retina
  hint: Consulte al oftalmólogo ahora, pues una cirugía rápida puede salvar la vista.
posterior_vitreous_detachment:
  name: Desprendimiento de vítreo posterior
  common: Moscas volantes por el gel del ojo
  hint: Hágase revisar la retina en menos de un día para descartar un desgarro.
vitreous_haemorrhage:
  name: Hemorragia vítrea
  common: Sangrado dentro del ojo
  hint: Mantenga la cabeza en alto y consulte hoy al oftalmólogo.
retinal_artery_occlusion:
  name: Oclusión de la arteria central de la retina
  common: Infarto del ojo
  hint: Llame a una ambulancia ahora, pues es un tipo de accidente cerebrovascular.
retinal_vein_occlusion:
  name: Oclusión venosa de la retina
  common: Vena del ojo tapada
  hint: Consulte hoy al oftalmólogo.
optic_neuritis:
  name: Neuritis óptica
  common: Inflamación del nervio óptico
  hint: Consulte hoy al oftalmólogo.
central_serous_retinopathy:
  name: Coriorretinopatía serosa central
  common: Líquido bajo la retina
  hint: Hágase un examen de los ojos en menos de un día y diga si usa corticoides.
retinitis_pigmentosa:
  name: Retinosis pigmentaria
  hint: Pida cita con el oftalmólogo y asesoría genética.
keratoconus:
  name: Queratocono
  common: Córnea en forma de cono
  hint: No se frote los ojos y pida al optometrista un estudio de la córnea.
strabismus:
  name: Estrabismo y ambliopía
  common: Ojo desviado o perezoso
  hint: Pida pronto un examen de los ojos, pues el tratamiento funciona mejor en los primeros años.
  synonyms: [estrabismo]
ischaemic_optic_neuropathy:
  name: Neuropatía óptica isquémica
  common: Falta de riego del nervio óptico
  hint: Vaya ahora a urgencias de oftalmología, pues hay que descartar arterias inflamadas para proteger el otro ojo.
