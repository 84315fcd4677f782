major_trauma:
  reason: Una lesión así puede causar una hemorragia mortal.
high_energy_injury:
  reason: Un impacto fuerte puede causar lesiones ocultas en la columna y en los órganos.
crash_with_symptoms:
  reason: Los síntomas tras un accidente de tránsito pueden indicar una lesión oculta.
spinal_injury:
  reason: La debilidad tras una lesión puede indicar daño en la médula espinal.
neck_injury:
  reason: Tras una lesión de cuello, estas señales pueden indicar una fractura.
serious_head_injury:
  reason: Tras un golpe en la cabeza, estas señales pueden indicar un sangrado dentro del cráneo.
head_injury:
  reason: Tras un golpe en la cabeza, esto requiere una tomografía u observación.
head_injury_with_alcohol:
  reason: El alcohol puede ocultar las señales de un sangrado dentro del cráneo.
head_injury_in_a_baby:
  reason: El golpe en la cabeza de un bebé es difícil de valorar en casa.
head_injury_in_old_age:
  reason: En la vejez, hasta un golpe leve puede causar un sangrado lento dentro del cráneo.
trunk_injury:
  reason: Esto puede indicar una lesión en un pulmón o en otro órgano.
broken_or_dislocated:
  reason: Una lesión así requiere hoy una radiografía o una reparación.
limb_stuck_turned_in:
  reason: Una extremidad que queda fija y girada hacia dentro puede estar dislocada.
broken_hip:
  reason: Una persona mayor que no puede ponerse de pie tras una caída puede tener la cadera fracturada.
cannot_use_injured_limb:
  reason: Una extremidad que no se puede usar tras una lesión requiere una radiografía.
compartment_syndrome:
  reason: Una extremidad tensa y muy dolorosa puede quedarse sin riego de sangre.
severe_pain_after_a_fracture:
  reason: Un dolor intenso que aumenta o se acompaña de adormecimiento tras una fractura puede indicar una presión peligrosa en la extremidad.
major_burn:
  reason: Una quemadura extensa causa estado de choque.
serious_burn:
  reason: Una quemadura profunda, o en la cara, las manos o los genitales, requiere atención especializada.
chemical_splash:
  reason: Un producto químico sigue quemando hasta que se lava.
eye_injury:
  reason: Una lesión así en el ojo puede costar la vista.
drowning:
  reason: El agua en los pulmones puede causar una falla respiratoria horas después.
electric_shock:
  reason: La electricidad puede alterar el ritmo del corazón y quemar tejidos profundos.
smoke_or_fumes:
  reason: El humo y los gases pueden intoxicar la sangre e hinchar la vía respiratoria.
carbon_monoxide:
  reason: Estos síntomas cerca de un calentador defectuoso pueden ser una intoxicación por monóxido de carbono.
opioid_overdose:
  reason: Los opioides pueden detener la respiración.
overdose:
  reason: Una sobredosis puede ser mortal aunque al principio la persona se sienta bien.
poisoning:
  reason: Los venenos, las pilas y los imanes pueden causar daño grave antes de dar síntomas.
swallowed_object_with_symptoms:
  reason: Un objeto tragado que causa síntomas puede estar atascado.
frostbite:
  reason: La piel congelada, dura y sin sensibilidad necesita recalentarse con cuidado para salvarla.
scorpion_sting_in_a_small_child:
  reason: El veneno de alacrán puede afectar rápido la respiración y el corazón de un niño pequeño.
snake_bite:
  reason: Una mordedura de serpiente puede requerir suero antiofídico.
bite_that_may_infect:
  reason: Esto puede requerir antibióticos o protección contra el tétanos, la rabia o los virus que se transmiten por la sangre.
rabies_risk:
  reason: La rabia solo se puede prevenir con un tratamiento oportuno.
nosebleed_that_will_not_stop:
  reason: Un sangrado de nariz que no cede al apretar con firmeza requiere un taponamiento.
chemical_eye_burn:
  reason: Un producto químico puede dejar cicatriz en el ojo en minutos.
serious_eye_injury:
  reason: Una lesión así puede costar la vista de ese ojo. No lo presione ni saque nada de él.
crushed:
  reason: Un aplastamiento puede causar sangrado y daños ocultos.
crushed_and_severe:
  reason: Un aplastamiento con dolor fuerte, adormecimiento o falta de aire puede haber causado daños profundos.
crushed_part:
  reason: Una parte aplastada puede estar fracturada.
unwell_after_a_head_injury:
  reason: Sentirse mal tras un golpe en la cabeza puede indicar un sangrado dentro del cráneo.
numb_after_a_spine_injury:
  reason: Las extremidades adormecidas tras una lesión pueden indicar daño en la médula espinal.
strangulation:
  reason: La presión sobre el cuello puede dañar la vía respiratoria y las arterias, aunque no deje marca.
drug_collapse:
  reason: Algunas drogas sobrecalientan el cuerpo o detienen la respiración.
burst_wound:
  reason: Una herida de operación que se abrió necesita un cirujano ya. Cúbrala con un paño limpio y húmedo y no empuje nada hacia dentro.
swollen_lip_despite_a_knock:
  reason: Un labio hinchado puede ser una reacción a un alimento o medicamento, aunque también haya habido una mordida o un golpe.
