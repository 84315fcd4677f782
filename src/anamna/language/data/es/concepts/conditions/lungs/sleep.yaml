obstructive_sleep_apnoea:
  name: Apnea obstructiva del sueño
  hint: Pida un estudio del sueño y no conduzca con somnolencia.
