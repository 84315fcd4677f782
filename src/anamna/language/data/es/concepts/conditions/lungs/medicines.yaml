drug_induced_lung_disease:
  name: Enfermedad pulmonar por fármacos
  common: Inflamación pulmonar por un medicamento
  hint: Vea a un médico en un día y lleve una lista de todos los medicamentos que toma o ha tomado hace poco.
