recent_infection:
  name: Recent infection
  kind: history
  means: An infection in the last few weeks.
  ask: "{Have you} had an infection in the last few weeks?"
  synonyms: [recent illness, recently ill, recently sick, recent febrile illness, after a viral illness, after a flu like illness, recent viral infection]
  background: common
recent_cold:
  name: Recent cold or flu
  kind: history
  parent: recent_infection
  means: A cold, flu or similar virus in the last few weeks.
  ask: "{Have you} had a cold or flu in the last few weeks?"
  synonyms: [recent cold, recent flu, recent uri, recent urti, upper respiratory infection, upper respiratory tract infection, recent viral illness,
    viral infection, after a cold, had a cold, had the flu, had covid, recent covid, since a cold, recent upper respiratory infection, urti,
    after flu, after a flu, following a flu, upper respiratory tract symptoms, viral cold, following a cold, cold last week, head cold last week,
    preceded by a cold, following a viral infection, recovering from a cold, recovered from a flu like illness, after a head cold,
    after a viral upper respiratory infection, preceded by an upper respiratory infection, just getting over a cold, sniffles last week,
    flu weeks ago]
  background: common
recent_sore_throat:
  name: Recent throat infection
  kind: history
  parent: recent_infection
  means: A throat infection in the last few weeks.
  ask: "{Have you} had a throat infection in the last few weeks?"
  synonyms: [recent sore throat, recent strep, had strep throat, recent pharyngitis, recent tonsillitis, after a sore throat, streptococcal infection,
    sore throat weeks ago, throat infection weeks ago, untreated throat infection, throat infection weeks earlier, sore throat weeks earlier,
    weeks ago she had tonsillitis, weeks ago he had tonsillitis, tonsillitis weeks ago, pharyngitis weeks ago, weeks after tonsillitis,
    weeks after pharyngitis, weeks after a throat infection, preceded by a sore throat, throat infection last week, tonsillitis last week,
    treated for tonsillitis]
  background: occasional
recent_gastroenteritis:
  name: Recent gastroenteritis
  common: Recent stomach bug
  kind: history
  parent: recent_infection
  means: A bout of diarrhoea or vomiting in the last few weeks.
  ask: "{Have you} had a stomach bug in the last few weeks?"
  synonyms: [recent diarrheal illness, diarrheal illness, diarrhoeal illness, bout of gastroenteritis, episode of gastroenteritis, had food poisoning,
    after a stomach bug, campylobacter, recent diarrhea, after a bout of diarrhea, preceded by diarrhea, had diarrhea last week that settled,
    stomach bug earlier this month, stomach bug weeks ago, diarrheal illness weeks ago, preceding diarrheal illness, had a stomach bug,
    had a tummy bug, since a stomach bug, after stomach flu, after rotavirus, after norovirus, since gastroenteritis, after food poisoning,
    after travelers diarrhea, tummy bug last week, stomach bug last week, just got over a stomach bug, after a tummy bug, recent diarrhoea bug,
    recent diarrhea bug, had a vomiting and diarrhea bug, had a diarrhea and vomiting bug]
  background: occasional
recent_skin_infection:
  name: Recent skin infection
  kind: history
  parent: recent_infection
  means: A skin infection in the last few weeks.
  ask: "{Have you} had a skin infection in the last few weeks?"
  synonyms: [recent impetigo, recent cellulitis, had impetigo, infected skin sores, infected sores weeks ago, impetigo weeks ago,
    skin infection weeks ago, weeks after impetigo, skin infection a month ago, recent pyoderma, school sores, crusted sores weeks ago,
    infected scabies, recent boil, after impetigo, recently infected cut]
  background: uncommon
recent_ear_or_sinus_infection:
  name: Recent ear or sinus infection
  kind: history
  parent: recent_infection
  means: An ear or sinus infection in the last few weeks.
  ask: "{Have you} had an ear or sinus infection lately?"
  synonyms: [recent ear infection, recent otitis media, recent sinusitis, recent sinus infection, had an ear infection]
  background: occasional
recent_pneumonia:
  name: Recent pneumonia
  kind: history
  parent: recent_infection
  means: A lung infection in the last few weeks.
  ask: "{Have you} had pneumonia lately?"
  synonyms: [recent chest infection, treated for pneumonia, treated for chest infection, recovering from pneumonia, after pneumonia,
    recent lung infection, antibiotics for pneumonia, discharged after pneumonia]
  background: uncommon
recent_heart_attack:
  name: Recent heart attack
  kind: history
  parent: earlier_heart_attack
  means: A heart attack in the last two months.
  ask: "{Have you} had a heart attack in the last two months?"
  synonyms: [recent mi, recent myocardial infarction, post mi, heart attack last week, heart attack two weeks ago, heart attack three weeks ago,
    heart attack a month ago, myocardial infarction last week, days after a heart attack, weeks after a heart attack,
    weeks after myocardial infarction, days after myocardial infarction, weeks after an mi]
  background: rare
recent_hospital_stay:
  name: Recent hospital stay
  kind: history
  means: Time in hospital in the last three months.
  ask: "{Have you} stayed in hospital in the last three months?"
  synonyms: [recently hospitalized, recently hospitalised, recent hospitalization, recent admission, recently discharged, discharged from hospital,
    after admission, recently admitted, in intensive care, in the icu, on a ventilator, while admitted, during admission, while in hospital,
    during hospitalization, while hospitalized, day three in hospital, third day in hospital, second day of admission, third day of admission,
    while in intensive care, just out of hospital, days on a drip]
  background: occasional
recent_vaccination:
  name: Recent vaccination
  kind: history
  means: A vaccine in the last two weeks.
  ask: "{Have you} had a vaccine in the last two weeks?"
  synonyms: [just vaccinated, after vaccination, after the vaccine, after jabs, recent immunization, had my flu jab, had my flu shot, had my jabs,
    mrna vaccine, got vaccines yesterday, had his shots yesterday, after his immunizations, just had the mmr, routine immunisations last week,
    just had one year jabs, just had one year shots]
  background: occasional
blood_transfusion:
  name: Blood transfusion
  kind: history
  means: Having received donated blood.
  ask: "{Have you} had a blood transfusion?"
  synonyms: [transfusion, transfused, blood products, received blood, was transfused, received blood products, units of blood,
    needed blood after delivery, was given bags of blood, received units of blood]
  background: uncommon
radiotherapy:
  name: Radiotherapy
  kind: history
  means: Radiation treatment, now or in the past.
  ask: "{Have you} ever had radiotherapy?"
  synonyms: [radiation therapy, radiation treatment, irradiation, radiation exposure, radiation in childhood, neck irradiation, received radiation,
    mantle radiation, mediastinal radiation, chest irradiation, mediastinal irradiation, thoracic radiation, radiation therapy to the neck,
    radiation therapy to the chest, radiation treatment to the neck, radiation treatment to the chest, childhood neck radiation,
    neck radiation as a child, total body irradiation, cranial irradiation, radiation for hodgkins, radiation for tonsils, radiation for acne,
    cobalt treatment]
  background: uncommon
