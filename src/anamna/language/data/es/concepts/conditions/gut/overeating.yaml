overeating_discomfort:
  name: Malestar por comer en exceso
  common: Estómago demasiado lleno
  hint: No se acueste, camine con calma y tome sorbos de agua, pues debe pasar en unas horas.
