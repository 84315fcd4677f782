crackles:
  name: Lung crackles
  means: Crackling sounds heard in the lungs through a stethoscope.
  synonyms: [crackles, rales, crepitations, creps, coarse crackles, inspiratory crackles, crackling in lungs, crepitation in lungs, focal crackles, moist rales, lung crepitations, crackling sounds]
  snomed: 48409008
basal_crackles:
  name: Crackles at both lung bases
  parent: crackles
  means: Crackling heard at the bottom of both lungs.
  synonyms: [bibasilar crackles, bibasal crackles, bibasilar rales, bilateral crackles, bilateral rales, basilar crackles, bibasal crepitations, diffuse crackles, bibasilar inspiratory crackles, crackles at both bases, crackles at the lung bases, basal crepitations, bilateral basal crackles, bilateral crepitations, rales at both bases, rales throughout, widespread crackles, crackles in both lungs]
velcro_crackles:
  name: Fine dry crackles
  parent: basal_crackles
  means: Fine crackles like Velcro being pulled apart.
  synonyms: [velcro crackles, velcro like crackles, fine inspiratory crackles, end inspiratory crackles, dry crackles, fine bibasilar crackles,
    velcro, velcro rales, dry rales, fine end inspiratory crackles, cellophane crackles, fine crackles at both bases, fine basal crackles,
    crackles like opening velcro]
  background: rare
rhonchi:
  name: Rhonchi
  means: Low rattling sounds from mucus in the large airways.
  synonyms: [ronchi, coarse breath sounds, scattered rhonchi, transmitted upper airway sounds]
reduced_breath_sounds:
  name: Reduced breath sounds
  means: Less air than normal heard entering the lung.
  synonyms: [decreased breath sounds, diminished breath sounds, absent breath sounds, reduced air entry, decreased air entry, poor air entry,
    distant breath sounds, breath sounds are decreased, breath sounds are diminished, breath sounds are absent, silent chest, quiet breath sounds,
    air entry is reduced, diminished air entry, no breath sounds, absent air entry, poor air movement, decreased air movement,
    reduced chest expansion, decreased chest expansion, asymmetric chest movement, decreased chest movement, side of chest is silent,
    one lung is quiet, quiet lung base, little air entry, unequal air entry, lung sounds absent, less air entry, quieter on one side of the chest]
  snomed: 58840004
consolidation_signs:
  name: Signs of lung consolidation
  means: Signs that part of a lung has filled with fluid or pus.
  synonyms: [bronchial breathing, bronchial breath sounds, egophony, increased tactile fremitus, increased fremitus, consolidation, lobar infiltrate, whispered pectoriloquy, increased vocal resonance, aegophony, bronchophony, increased vocal fremitus, tubular breath sounds, lung infiltrate]
  background: rare
dull_percussion:
  name: Dullness to chest percussion
  means: A dull note when the chest is tapped.
  synonyms: [dullness to percussion, dull to percussion, stony dull, dullness on percussion, decreased tactile fremitus, decreased fremitus,
    dull percussion note, stony dullness, percussion is dull, dull lung base, basal dullness, reduced vocal fremitus, dull note at the base,
    chest dull on tapping, chest dull when tapped]
  background: rare
hyperresonance:
  name: Hyperresonant chest
  means: A hollow note when the chest is tapped.
  synonyms: [hyperresonance, hyperresonant, hyper resonant, hyper resonance, hyperresonant percussion, tympanic chest, increased resonance,
    chest sounds like a drum, tympanitic on percussion of chest, chest drum like on tapping, chest hollow on tapping]
  background: rare
tracheal_deviation:
  name: Tracheal deviation
  means: The windpipe is pushed to one side.
  synonyms: [deviated trachea, trachea is deviated, tracheal shift, mediastinal shift, trachea deviated, trachea shifted, trachea displaced, trachea pushed, windpipe shifted]
  background: rare
barrel_chest:
  name: Barrel chest
  means: A chest that stays blown up and rounded.
  synonyms: [barrel shaped chest, hyperinflated chest, hyperinflation, increased anteroposterior diameter, increased ap diameter, hyperexpanded chest]
  background: rare
prolonged_expiration:
  name: Prolonged expiration
  means: Breathing out takes much longer than breathing in.
  synonyms: [prolonged expiratory phase, pursed lip breathing, pursed lips, expiration is prolonged, long expiratory phase, prolonged exhalation,
    breathes through pursed lips, purses lips to breathe out, takes long to breathe out]
  background: rare
pleural_rub:
  name: Pleural rub
  means: A creak heard over the lung with each breath.
  synonyms: [pleural friction rub, pleuritic rub]
  background: rare
heart_murmur:
  name: Heart murmur
  means: A whooshing sound heard over the heart.
  synonyms: [murmur, cardiac murmur, systolic murmur, new murmur, flow murmur, told of a murmur, told he has a murmur, told she has a murmur,
    known murmur, innocent murmur]
  snomed: 88610006
ejection_murmur:
  name: Ejection systolic murmur
  parent: heart_murmur
  means: A murmur that swells and fades as the heart pumps out.
  synonyms: [systolic ejection murmur, crescendo decrescendo murmur, crescendo decrescendo systolic murmur, ejection murmur, harsh systolic murmur, midsystolic murmur]
  background: rare
murmur_to_carotids:
  name: Murmur radiating to the carotids
  parent: ejection_murmur
  means: A murmur that carries up into the neck.
  synonyms: [radiates to the carotids, radiating to the carotid arteries, radiation to the carotids, murmur radiating to the neck,
    pulsus parvus et tardus, slow rising pulse, delayed carotid upstroke, murmur radiates to neck, murmur to carotids, slow carotid upstroke,
    parvus et tardus, aortic area murmur, murmur at right upper sternal border, murmur at right second intercostal space, murmur heard in the neck,
    murmur going up to the neck]
  background: rare
murmur_louder_on_straining:
  name: Murmur louder with Valsalva
  parent: ejection_murmur
  means: A murmur that grows on straining or standing.
  synonyms: [murmur increases with valsalva, increases with valsalva maneuver, louder with valsalva, decreases with squatting, louder on standing, murmur increases on standing, murmur louder on valsalva, murmur softer on squatting, murmur intensifies with valsalva]
  background: rare
pansystolic_murmur:
  name: Pansystolic murmur
  parent: heart_murmur
  means: A murmur that lasts through the whole pumping beat.
  synonyms: [holosystolic murmur, murmur radiating to the axilla, apical systolic murmur, blowing systolic murmur, regurgitant murmur, holosystolic,
    pansystolic, murmur radiates to axilla, systolic murmur at the apex, murmur going to the armpit, murmur heard in the axilla,
    murmur through whole systole, murmur throughout systole]
  background: rare
diastolic_murmur:
  name: Diastolic murmur
  parent: heart_murmur
  means: A murmur heard while the heart fills.
  synonyms: [early diastolic murmur, decrescendo diastolic murmur, diastolic decrescendo murmur, blowing diastolic murmur]
  background: rare
diastolic_rumble:
  name: Mid-diastolic rumble
  parent: diastolic_murmur
  means: A low rumble heard at the tip of the heart as it fills.
  synonyms: [diastolic rumble, opening snap, mid diastolic murmur, rumbling diastolic murmur, loud first heart sound, loud s1,
    apical diastolic murmur, low pitched diastolic murmur, presystolic murmur, tumor plop, rumble at apex, apical rumble, rumbling murmur]
  background: rare
continuous_murmur:
  name: Continuous murmur
  parent: heart_murmur
  means: A murmur that never pauses.
  synonyms: [machinery murmur, machine like murmur, continuous machine like murmur]
  background: rare
systolic_click:
  name: Mid-systolic click
  means: A click heard partway through the heartbeat.
  synonyms: [midsystolic click, systolic click, late systolic murmur, click in the heart, clicking heart sound, heart click, doctor heard a click,
    click on auscultation]
  background: rare
gallop_rhythm:
  name: Gallop rhythm
  means: An extra heart sound from a strained heart.
  synonyms: [s3 gallop, third heart sound, s4 gallop, fourth heart sound, gallop, s3 heart sound, audible s3]
  background: rare
displaced_apex:
  name: Displaced apex beat
  means: Signs that the heart is enlarged.
  synonyms: [displaced apical impulse, laterally displaced pmi, displaced point of maximal impulse, cardiomegaly, enlarged heart]
  background: rare
loud_second_sound:
  name: Loud pulmonary second sound
  means: A sign of high pressure in the arteries of the lungs.
  synonyms: [loud p2, accentuated p2, loud second heart sound, right ventricular heave, parasternal heave, loud pulmonic component, prominent p2,
    palpable p2, rv heave, right ventricular lift, single second heart sound, second heart sound is loud, loud s2, banging second sound]
  background: rare
fixed_split_second_sound:
  name: Fixed split second heart sound
  means: A doubled heart sound that does not change with breathing.
  synonyms: [fixed split s2, fixed splitting, wide fixed splitting of s2, widely split s2, fixed split, wide fixed split]
  background: rare
pericardial_rub:
  name: Pericardial rub
  means: A scratching sound heard over the heart.
  synonyms: [pericardial friction rub, friction rub, triphasic rub, scratchy sound over the heart, precordial rub, scratching sound over the heart,
    creaking sound with each heartbeat, leathery sound over the heart]
  background: rare
muffled_heart_sounds:
  name: Muffled heart sounds
  means: Heart sounds that are hard to hear.
  synonyms: [distant heart sounds, heart sounds are muffled, heart sounds are distant, quiet heart sounds, heart is hard to hear,
    heart sounds hard to hear, faint heart sounds, soft heart sounds, heart sounds barely audible, heart sounds far away]
  background: rare
pulsus_paradoxus:
  name: Pulsus paradoxus
  means: A pulse that weakens on breathing in.
  synonyms: [paradoxical pulse, blood pressure falls on inspiration]
  background: rare
raised_jvp:
  name: Raised jugular venous pressure
  common: Bulging neck veins
  means: Neck veins that stand out even when sitting up.
  ask: "Do the veins of {your} neck bulge even when sitting up?"
  synonyms: [jvd, jugular venous distension, jugular venous distention, elevated jvp, raised jvp, distended neck veins,
    elevated jugular venous pressure, neck vein distension, engorged neck veins, hepatojugular reflux, jugular veins are distended, kussmaul sign,
    jvp is raised, jvp is elevated, high jvp, increased jvp, neck veins are distended, prominent neck veins, dilated neck veins, swollen neck veins,
    jugular distension, congested neck veins, engorged jugular veins, elevated neck veins, neck veins raised, neck veins are full,
    neck veins stand out, neck veins bulging, veins in the neck stick out, jvp up, jvp to the earlobe]
  background: rare
bounding_pulse:
  name: Bounding pulse
  means: An unusually forceful pulse that falls away quickly.
  synonyms: [collapsing pulse, water hammer pulse, wide pulse pressure, widened pulse pressure, corrigan pulse, head bobbing with heartbeat,
    pulses are bounding, head bobbing, pistol shot pulse, de musset sign, quincke sign, hyperdynamic pulse, slapping pulse,
    head nods with each heartbeat, head nods with the pulse, nail bed pulsation, pulsating uvula]
  background: rare
radiofemoral_delay:
  name: Radiofemoral delay
  means: Pulses in the groin that are weak or late.
  synonyms: [radio femoral delay, weak femoral pulses, delayed femoral pulses, diminished femoral pulses, brachial femoral delay,
    upper extremity hypertension, absent femoral pulses, femoral pulses are weak, femoral delay, blood pressure higher in arms than legs,
    lower blood pressure in legs, pulses in the groin are weak, weak groin pulses, absent groin pulses, cant feel groin pulses,
    impalpable femoral pulses, femoral pulses not palpable, femoral pulses hard to feel, arm leg pressure gradient]
  background: rare
arterial_bruit:
  name: Arterial bruit
  means: A whoosh heard over a narrowed artery.
  synonyms: [bruit, carotid bruit, femoral bruit, subclavian bruit]
  background: rare
  snomed: 30846001
endocarditis_stigmata:
  name: Skin and nail signs of endocarditis
  means: Tiny bleeds under the nails, or spots on the palms and fingertips.
  synonyms: [splinter hemorrhages, splinter haemorrhages, janeway lesions, osler nodes, roth spots, subungual hemorrhages,
    splinter hemorrhage under nails, painful nodules on finger pads, tender nodules on fingertips, painless macules on palms,
    linear hemorrhages under nails, nail bed hemorrhages, painful fingertip nodules, tender nodules on the pads of the fingers,
    tender red nodules on the fingertips, painful lumps on the fingertips, painful nodules on the toes, thin dark lines under the nails,
    red streaks under the nails, red lines under the nails, painless red spots on the palms, painless spots on the soles,
    painless lesions on palms and soles]
  background: rare
chest_deformity:
  name: Pectus deformity
  common: Sunken or jutting breastbone
  means: A breastbone that caves in or sticks out.
  ask: "Does {your} breastbone cave in or stick out?"
  synonyms: [pectus excavatum, pectus carinatum, funnel chest, pigeon chest, sunken chest, sunken breastbone, caved in chest]
  background: rare
marfanoid_build:
  name: Marfanoid build
  common: Tall and thin with very long fingers
  implies: [tall_stature]
  means: A tall, thin build with unusually long arms and fingers.
  ask: "{Are you} very tall and thin, with unusually long arms and fingers?"
  synonyms: [marfanoid, arachnodactyly, long slender fingers, long thin fingers, long arm span, spidery fingers, long arms and fingers,
    positive wrist sign]
  background: rare
dextrocardia:
  name: Dextrocardia
  means: The heart lies on the right side of the chest.
  synonyms: [situs inversus, heart sounds on the right side, right sided apex beat, heart lies on the right side of the chest]
  background: rare
  snomed: 27637000
