haemorrhoids:
  name: Hemorroides
  common: Almorranas
  hint: Coma más fibra, evite pujar, pida una crema en la farmacia y hágase revisar cualquier sangrado.
thrombosed_haemorrhoid:
  name: Hemorroide externa trombosada
  common: Coágulo en una hemorroide
  hint: Tome baños tibios y consulte en menos de un día, pues el tratamiento temprano alivia el dolor.
anal_fissure:
  name: Fisura anal
  common: Grieta en el ano
  hint: Ablande las heces con fibra y líquidos y tome baños tibios; consulte si sangra o no mejora en una semana.
perianal_abscess:
  name: Absceso perianal
  common: Absceso junto al ano
  hint: Consulte hoy, pues hay que drenar el absceso.
anal_fistula:
  name: Fístula anal
  hint: Mantenga limpia la zona y pida una cita, pues rara vez sana sin una intervención.
rectal_prolapse:
  name: Prolapso rectal
  hint: Evite pujar y pida una cita, o vaya a urgencias si no vuelve a entrar.
pruritus_ani:
  name: Prurito anal
  common: Picazón en el ano
  hint: Lávese suavemente con agua, séquese sin frotar, evite las toallitas perfumadas y trate de no rascarse.
proctalgia_fugax:
  name: Proctalgia fugaz
  common: Espasmo pasajero del recto
  hint: Pruebe un baño tibio durante las crisis y consulte si son frecuentes o hay sangrado.
proctitis:
  name: Proctitis
  common: Inflamación del recto
  hint: Acuda al médico o a una clínica de salud sexual para un examen y toma de muestras.
anal_cancer:
  name: Cáncer anal
  hint: Consulte al médico en pocos días para un examen.
bowel_incontinence:
  name: Incontinencia fecal
  common: Falta de control de las heces
  hint: Pida una cita, pues suelen ayudar los cambios de dieta y los ejercicios del piso pélvico.
