bppv:
  name: Vértigo posicional paroxístico benigno
  common: Vértigo posicional
  hint: Muévase despacio y consulte a un profesional, que a menudo lo cura con una maniobra sencilla de la cabeza.
  synonyms: [vppb]
menieres_disease:
  name: Enfermedad de Ménière
  hint: Acuéstese sin moverse durante las crisis, no maneje con mareo y pida una prueba de audición.
  synonyms: [síndrome de ménière]
vestibular_neuritis:
  name: Neuritis vestibular
  common: Inflamación del nervio del equilibrio
  hint: Consulte hoy, pues un vértigo repentino que no cede debe distinguirse de un derrame cerebral.
  synonyms: [neuronitis vestibular]
labyrinthitis:
  name: Laberintitis
  common: Infección del oído interno
  hint: Consulte hoy, pues el vértigo con pérdida de audición necesita tratamiento rápido.
sudden_sensorineural_hearing_loss:
  name: Hipoacusia neurosensorial súbita
  common: Sordera súbita
  hint: Busque atención hoy, pues el tratamiento funciona mejor en los primeros días.
presbycusis:
  name: Presbiacusia
  common: Pérdida de audición por la edad
  hint: Pida una prueba de audición, pues los audífonos ayudan más si se empiezan a usar temprano.
noise_induced_hearing_loss:
  name: Hipoacusia inducida por ruido
  common: Daño del oído por ruido
  hint: Proteja los oídos del ruido y pida una prueba de audición.
  synonyms: [trauma acústico]
otosclerosis:
  name: Otosclerosis
  common: Endurecimiento de un hueso del oído medio
  hint: Pida una prueba de audición, pues los audífonos o la cirugía pueden ayudar.
vestibular_schwannoma:
  name: Schwannoma vestibular
  common: Neurinoma del acústico
  hint: Pida una prueba de audición y cita con el especialista, pues perder la audición de un solo lado requiere un estudio de imagen.
primary_tinnitus:
  name: Tinnitus primario
  common: Zumbido de oídos sin causa grave
  hint: Ponga un sonido suave de fondo y pida una prueba de audición si continúa.
ramsay_hunt_syndrome:
  name: Síndrome de Ramsay Hunt
  common: Culebrilla del oído y del nervio facial
  hint: Busque atención ahora, pues el antiviral en los primeros tres días protege el nervio facial.
  synonyms: [herpes zóster ótico]
