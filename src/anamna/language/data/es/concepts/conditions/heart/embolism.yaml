cholesterol_embolism:
  name: Embolia de colesterol
  common: Restos de una arteria que tapan vasos pequeños
  hint: Vaya ahora a urgencias y mencione cualquier intervención arterial reciente o anticoagulante nuevo.
