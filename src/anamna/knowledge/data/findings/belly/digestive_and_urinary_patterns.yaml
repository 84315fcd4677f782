blood_after_retching:
  name: Blood after repeated vomiting
  common: Blood that came only after several vomits
  noun: bleeding
  parent: vomiting_blood
  means: Streaks or a little fresh blood, after earlier vomits that had none.
  ask: "Did the blood come only after {you} had vomited or retched several times?"
  synonyms: [blood after retching, blood after forceful vomiting, blood after several vomits, hematemesis after retching, haematemesis after retching,
    retching followed by blood, retching followed by hematemesis, blood streaked vomit, vomit had red streaks, vomit had streaks of blood,
    vomit with streaks of blood]
  background: rare
chest_pain_after_vomiting:
  name: Chest pain that began with vomiting
  noun: chest pain
  parent: chest_pain
  implies: [vomiting]
  means: Chest pain that started during or straight after a forceful vomit.
  ask: "Did the chest pain start during or straight after vomiting?"
  synonyms: [chest pain after vomiting, chest pain after retching, chest pain following vomiting, chest pain while vomiting,
    chest pain after forceful vomiting, chest pain after throwing up, vomiting followed by chest pain,
    retching followed by chest pain, vomited and then chest pain, mackler triad]
  background: rare
swallowing_manoeuvres:
  name: Manoeuvres to help food pass
  common: Has to stand or stretch to get food down
  noun: trouble swallowing
  parent: difficulty_swallowing
  means: Standing, walking, arching the back or raising the arms so that swallowed food goes down.
  synonyms: [stands up to get food down, walks around to get food down, raises arms to swallow, lifts arms to get food down,
    arches back to swallow, straightens up to swallow, jumps to get food down,
    valsalva to get food down, fizzy drinks to push food down]
  background: rare
frothy_sour_stools:
  name: Frothy, sour stools
  noun: diarrhoea
  parent: diarrhoea
  means: Loose stools that are bubbly and smell sour, from sugar that was not absorbed.
  ask: "Are the stools frothy or sour-smelling?"
  synonyms: [frothy diarrhea, frothy diarrhoea, foamy stools, foamy diarrhea, bubbly stools, frothy poo, sour smelling stools, sour stools,
    acidic stools, stools smell sour, stools smell of vinegar, gassy stools, frothy stools]
  background: rare
sulphur_burps:
  name: Foul belching
  common: Burps that smell of rotten eggs
  noun: burping
  parent: belching
  means: Burps that smell or taste of rotten eggs.
  ask: "Do {your} burps smell of rotten eggs?"
  synonyms: [egg burps, sulfurous belching, sulphurous belching, burps taste of rotten eggs, burps smell of rotten eggs, foul smelling burps,
    foul eructation, eggy burps, rotten egg burps, sulfur burps, sulphur burps]
  background: rare
tender_rectal_swelling:
  name: Tender swelling on rectal examination
  parent: anal_pain
  means: A tender, soft swelling in the wall of the back passage, felt by an examining finger.
  synonyms: [tender boggy bulge, boggy rectal mass, tender rectal mass, fluctuant rectal mass, boggy swelling on rectal exam,
    tender bulge on rectal exam, tender fullness on rectal exam, tender bulge in the rectum, ischiorectal fullness,
    ischiorectal tenderness, ischiorectal swelling]
  background: rare
sterile_urine_cultures:
  name: Urinary symptoms with sterile cultures
  common: Urine tests that keep showing no infection
  noun: urine tests
  means: Urine that was sent to the laboratory for bladder symptoms and grew no germs.
  synonyms: [sterile pyuria, sterile urine, negative urine cultures, urine cultures negative, urine cultures are negative,
    urine cultures were negative, urine cultures always negative, clean urine cultures, urine tests always clear, culture negative cystitis,
    urine cultures come back clear, urine cultures come back negative, urine cultures are clean, urine always comes back clean,
    urine samples always clear, urine cultures are always sterile]
  background: uncommon
bladder_food_triggers:
  name: Bladder symptoms set off by food or drink
  noun: bladder trouble
  means: Bladder pain or urgency that flares after citrus, tomato, coffee or spices.
  ask: "Do citrus fruit, tomatoes or coffee make {your} bladder worse?"
  synonyms: [bladder worse after coffee, bladder worse with citrus, bladder flares with acidic food, urgency after coffee,
    urgency worse with caffeine, frequency worse with coffee, coffee irritates the bladder, bladder irritants,
    flares with coffee and citrus, bladder pain after spicy food]
  background: rare
positional_urine_stream:
  name: Urine stream that stops abruptly
  noun: stream
  parent: difficulty_urinating
  means: A flow that cuts off in mid-stream and starts again on changing position.
  ask: "Does the flow cut off suddenly, then start again when {you} {change|changes} position?"
  synonyms: [changes position to urinate, lies down to urinate, flow restarts on changing position, stream resumes on changing position,
    stream that stops abruptly, stream cuts off, stream stops abruptly, stream stops suddenly, sudden interruption of the stream]
  background: rare
haematuria_with_infections:
  name: Synpharyngitic haematuria
  common: Blood in the urine with each cold
  noun: blood in the urine
  parent: blood_in_urine
  means: Red or brown urine that comes within a day or two of a cold or sore throat.
  ask: "Does the urine turn red or brown at the same time as colds or sore throats?"
  synonyms: [synpharyngitic hematuria, hematuria with colds, haematuria with colds, hematuria with every cold,
    blood in urine with every cold, dark urine with every cold, red urine with colds, brown urine with colds,
    cola urine with colds, hematuria during respiratory infections, hematuria with each sore throat,
    urine turns brown with a cold, urine turns red with a cold]
  background: rare
cloudy_dialysis_fluid:
  name: Cloudy peritoneal dialysis fluid
  common: Cloudy dialysis bags
  noun: cloudy fluid
  implies: [dialysis]
  means: Fluid that is cloudy when it drains from the belly during home dialysis.
  synonyms: [cloudy dialysate, cloudy effluent, turbid dialysate, turbid effluent, dialysis fluid is cloudy]
  background: rare
tissue_in_urine:
  name: Tissue fragments in the urine
  common: Fleshy pieces in the urine
  noun: pieces in the urine
  means: Small soft pieces of tissue passed with the urine.
  synonyms: [tissue in urine, fleshy bits in urine, bits of flesh in urine, bits of tissue in urine, sloughed papillae]
  background: rare
