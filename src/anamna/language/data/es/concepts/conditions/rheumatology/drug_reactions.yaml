drug_induced_lupus:
  name: Lupus inducido por fármacos
  common: Reacción a un medicamento parecida al lupus
  hint: Consulte con la lista de sus medicamentos y no deje por su cuenta un medicamento para el corazón.
