born_premature:
  name: Premature birth
  kind: history
  means: Being born before 37 weeks.
  ask: "{Were you} born early?"
  synonyms: [born premature, born prematurely, prematurity, preemie, born preterm, preterm infant, premature baby, low birth weight, stayed in nicu,
    ex premature, ex preterm, preterm birth, preterm baby, preterm neonate, born two months early, born ten weeks early, spent weeks in an incubator,
    was in an incubator, special care baby unit]
  background: occasional
difficult_birth:
  name: Difficult birth
  kind: history
  means: A birth with injury or lack of oxygen.
  ask: "Was {your} birth difficult?"
  synonyms: [birth asphyxia, birth trauma, forceps delivery, vacuum delivery, shoulder dystocia, low apgar, meconium stained, perinatal asphyxia,
    resuscitated at birth, resuscitation at birth, did not cry at birth, delayed cry at birth, hypoxia at birth, complicated delivery,
    prolonged labour, prolonged labor, obstructed labour, obstructed labor, long labour, forceps birth, born with the cord around the neck, ventouse,
    kiwi cup, instrumental delivery, third degree tear, fourth degree tear, large tear at delivery, labour lasted two days, labor lasted two days,
    shoulder got stuck at birth, pulled out with forceps, delivered by forceps]
  background: uncommon
breech_birth:
  name: Breech birth
  kind: history
  means: Lying bottom first before birth.
  ask: "{Were you} a breech baby?"
  synonyms: [breech, breech presentation]
  background: uncommon
infection_at_birth:
  name: Infection risk at birth
  kind: history
  means: An infection in the mother around the birth.
  ask: "Did {your} mother have an infection around the birth?"
  synonyms: [group b strep, gbs positive, maternal fever, prolonged rupture of membranes, chorioamnionitis, fever in labor, maternal fever in labor,
    fever in labour, fever during labor, fever during labour, fever during delivery, intrapartum fever, maternal gbs, mother had chlamydia,
    mother had genital herpes, waters broke two days before birth, membranes ruptured for over 18 hours, mother had a temperature in labour,
    strep swab was positive in pregnancy]
  background: rare
breastfed:
  name: Breastfed baby
  kind: history
  means: Being fed on breast milk.
  ask: "{Are you} breastfed?"
  synonyms: [breastfed, breast fed, exclusively breastfed]
  background: occasional
  ages: 0-3
formula_fed:
  name: Formula-fed baby
  kind: history
  means: Being fed on formula or cow's milk.
  ask: "{Are you} fed on formula or cow's milk?"
  synonyms: [formula fed, bottle fed, infant formula, switching to formula, on formula, started formula, changed to formula, top up bottles,
    formula top ups, first bottle of formula, tried several formulas, cows milk formula, similac, enfamil, aptamil]
  background: occasional
  ages: 0-3
unvaccinated:
  name: Unvaccinated
  common: Missed vaccinations
  kind: history
  means: Not having had the usual vaccines.
  ask: "{Have you} missed any routine vaccinations?"
  synonyms: [not vaccinated, unimmunized, unimmunised, not immunized, never vaccinated, no vaccinations, behind on vaccines, incomplete immunizations,
    vaccinations not up to date, refused vaccines, did not receive vaccines, did not receive vaccinations, has not received any vaccines,
    not received immunizations, missed immunizations, missed vaccines, incomplete vaccination, incompletely vaccinated, partially immunized,
    partially vaccinated, unknown vaccination status, immunization status is unknown, vaccination status is unknown, not up to date with vaccines,
    not up to date with immunizations, parents refuse vaccines, declined vaccination, no tetanus booster, never had a tetanus shot, under immunized,
    non immunized, non vaccinated, behind on immunizations, not yet immunized, not yet vaccinated, has had no shots, never had his shots,
    parents declined vaccines, hasnt had jabs, hasnt had shots, hasnt had needles, hasnt had vaccinations, behind on shots, behind on jabs,
    missed jabs, missed baby shots, overdue tetanus booster, anti vax parents, never had any jabs, parents are against vaccines, vaccine exemption,
    skipped the mmr, missed the mmr, parents dont believe in vaccines, missed the second vaccine dose]
  background: occasional
