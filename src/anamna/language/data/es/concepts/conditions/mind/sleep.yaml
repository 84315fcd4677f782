insomnia_disorder:
  name: Trastorno de insomnio
  common: Insomnio
  hint: Levántese siempre a la misma hora, evite la cafeína y las pantallas al final del día, y consulte si dura más de un mes.
circadian_rhythm_disorder:
  name: Trastorno del ritmo circadiano del sueño
  common: Reloj biológico desajustado
  hint: Expóngase a luz intensa al despertar y duerma a las mismas horas todos los días.
narcolepsy:
  name: Narcolepsia
  hint: Pida un estudio del sueño y no maneje con somnolencia.
sleep_terrors:
  name: Terrores nocturnos y sonambulismo
  hint: Mantenga seguro el dormitorio y un horario regular, y no intente despertar a la persona.
  synonyms: [sonambulismo]
nightmare_disorder:
  name: Trastorno de pesadillas
  common: Pesadillas recurrentes
  hint: Siga una rutina tranquila al acostarse y consulte si los sueños empezaron tras un trauma o un medicamento nuevo.
isolated_sleep_paralysis:
  name: Parálisis del sueño aislada
  hint: Es inofensiva y ocurre menos si duerme lo suficiente y con horario regular.
rem_sleep_behaviour_disorder:
  name: Trastorno de conducta del sueño REM
  common: Actuar los sueños
  hint: Haga seguro el dormitorio para ambas personas y pida un estudio del sueño.
