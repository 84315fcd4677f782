renal_vein_thrombosis:
  name: Trombosis de la vena renal
  common: Coágulo en la vena de un riñón
  hint: Vaya a urgencias ahora para un estudio de imagen, pues el coágulo puede dañar el riñón o llegar a los pulmones.
posterior_urethral_valves:
  name: Válvulas de uretra posterior
  common: Conducto de la orina obstruido en un bebé varón
  hint: Consulte en menos de un día si un niño puja o solo gotea al orinar, pues la presión daña los riñones.
radiation_cystitis:
  name: Cistitis por radiación
  common: Daño de la vejiga por radioterapia
  hint: Consulte en menos de un día, pues primero hay que descartar una infección y un tumor nuevo.
