heart_failure:
  name: Insuficiencia cardíaca
  hint: Consulte en menos de un día, y llame a una ambulancia si le falta el aire en reposo.
acute_pulmonary_oedema:
  name: Edema agudo de pulmón
  common: Pulmones llenos de líquido
  hint: Llame ahora a una ambulancia y espere con el torso erguido.
cardiogenic_shock:
  name: Choque cardiogénico
  common: Corazón demasiado débil para mantener la presión
  hint: Llame ahora a una ambulancia.
dilated_cardiomyopathy:
  name: Miocardiopatía dilatada
  common: Corazón grande y débil
  hint: Consulte en menos de un día para un electrocardiograma y un ecocardiograma, y evite el alcohol.
hypertrophic_cardiomyopathy:
  name: Miocardiopatía hipertrófica
  common: Músculo del corazón engrosado
  hint: Suspenda el deporte y los esfuerzos hasta que le revisen el corazón.
restrictive_cardiomyopathy:
  name: Miocardiopatía restrictiva
  common: Músculo del corazón rígido
  hint: Consulte pronto para un ecocardiograma.
myocarditis:
  name: Miocarditis
  common: Inflamación del músculo del corazón
  hint: Vaya hoy a urgencias y no haga ejercicio.
pericarditis:
  name: Pericarditis aguda
  common: Inflamación de la envoltura del corazón
  hint: Vaya hoy a urgencias para un electrocardiograma.
cardiac_tamponade:
  name: Taponamiento cardíaco
  common: Líquido que comprime el corazón
  hint: Llame ahora a una ambulancia.
constrictive_pericarditis:
  name: Pericarditis constrictiva
  common: Envoltura del corazón endurecida
  hint: Consulte pronto para un ecocardiograma.
infective_endocarditis:
  name: Endocarditis infecciosa
  common: Infección de una válvula del corazón
  hint: Vaya hoy al hospital para cultivos de sangre y un ecocardiograma.
rheumatic_fever:
  name: Fiebre reumática aguda
  hint: Consulte hoy, pues hay que revisar el corazón.
atrial_myxoma:
  name: Mixoma auricular
  common: Tumor benigno del corazón
  hint: Consulte pronto para un ecocardiograma.
