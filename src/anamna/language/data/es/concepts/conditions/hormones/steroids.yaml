steroid_induced_adrenal_insufficiency:
  name: Insuficiencia suprarrenal por corticoides
  common: Cortisol bajo tras un tratamiento con corticoides
  hint: Hable hoy con un médico y diga qué corticoide tomó, durante cuánto tiempo y cuándo lo redujo o lo dejó.
