tachycardia:
  name: Tachycardia
  common: Fast pulse
  means: A heart rate that is above normal for the person's age, at rest.
  ask: "Is {your} pulse fast even when {you} {rest|rests}?"
  synonyms: [rapid pulse, high heart rate, tachycardic, elevated heart rate, increased heart rate, high pulse, rapid heart rate, fast heart rate, sinus tachycardia, pulse is rapid, fast heartrate, pulse is fast, heart rate is high, heart rate is elevated, raised heart rate, quick pulse, increased pulse, elevated pulse, raised pulse, accelerated pulse]
  background: occasional
  readings: [{of: pulse, from: 101, ages: 12-}, {of: pulse, from: 141, ages: 1-11}, {of: pulse, from: 161, ages: 0-11m}]
  excludes: [bradycardia]
  snomed: 3424008
very_fast_pulse:
  name: Extreme tachycardia
  common: Very fast pulse
  parent: tachycardia
  means: A resting pulse of 140 or more in an adult, or far above normal in a child.
  ask: "Is {your} pulse at rest far above normal (140 a minute or more for an adult)?"
  synonyms: [pulse too fast to count, marked tachycardia, extremely fast heart rate, narrow complex tachycardia, pulse uncountable, uncountable pulse]
  background: rare
  readings: [{of: pulse, from: 140, ages: 12-}, {of: pulse, from: 180, ages: 1-11}, {of: pulse, from: 210, ages: 0-11m}]
bradycardia:
  name: Bradycardia
  common: Slow pulse
  means: A heart rate that is below normal for the person's age.
  ask: "Is {your} pulse unusually slow?"
  synonyms: [slow heart rate, low heart rate, bradycardic, slow heartbeat, low pulse, heart beating slowly, pulse is slow, slow heart beat,
    heart rate is low, decreased heart rate, slow pulse rate, heart is slow, heart rate in the 40s, pulse in the 40s]
  readings: [{of: pulse, below: 58, ages: 12-}, {of: pulse, below: 65, ages: 1-11}, {of: pulse, below: 90, ages: 0-11m}]
  excludes: [tachycardia]
  snomed: 48867003
very_slow_pulse:
  name: Severe bradycardia
  common: Very slow pulse
  parent: bradycardia
  means: A pulse below 42 a minute.
  ask: "Is {your} pulse about 40 a minute or slower?"
  synonyms: [marked bradycardia, profound bradycardia, extremely slow pulse, heart rate in the 30s, pulse in the 30s]
  background: rare
  readings: [{of: pulse, below: 42}]
tachypnoea:
  name: Tachypnoea
  common: Fast breathing
  means: Breathing faster than is normal for the person's age.
  ask: "{Are you} breathing faster than usual at rest?"
  synonyms: [tachypnea, tachypneic, tachypnoeic, rapid breathing, breathing fast, breathing quickly, breathing rapidly, panting, increased respiratory rate, raised respiratory rate, rapid shallow breathing, rapid respirations, quick breaths, fast respirations, breathing is rapid, high respiratory rate, elevated respiratory rate, breathing faster, short quick breaths, breathing hard and fast, polypnea]
  readings: [{of: breathing_rate, from: 22, ages: 12-}, {of: breathing_rate, from: 30, ages: 5-11}, {of: breathing_rate, from: 40, ages: 1-4}, {of: breathing_rate, from: 55, ages: 0-11m}]
  snomed: 271823003
hyperventilation:
  name: Hyperventilation
  common: Overbreathing
  parent: tachypnoea
  means: Breathing faster and deeper than the body needs.
  ask: "{Are you} taking fast, deep breaths that {you} cannot slow down?"
  synonyms: [hyperventilating, cant slow my breathing, frequent sighing]
  snomed: 68978004
kussmaul_breathing:
  name: Kussmaul breathing
  common: Deep, heavy breathing
  parent: tachypnoea
  means: Steady, deep, sighing breaths caused by acid in the blood.
  ask: "Is {your} breathing unusually deep and heavy all the time?"
  synonyms: [kussmaul respirations, kussmaul, deep rapid breathing, rapid deep breathing, deep and rapid respirations, deep labored breathing,
    deep sighing respiration, hyperpnea, hyperpnoea, rapid and deep breathing, breathing is deep and rapid, deep fast breathing, deep heavy breathing,
    breathing deeply and quickly, acidotic breathing, deep sighing breaths, deep and labored respirations, deep sighing breathing,
    deep laboured breathing]
  background: rare
slow_breathing:
  name: Bradypnoea
  common: Slow or shallow breathing
  means: Breaths that are too few or too weak.
  ask: "Is {your} breathing very slow or barely noticeable?"
  synonyms: [bradypnea, slow breathing, respiratory depression, hypoventilation, barely breathing, hardly breathing, breathing slowly, slow shallow breathing, depressed respirations, slow respirations, low respiratory rate, decreased respiratory rate, few breaths a minute, breathing is very slow]
  background: rare
  readings: [{of: breathing_rate, below: 10}]
high_blood_pressure:
  name: Raised blood pressure reading
  means: A blood pressure of 140/90 or more when measured now.
  ask: "Has {your} blood pressure measured 140/90 or more during this illness?"
  synonyms: [elevated blood pressure, raised blood pressure, blood pressure is high, blood pressure is elevated, bp is high, bp is up,
    blood pressure is up, high bp reading, high blood pressure reading, elevated bp, high bp, raised bp, bp is elevated, increased blood pressure,
    blood pressure readings are high, high pressure readings, blood pressure running high, bp was high, bp shot up, bp through the roof]
  background: occasional
  readings: [{of: systolic, from: 140}, {of: diastolic, from: 90}]
  snomed: 24184005
very_high_blood_pressure:
  name: Severely raised blood pressure
  common: Very high blood pressure
  parent: high_blood_pressure
  means: A blood pressure of 180/120 or more.
  ask: "Has {your} blood pressure measured 180/120 or more?"
  synonyms: [severe hypertension, markedly elevated blood pressure, blood pressure through the roof, dangerously high blood pressure, sky high blood pressure]
  background: rare
  readings: [{of: systolic, from: 180}, {of: diastolic, from: 120}]
resistant_high_blood_pressure:
  name: Resistant hypertension
  common: Blood pressure that tablets do not control
  parent: high_blood_pressure
  implies: [hypertension]
  means: Blood pressure that stays high on several medicines.
  ask: "Does {your} blood pressure stay high despite several medicines?"
  synonyms: [refractory hypertension, treatment resistant hypertension, difficult to control hypertension, hypertension despite,
    blood pressure remains elevated despite, difficult to control blood pressure, hypertension is resistant, uncontrolled blood pressure,
    despite three drugs, despite three antihypertensives, despite multiple antihypertensives, blood pressure wont come down,
    hard to control blood pressure, blood pressure not responding, hypertension not responding, uncontrolled on two drugs, uncontrolled on three drugs,
    not responding to three drugs, despite three medications, poorly controlled on three medications, hypertension poorly controlled on,
    blood pressure remains high despite, uncontrolled despite medication, despite four antihypertensives, on three antihypertensives,
    on four antihypertensives, hypertension refractory to, blood pressure difficult to control]
  background: rare
labile_blood_pressure:
  name: Paroxysmal hypertension
  common: Surges of blood pressure
  parent: high_blood_pressure
  means: Blood pressure that shoots up in attacks.
  ask: "Does {your} blood pressure shoot up in attacks?"
  synonyms: [labile hypertension, labile blood pressure, episodic hypertension, blood pressure spikes, fluctuating blood pressure,
    hypertensive episodes, blood pressure surges, spikes in blood pressure, blood pressure shoots up, episodes of high blood pressure,
    hypertensive spells, blood pressure shot up, blood pressure swings, erratic blood pressure, wide swings in blood pressure,
    blood pressure rises during attacks, intermittent hypertension, hypertensive crisis during anesthesia, blood pressure spiked under anaesthesia]
  background: rare
  snomed: 23130000
low_blood_pressure:
  name: Hypotension
  common: Low blood pressure
  means: A top blood pressure number below about 100 in an adult.
  ask: "Has {your} blood pressure measured unusually low?"
  synonyms: [hypotensive, low bp, blood pressure is low, bp is low, blood pressure dropped, blood pressure is dropping, drop in blood pressure, decreased blood pressure, blood pressure fell, bp dropped, reduced blood pressure]
  readings: [{of: systolic, below: 100, ages: 13-}, {of: systolic, below: 75, ages: 1-12}]
  snomed: 45007003
very_low_blood_pressure:
  name: Severe hypotension
  common: Very low blood pressure
  parent: low_blood_pressure
  means: A top blood pressure number below 90 in an adult.
  ask: "Is the top number of {your} blood pressure below 90?"
  synonyms: [profound hypotension, haemodynamically unstable, hemodynamically unstable, circulatory collapse, unrecordable blood pressure, signs of shock]
  background: rare
  readings: [{of: systolic, below: 90, ages: 13-}, {of: systolic, below: 70, ages: 1-12}]
postural_blood_pressure_drop:
  name: Postural drop in blood pressure
  means: Blood pressure that falls on standing up.
  synonyms: [orthostatic hypotension, postural hypotension, postural drop, orthostasis, positive orthostatics, orthostatic drop, blood pressure drops on standing, blood pressure falls on standing, orthostatic changes, orthostatic blood pressure drop, bp drops on standing]
  background: rare
  snomed: 28651003
blood_pressure_difference:
  name: Unequal blood pressure or pulses
  means: Blood pressure or pulses that differ between limbs.
  synonyms: [blood pressure difference between arms, unequal pulses, asymmetric pulses, asymmetric blood pressure, pulse deficit, interarm difference,
    unequal blood pressures, blood pressure differential, discrepancy in blood pressure, pressure differs between arms,
    different blood pressure in each arm, pulses are unequal, pulse weaker on one side, radio radial delay, unequal radial pulses,
    blood pressure lower in one arm, pulse asymmetry, differential blood pressure, cannot get a blood pressure in one arm, cuff cannot read one arm,
    pressure is lower in one arm, pressure much lower in the left arm, pressure much lower in the right arm, pressure different in the two arms,
    pressure differs between the arms]
  background: rare
low_oxygen:
  name: Hypoxaemia
  common: Low oxygen level
  means: An oxygen reading below 95%.
  ask: "Has a finger monitor shown an oxygen level below 95%?"
  synonyms: [hypoxia, hypoxic, hypoxemia, hypoxemic, low oxygen, low sats, low oxygen saturation, desaturation, oxygen is low, oxygen dropping, low spo2, desaturates, sats are low, oxygen levels are low, reduced oxygen saturation, decreased oxygen saturation, low o2, needs oxygen]
  readings: [{of: oxygen, below: 95}]
  snomed: 389087006
very_low_oxygen:
  name: Severe hypoxaemia
  common: Very low oxygen level
  parent: low_oxygen
  means: An oxygen reading below 91%.
  ask: "Has a finger monitor shown an oxygen level of 90% or less?"
  synonyms: [severe hypoxia, severe hypoxemia, refractory hypoxemia, profound hypoxia, sats low despite oxygen, hypoxic despite oxygen,
    hypoxia despite high flow]
  background: rare
  readings: [{of: oxygen, below: 91}]
high_blood_sugar:
  name: Hyperglycaemia
  common: High blood sugar
  means: A blood sugar reading that is above normal.
  ask: "Has {your} blood sugar measured high?"
  synonyms: [hyperglycemia, hyperglycemic, elevated glucose, elevated blood glucose, high glucose, raised blood sugar, sugars are high,
    blood sugar is high, high sugars, elevated hba1c, high a1c, glycosuria, glucosuria, sugar in urine, high blood glucose, sugar is high,
    sugar levels are up, elevated blood sugar, raised glucose, sugars running high, glucose in urine, sugars through the roof, sugar coming high]
  readings: [{of: glucose, from: 180}]
  snomed: 80394007
very_high_blood_sugar:
  name: Severe hyperglycaemia
  common: Very high blood sugar
  parent: high_blood_sugar
  means: A blood sugar of 300 mg/dL (16.7 mmol/L) or more.
  ask: "Has {your} blood sugar measured 300 mg/dL (16.7 mmol/L) or more?"
  synonyms: [severe hyperglycemia, meter reads hi, blood sugar through the roof, sugar off the scale, meter says hi, glucometer reads high]
  background: rare
  readings: [{of: glucose, from: 300}]
low_blood_sugar:
  name: Low blood sugar reading
  means: A blood sugar below 70 mg/dL (3.9 mmol/L).
  ask: "Has {your} blood sugar measured below 70 mg/dL (3.9 mmol/L)?"
  synonyms: [low blood sugar, hypoglycemic, hypoglycaemic, hypoglycemia, hypoglycaemia, low glucose, low blood glucose, sugar is low,
    blood sugar dropped, having a hypo, sugar crash, sugars are low, low sugars, blood sugar is low, glucose is low, sugar keeps dropping, hypos,
    sugar went down suddenly, sugar crashed]
  background: rare
  readings: [{of: glucose, below: 70}]
  snomed: 302866003
