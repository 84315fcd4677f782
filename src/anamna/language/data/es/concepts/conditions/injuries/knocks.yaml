bruised_joint:
  name: Contusión sobre una articulación
  common: Golpe en el codo, la rodilla u otra articulación
  hint: Ponga frío envuelto en un paño y muévala con suavidad, pero consulte si no puede doblarla o apoyarse.
bruised_hand_or_foot:
  name: Contusión de la mano o del pie
  common: Golpe o pellizco en la mano, un dedo o el pie
  hint: Quítese los anillos, ponga frío y eleve la zona, y consulte si se hincha mucho o no se mueve bien.
bruised_face:
  name: Contusión de la nariz o de la cara
  common: Golpe leve en la nariz, el labio o la mejilla
  hint: Ponga frío envuelto en un paño, y consulte hoy si la nariz está torcida o tapada o hay un diente flojo.
side_stitch:
  name: Dolor abdominal transitorio del ejercicio
  common: Punzada del corredor
  hint: Baje el ritmo y respire hondo hasta que pase, y deje dos horas entre la comida y el ejercicio.
postural_muscle_ache:
  name: Mialgia postural del cuello y los hombros
  common: Cuello y hombros cargados
  hint: Siga moviéndose, use calor y estiramientos suaves, y cambie de postura cada media hora.
