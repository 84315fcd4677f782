heart:
  name: Corazón y vasos sanguíneos
lungs:
  name: Pulmones y vías respiratorias
blood:
  name: Sangre y sistema inmunitario
hormones:
  name: Hormonas y nutrición
gut:
  name: Estómago e intestino
liver:
  name: Hígado, vesícula y páncreas
urinary:
  name: Riñones y vejiga
male:
  name: Salud del hombre
gynaecology:
  name: Salud de la mujer
pregnancy:
  name: Embarazo y posparto
breast:
  name: Mamas
sexual_health:
  name: Salud sexual
children:
  name: Bebés y niños
nerves:
  name: Cerebro y nervios
mind:
  name: Salud mental y adicciones
eyes:
  name: Ojos
old_age:
  name: Vejez
skin:
  name: Piel, cabello y uñas
ear_nose_throat:
  name: Oído, nariz y garganta
mouth:
  name: Dientes y boca
joints:
  name: Articulaciones, huesos y músculos
rheumatology:
  name: Enfermedades inflamatorias y autoinmunes
injuries:
  name: Lesiones, mordeduras y exposiciones
infections:
  name: Infecciones y viajes
poisoning:
  name: Intoxicaciones y efectos de medicamentos
