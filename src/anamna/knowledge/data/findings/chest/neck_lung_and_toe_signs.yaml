thick_neck:
  name: Thick neck
  means: A neck that measures over about 43 cm in men or 40 cm in women.
  synonyms: [large neck circumference, increased neck circumference, big collar size, large collar size, collar size 17, collar size 18,
    collar size 19, collar size 20, 18 inch collar, 17 inch collar, 19 inch collar, short thick neck, crowded oropharynx, high mallampati]
  background: uncommon
pleural_fluid:
  name: Fluid around the lung
  means: Fluid between the lung and the chest wall, seen on a scan or drawn off.
  synonyms: [fluid drawn from the chest, fluid drained from the chest, fluid drained from the lung, chest was tapped,
    pleural tap, thoracentesis, pleural aspiration, blunted costophrenic angle, blunting of the costophrenic angle,
    recurrent pleural effusion, bloody pleural fluid, exudative effusion, water on the lung drained]
  background: rare
blue_toes:
  name: Blue toes
  means: One or more toes that have turned blue or purple and stay so.
  ask: "Have any of {your} toes turned blue or purple?"
  synonyms: [blue toe, purple toes, blue toe syndrome, trash foot, toes turned blue, toes turned purple, dusky toes,
    mottled toes]
  background: rare
