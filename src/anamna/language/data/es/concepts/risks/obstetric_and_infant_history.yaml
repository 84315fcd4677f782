low_lying_placenta:
  name: Placenta baja en una ecografía
  means: Una ecografía anterior mostró la placenta en la parte baja del útero.
  ask: ¿Alguna ecografía ha mostrado que tiene la placenta baja?
  synonyms: [placenta baja, placenta de inserción baja]
large_baby:
  name: Bebé grande al nacer
  means: Un peso al nacer de más de 4 kg, o unas 9 libras.
  ask: ¿El bebé pesó más de 4 kg, o 9 libras, al nacer?
  synonyms: [macrosomía, bebé macrosómico]
diabetes_before_birth:
  name: Hijo de madre diabética
  common: La madre tuvo diabetes en el embarazo
  means: La madre tenía diabetes mientras esperaba a este bebé.
  ask: ¿La madre tuvo diabetes durante el embarazo?
  synonyms: [diabetes materna, la madre tuvo diabetes gestacional]
blood_group_mismatch:
  name: Incompatibilidad de grupo sanguíneo con la madre
  common: Grupo sanguíneo distinto al de la madre
  means: La madre es Rh negativa o del grupo O, y el bebé no.
  synonyms: [madre rh negativa, la madre es rh negativo]
milk_stasis:
  name: Tomas de pecho omitidas
  means: Las pausas largas entre tomas han dejado los senos demasiado llenos.
  ask: ¿Últimamente ha pasado mucho más tiempo de lo habitual entre tomas o extracciones?
  synonyms: [destete brusco, dejé de amamantar de golpe]
stopped_contraception:
  name: Suspensión del anticonceptivo hormonal
  common: Dejó la píldora u otro anticonceptivo hormonal
  means: Haber dejado la píldora, la inyección, el implante o el DIU hormonal en el último año o dos.
  ask: ¿Ha dejado la píldora u otro anticonceptivo hormonal en el último año o dos?
  synonyms: [dejé la píldora, dejé los anticonceptivos, dejé las pastillas anticonceptivas, me quité el implante, dejé de cuidarme con pastillas]
family_early_menopause:
  name: Menopausia precoz en la familia
  means: Una madre o hermana cuya regla terminó antes de los 45 años.
  ask: ¿Su madre o alguna hermana tuvo la menopausia antes de los 45?
  synonyms: [mi madre tuvo menopausia precoz, premutación del x frágil]
earlier_febrile_seizure:
  name: Convulsión febril anterior
  common: Una convulsión previa con fiebre
  means: Haber tenido una convulsión durante una fiebre en la primera infancia.
  ask: ¿Ha tenido antes alguna convulsión con fiebre?
  synonyms: [antecedente de convulsiones febriles]
overgrowth_syndrome:
  name: Síndrome de sobrecrecimiento o de predisposición a tumores
  common: Nació con un lado más grande o sin iris
  means: Una afección de nacimiento, como el síndrome de Beckwith-Wiedemann, que hace más probables algunos tumores infantiles.
  synonyms: [hemihipertrofia, síndrome de beckwith wiedemann]
