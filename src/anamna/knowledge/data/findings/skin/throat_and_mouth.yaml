sore_throat:
  name: Sore throat
  is: [throat pain, throat burning, throat tenderness, throat sore]
  means: Pain or rawness in the throat.
  ask: "{Do you} have a sore throat?"
  synonyms: [throat hurts, pharyngeal pain, scratchy throat, raw throat, throat is killing me, razor blades in throat, throat irritation,
    throat discomfort, pharyngalgia, irritated throat, scratchy in throat, throat is agony, throat feels raw, throat on fire, bad throat, throat ache,
    throat like broken glass, throat like razor blades, throat like sandpaper, like swallowing razors, like swallowing knives, throat red raw,
    throat has been bugging me, throat is bugging me]
  background: common
  snomed: 162397003
recurrent_sore_throats:
  name: Recurrent sore throats
  common: Frequent sore throats
  parent: sore_throat
  means: Several throat infections in a year.
  ask: "{Do you} get sore throats several times a year?"
  synonyms: [recurrent tonsillitis, keep getting sore throats, repeated throat infections, frequent tonsillitis, several episodes of tonsillitis,
    repeated tonsillitis]
itchy_throat:
  name: Itchy throat
  common: Itchy or tickly throat
  is: [throat itch, mouth itch, throat tingling]
  means: An itch or tickle in the throat or the roof of the mouth.
  ask: "Is {your} throat or the roof of {your} mouth itchy?"
  synonyms: [tickle in throat, itchy palate, tickly throat, itchy mouth, oral itching]
red_throat:
  name: Pharyngeal erythema
  common: Red throat
  is: [throat redness]
  means: The back of the throat looks red.
  ask: "Does the back of {your} throat look red?"
  synonyms: [erythematous pharynx, inflamed throat, injected pharynx, erythematous oropharynx, red tonsils,
    pharyngeal injection, tonsillar erythema, erythematous tonsils, oropharyngeal erythema, red pharynx,
    pharynx is inflamed, hyperemic pharynx, congested pharynx, beefy red pharynx, red oropharynx,
    congested throat, injected throat]
  background: occasional
  snomed: 126662008
swollen_tonsils:
  name: Tonsillar enlargement
  common: Swollen tonsils
  means: Tonsils that are larger than normal.
  ask: "Are {your} tonsils swollen?"
  synonyms: [enlarged tonsils, big tonsils, tonsillar hypertrophy, tonsillar swelling, kissing tonsils, inflamed tonsils, huge tonsils,
    tonsillar edema, hypertrophied tonsils, large tonsils, tonsils touching, tonsils are up, tonsils like golf balls]
  snomed: 249395001
tonsil_exudate:
  name: Tonsillar exudate
  common: White patches on the tonsils
  means: White or yellow pus on the tonsils.
  ask: "Are there white patches or pus on {your} tonsils?"
  synonyms: [pus on tonsils, white spots on tonsils, exudative pharyngitis, pharyngeal exudate, white spots in throat, exudative tonsillitis, white patches in throat, tonsils with exudate, exudates, white coating on tonsils, yellow spots on tonsils, white stuff on tonsils, white streaks on tonsils, tonsils covered in pus, tonsils red with pus, pus in throat, purulent tonsils, white plaques on tonsils, white dots on tonsils, pus pockets in throat, white exudate on tonsils, tonsils with white spots, white patches on tonsils]
one_sided_tonsil_swelling:
  name: Peritonsillar bulge
  common: Swelling on one side of the throat
  parent: swollen_tonsils
  means: One tonsil bulges and may push the uvula aside.
  ask: "Is one side of the throat much more swollen than the other?"
  synonyms: [uvular deviation, deviated uvula, uvula displaced, unilateral tonsillar swelling, peritonsillar swelling, one tonsil bigger,
    bulging soft palate, asymmetric tonsils, uvula is deviated, uvula pushed to one side, uvula pushed, uvula shifted, displacement of uvula,
    bulging of soft palate, tonsil pushed medially, tonsil displaced, peritonsillar fullness, one swollen tonsil, unilateral tonsillar enlargement,
    tonsillar mass, tonsillar asymmetry, uvula leans, uvula points to one side, uvula off centre, one side of the throat bulges,
    bulge above the tonsil, one side of the palate is swollen, tonsil pushed to the middle]
  background: rare
throat_wall_bulge:
  name: Posterior pharyngeal bulge
  common: Bulge in the back wall of the throat
  means: A swelling of the back wall of the throat.
  synonyms: [bulging posterior pharyngeal wall, retropharyngeal swelling, widened prevertebral space,
    posterior pharyngeal swelling]
  background: rare
grey_throat_membrane:
  name: Pharyngeal pseudomembrane
  common: Grey coating over the throat
  means: A tough grey layer over the tonsils and throat.
  ask: "Is there a thick grey coating over the back of the throat?"
  synonyms: [gray membrane, grey membrane, pseudomembrane, gray pseudomembrane, adherent membrane,
    grayish white membrane, grayish membrane, gray coating on tonsils, membrane on tonsils,
    membrane bleeds when scraped, leathery membrane, gray film in throat]
  background: rare
palatal_petechiae:
  name: Palatal petechiae
  common: Red dots on the roof of the mouth
  means: Tiny red spots on the roof of the mouth.
  ask: "Are there tiny red dots on the roof of {your} mouth?"
  synonyms: [petechiae on palate, petechiae on soft palate, forchheimer spots, red spots on roof of mouth]
  background: rare
tonsil_debris:
  name: Tonsillar debris
  common: Small white lumps in the tonsils
  means: Smelly, crumbly lumps lodged in the tonsils.
  ask: "{Do you} find small, smelly white lumps in {your} tonsils?"
  synonyms: [white chunks in tonsils, smelly white balls, coughing up white chunks, white lumps in tonsils,
    debris in tonsil crypts]
  background: rare
throat_swelling:
  name: Throat swelling
  common: Throat closing up
  is: [throat swelling]
  means: A feeling that the throat is swelling shut.
  ask: "Does {your} throat feel as if it is swelling or closing?"
  synonyms: [throat closing, throat tightness, tight throat, laryngeal edema, airway swelling, throat is swelling shut, uvular edema,
    throat constriction, airway is getting smaller]
  background: rare
lump_in_throat_feeling:
  name: Globus sensation
  noun: lump feeling
  common: Feeling of a lump in the throat
  is: [throat pressure]
  means: A feeling of something in the throat, though food goes down.
  ask: "Does it feel as if there is a lump in {your} throat?"
  synonyms: [globus, lump in throat, feels like something in throat, ball in throat,
    foreign body sensation in throat, sensation of a lump in throat, something stuck in throat,
    lump sensation in throat, feeling of something in throat, fullness in throat]
  snomed: 267103008
throat_clearing:
  name: Throat clearing
  common: Constant throat clearing
  means: A repeated need to clear the throat.
  ask: "{Do you} keep clearing {your} throat?"
  synonyms: [frequent throat clearing, always clearing throat, need to clear throat, keep clearing my throat]
dry_throat:
  name: Dry throat
  is: [throat dryness]
  means: A parched feeling in the throat.
  ask: "Is {your} throat dry?"
  synonyms: [parched throat, throat feels dry, throat dryness]
hoarseness:
  name: Hoarseness
  common: Hoarse voice
  means: A rough, weak or lost voice.
  ask: "Is {your} voice hoarse?"
  synonyms: [hoarse, dysphonia, raspy voice, croaky voice, lost my voice, losing voice, husky voice, voice change, aphonia, gravelly voice,
    loss of voice, croaky, croak, voice is rough, raspy, voice has gone, can only whisper, scratchy voice, harsh voice, voice is going,
    change in voice quality, deeper voice, deepening of voice, coarse voice, voice getting rougher, rough voice, voice is raspy, voice became husky,
    voice is croaky, roughness of the voice, gruff voice, sound like a frog, barely talk above a whisper, voice is a whisper, voice is shot,
    have no voice left]
  background: occasional
  snomed: 50219008
persistent_hoarseness:
  name: Persistent hoarseness
  common: Hoarse voice for over three weeks
  parent: hoarseness
  means: Hoarseness that has lasted more than three weeks.
  synonyms: [chronic hoarseness, long standing hoarseness, progressive hoarseness]
  background: rare
  after_days: 21
  noun: hoarseness
breathy_voice:
  name: Breathy voice
  common: Weak, breathy voice
  parent: hoarseness
  means: A voice that is airy and tires quickly.
  ask: "Is {your} voice weak and breathy?"
  synonyms: [vocal fatigue, voice tires, weak voice, cant project voice, loss of vocal range, voice cracks, cant hit high notes,
    cannot reach high notes, voice gives out, voice fatigue, voice gets tired, voice breaks, reduced vocal range, loss of high notes]
muffled_voice:
  name: Muffled voice
  means: A thick voice, as if speaking with a hot potato in the mouth.
  ask: "Does {your} voice sound muffled, as if {your} mouth were full?"
  synonyms: [hot potato voice, muffled speech, thick voice, plummy voice, voice sounds muffled, hot potato, muffled cry, potato in mouth,
    voice is thick, throaty voice, talks as if her mouth is full, as if something hot in the mouth]
  background: rare
drooling:
  name: Drooling
  means: Saliva running out of the mouth.
  ask: "{Are you} drooling more than usual?"
  synonyms: [dribbling saliva, sialorrhea, excessive salivation, hypersalivation, too much saliva, slobbering, salivation, increased salivation,
    dribbling from mouth, drool, saliva running out, saliva dripping, spitting saliva, pooling of saliva, dribbles from the corner of the mouth,
    water leaks from the mouth, liquid spills from the side of the mouth, fluid escapes from the mouth, saliva leaks, frothy bubbles from mouth,
    frothy secretions, frothy saliva, lots of saliva, excess saliva, dribbling loads, spit running out of mouth, mouth keeps watering,
    too much spit in my mouth, too much saliva in my mouth, shirt wet with saliva, saliva runs down the chin, saliva hangs from the mouth,
    wet pillow from saliva, ptyalism]
  snomed: 62718007
cannot_swallow_saliva:
  name: Unable to swallow saliva
  parent: drooling
  implies: [difficulty_swallowing]
  means: Saliva pools or has to be spat out because it cannot be swallowed.
  ask: "{Are you} unable to swallow {your} own saliva?"
  synonyms: [cant swallow spit, cant swallow saliva, pooling of secretions, unable to handle secretions,
    spitting out saliva, difficulty handling secretions, cant even swallow own spit,
    cant swallow secretions, difficulty swallowing saliva, hardly swallow spit, hardly swallow saliva,
    barely swallow saliva, spitting into a cup, trouble swallowing spit, saliva pooling]
  background: rare
trismus:
  name: Trismus
  noun: trouble opening the mouth
  common: Cannot open the mouth fully
  is: [jaw stiffness, jaw cramp]
  means: The jaw is too tight or painful to open wide.
  ask: "Is it hard to open {your} mouth wide?"
  synonyms: [lockjaw, difficulty opening mouth, limited mouth opening, cant open mouth, jaw spasm, unable to open mouth, restricted jaw opening,
    jaw tightness, hardly open mouth, barely open mouth, barely open jaw, cant open jaw, difficulty opening jaw, hard to open mouth,
    reduced mouth opening, limited jaw opening, mouth wont open, jaw wont open, struggling to open mouth, cant fully open mouth, cant open mouth wide,
    jaw stiffness, stiff jaw, hurts to open the mouth, tight jaw, locked jaw, clenched jaw spasms, barely get a spoon between her teeth,
    can barely open the mouth, jaw is clamped shut, jaw will not open, mouth opens less, mouth opens only two fingers, mouth opens only one finger,
    cannot open wide for the dentist]
  background: rare
jaw_pain:
  name: Jaw pain
  is: [jaw pain, jaw tenderness]
  means: Pain in the jaw or its joint.
  ask: "{Do you} have pain in {your} jaw?"
  synonyms: [sore jaw, aching jaw, tmj pain, mandibular pain, preauricular pain, tmj tenderness, pain in front of ear, masseter tenderness,
    temporomandibular tenderness, jaw joint pain, pain at angle of jaw, jaw gets tired, jaw tires, jaw fatigue, tired jaw, aching cheek muscles,
    sore chewing muscles]
  snomed: 274667000
jaw_clicking:
  name: Jaw clicking
  common: Clicking or locking jaw
  is: [jaw clicking]
  means: A click, pop or catch when the mouth opens.
  ask: "Does {your} jaw click, pop or catch?"
  synonyms: [jaw pops, jaw locks, jaw popping, tmj crepitus, clicking when chewing, clicking on opening mouth, jaw locking, jaw clunks, jaw cracks,
    jaw catches, tmj clicking, clicking in front of ear, popping when chewing, jaw grates, clicking when opening mouth, jaw gets stuck,
    popping noise when opening the mouth, pops when she opens wide, pops when he opens wide, clunk in front of the ear, jaw pops with yawning,
    jaw clicks with yawning]
jaw_stuck_open:
  name: Jaw locked open
  noun: locked jaw
  common: Cannot close the mouth
  is: [jaw deformity]
  means: The mouth is stuck open.
  ask: "Is {your} mouth stuck open?"
  synonyms: [cant close mouth, jaw stuck open, unable to close mouth, jaw out of place, mouth stuck open]
  background: rare
jaw_swelling:
  name: Jaw swelling
  common: Swollen jaw
  is: [jaw swelling, jaw lump]
  implies: [face_swelling]
  means: Swelling along the jaw.
  ask: "Is {your} jaw swollen?"
  synonyms: [mandibular swelling, lump on jawline, jaw mass, swelling along jaw]
  background: rare
parotid_swelling:
  name: Parotid swelling
  common: Swelling in front of the ear
  implies: [face_swelling]
  means: Swelling of the saliva gland in front of and below the ear.
  ask: "{Do you} have a swelling just in front of or below the ear?"
  synonyms: [parotid enlargement, swollen parotid, parotid mass, preauricular swelling, swelling at the angle of the jaw, chipmunk cheeks,
    hamster cheeks, swollen salivary glands, lump in front of ear, enlarged parotid glands, swelling in front of ear, mass in front of ear,
    swelling below ear, lump below ear, mass at angle of jaw, preauricular mass, parotid tenderness, swollen parotid gland, mass at angle of mandible,
    swelling in front of and below the ear, swelling under the ear, swollen below the ears, swelling around the ear lobe, parotitis,
    swollen cheeks and jaw, infra auricular swelling, fullness at jaw angle, cheeks puffed up in front of the ears, swelling in front of both ears,
    swelling in front of the ears, swollen in front of both ears, looks like mumps, swelling in front of the right ear,
    swelling in front of the left ear, swelling lifts the earlobe]
  background: rare
  snomed: 271613005
swelling_under_jaw:
  name: Submandibular swelling
  common: Swelling under the jaw
  implies: [neck_swelling]
  means: Swelling beneath the jaw or chin.
  ask: "{Do you} have a swelling under the jaw or chin?"
  synonyms: [submandibular mass, submental swelling, lump under jaw, swelling under chin, lump under chin, submandibular induration,
    swollen submandibular gland, swelling below jaw, swelling beneath chin, mass under jaw, submental induration, submandibular edema,
    swelling comes up under the jaw, swollen under the chin, hard swelling under the chin]
  background: rare
swelling_at_mealtimes:
  name: Mealtime gland swelling
  common: Gland that swells when eating
  means: A gland by the jaw that swells and hurts at meals.
  ask: "Does the swelling grow or hurt when {you} {eat|eats}?"
  synonyms: [swells when eating, swelling with meals, swelling worse with eating, swells at mealtimes, salivary colic, swelling after eating sour food,
    appears with each meal, swells during meals, bigger when eating, swells before meals, swelling at meal times, gland swells with food,
    comes up at mealtimes, lump appears when eating, swelling increases with meals, swelling on eating, enlarges during meals,
    swells at the thought of food, swelling subsides after meals, swelling at dinner, swells at meals]
  background: rare
pus_from_saliva_duct:
  name: Pus from a salivary duct
  means: Pus that enters the mouth when a saliva gland is pressed.
  synonyms: [pus from stensen duct, pus from wharton duct, purulent saliva, stensens duct,
    pus expressed from the duct, pus from the duct, purulent discharge from duct, pus from parotid duct,
    pus inside cheek]
  background: rare
raised_floor_of_mouth:
  name: Floor of mouth swelling
  common: Swelling under the tongue
  means: Firm swelling under the tongue that pushes it up.
  ask: "Is there swelling under {your} tongue that pushes it up?"
  synonyms: [elevated tongue, raised floor of mouth, woody induration, brawny neck swelling, sublingual swelling, tongue displaced upward,
    elevation of the floor of the mouth, tongue pushed upward, tongue pushed up, tongue is raised, swollen floor of mouth, floor of mouth is firm,
    board like swelling, tongue elevation, brawny induration of neck, swelling under the tongue lifts it, swelling pushes the tongue to the roof]
  background: rare
teeth_grinding:
  name: Teeth grinding
  common: Grinding or clenching the teeth
  means: Grinding or clenching the teeth, often during sleep.
  ask: "{Do you} grind or clench {your} teeth?"
  synonyms: [grinds teeth, jaw clenching, clenching teeth, bruxing, grinding teeth at night, clenches at night, grinds at night, clenches jaw,
    gnashing teeth, wears a night guard, hears her grind her teeth, hears him grind his teeth, grinding of the teeth, grinding noise in sleep,
    teeth squeak at night, wakes with clenched jaw, chewed through the mouth guard]
  snomed: 90207007
toothache:
  name: Toothache
  is: [tooth pain, tooth tenderness]
  means: Pain in or around a tooth.
  ask: "{Do you} have toothache?"
  synonyms: [dental pain, tooth ache, tooth hurts, odontalgia, molar pain, teeth hurt, sore tooth, throbbing tooth, infected tooth, infected molar,
    tooth infection, dental infection, teeth ache, pain in upper teeth, tooth giving me gyp, tooth giving me grief, tooth giving me hell,
    tooth playing up, tooth acting up, molar is throbbing, molar hurts, molar aches]
  background: occasional
  snomed: 27355003
tooth_sensitivity:
  name: Tooth sensitivity
  common: Teeth hurt with hot, cold or sweet things
  parent: toothache
  means: A twinge in a tooth from hot, cold or sweet food or drink.
  ask: "Do hot, cold or sweet things make a tooth hurt?"
  synonyms: [sensitive teeth, teeth sensitive to cold, tooth sensitive to hot and cold, pain with sweets, tooth hurts with cold drinks,
    sensitive to hot and cold, teeth zing, sets my teeth off]
pain_on_biting:
  name: Pain on biting
  common: Tooth hurts when biting
  parent: toothache
  means: A tooth that hurts when bitten on or tapped.
  ask: "Does the tooth hurt when {you} {bite|bites} on it?"
  synonyms: [hurts to bite down, tooth tender to percussion, pain when biting, tooth tender to tapping, hurts to bite, tooth hurts when chewing,
    tooth tender to bite, cant bite down, tooth feels raised, tender on percussion of tooth, ache on tapping the tooth, tooth hurts on tapping]
wisdom_tooth_pain:
  name: Wisdom tooth pain
  common: Pain around a wisdom tooth
  parent: toothache
  means: Pain at the very back of the gum.
  ask: "Is the pain at the very back, around a wisdom tooth?"
  synonyms: [wisdom tooth, third molar, wisdom tooth coming in, gum flap, partially erupted molar, operculum]
tooth_decay:
  name: Visible tooth decay
  common: Hole or dark spot in a tooth
  means: A hole or a brown or black area in a tooth.
  ask: "Can {you} see a hole or dark spot in a tooth?"
  synonyms: [hole in tooth, rotten tooth, decayed tooth, poor dentition, carious tooth, bad teeth, black spot on tooth, carious molar,
    cavity in tooth, dental cavities, tooth cavity, rotting teeth, dental decay, carious teeth, many cavities, multiple cavities,
    needed several fillings, new fillings, frequent cavities, many fillings, several fillings, multiple fillings, hole in a tooth,
    food packs into a hole, many new fillings, several fillings this year, lots of new cavities, teeth are crumbling, black tooth]
  background: occasional
broken_tooth:
  name: Broken tooth
  is: [tooth injury]
  means: A tooth that is chipped or cracked, or has lost a filling.
  ask: "Is a tooth chipped, cracked or missing a filling?"
  synonyms: [chipped tooth, cracked tooth, lost filling, tooth broke, filling fell out, crown came off, bit of my tooth came off,
    piece of my tooth came off]
worn_teeth:
  name: Tooth wear
  common: Worn-down teeth
  means: Teeth that are flattened or have lost their enamel.
  ask: "Do {your} teeth look worn down?"
  synonyms: [dental erosion, enamel erosion, eroded enamel, flattened teeth, worn enamel, erosion of dental enamel, worn back of the teeth,
    worn front teeth, teeth worn from acid, acid wear, dentist noticed enamel loss]
loose_teeth:
  name: Tooth mobility
  common: Loose teeth
  means: Adult teeth that move.
  ask: "Are any adult teeth loose?"
  synonyms: [wobbly tooth, teeth falling out, tooth loss, teeth shifting, mobile teeth, teeth are moving, teeth feel loose]
empty_socket_pain:
  name: Pain in an extraction socket
  common: Pain where a tooth was taken out
  implies: [recent_dental_work]
  means: Pain in the hole left by a tooth that was removed.
  ask: "Is the pain where a tooth was recently taken out?"
  synonyms: [pain after tooth extraction, empty socket, pain at extraction site, pain after tooth pulled,
    exposed bone in socket, pain after wisdom tooth removal]
  background: rare
gum_pain:
  name: Gum pain
  common: Sore gums
  is: [gum pain, gum tenderness]
  implies: [mouth_pain]
  means: Pain in the gums.
  ask: "Are {your} gums sore?"
  synonyms: [painful gums, tender gums, gingival pain, gums hurt]
  snomed: 11114002
gum_swelling:
  name: Gingival swelling
  common: Red or swollen gums
  is: [gum swelling, gum redness]
  means: Gums that are puffy or red.
  ask: "Are {your} gums red or swollen?"
  synonyms: [puffy gums, inflamed gums, gingival hyperplasia, gingival erythema, gum overgrowth, gingival hypertrophy, spongy gums,
    gums have grown over teeth, gums growing over the teeth, overgrown gums]
gum_boil:
  name: Gum boil
  common: Pus-filled lump on the gum
  parent: gum_swelling
  is: [gum lump, gum discharge, gum blister]
  means: A lump on the gum that may leak pus.
  ask: "Is there a lump or pus on the gum?"
  synonyms: [pimple on gum, parulis, pus from gum, pus around tooth, bump on gum, abscess on gum, swelling on gum with pus, gum abscess,
    draining fistula on gum, bubble on my gum, gum lump that bursts, pimple above the tooth, pimple next to the tooth, pus spot on the gum,
    gum drains pus, gumboil]
  background: rare
  snomed: 109610001
bleeding_gums:
  name: Gingival bleeding
  common: Bleeding gums
  is: [gum bleeding, mouth bleeding]
  means: Gums that bleed by themselves or on brushing.
  ask: "Do {your} gums bleed?"
  synonyms: [gums bleed, blood when brushing teeth, bleeding when flossing, gum bleeding, spitting blood after brushing, pink on the toothbrush,
    blood on the toothbrush, pink in the sink when i brush, blood in the sink when i brush]
  snomed: 86276007
receding_gums:
  name: Gingival recession
  common: Receding gums
  means: Gums that have pulled back from the teeth.
  ask: "Have {your} gums pulled back from the teeth?"
  synonyms: [gum recession, teeth look longer, periodontal pockets, exposed roots, gums pulling away]
  snomed: 4356008
gum_ulcers:
  name: Gingival ulceration
  common: Ulcers on the gums
  parent: mouth_ulcers
  is: [gum sore]
  implies: [gum_pain]
  means: Raw, grey sores on the gums between the teeth.
  ask: "Are there sores on the gums between {your} teeth?"
  synonyms: [punched out papillae, necrotic gums, ulcerated gums, necrotic interdental papillae,
    gray film on gums]
  background: rare
bad_breath:
  name: Halitosis
  common: Bad breath
  means: Breath that smells unpleasant.
  ask: "{Do you} have bad breath?"
  synonyms: [foul breath, smelly breath, breath stinks, fetid breath, oral malodor, foul smelling breath, malodorous breath, breath smells, mouth odor,
    offensive breath, fetor oris, stinky breath, breath reeks, breath pongs, mouth smells, mouth stinks, bad smell from mouth]
  background: occasional
  snomed: 79879001
mouth_pain:
  name: Oral pain
  common: Sore mouth
  is: [mouth pain, mouth tenderness, lip pain]
  means: Pain inside the mouth.
  ask: "Is the inside of {your} mouth sore?"
  synonyms: [mouth hurts, oral soreness, roof of mouth hurts, stomatitis, oral discomfort, mucositis]
  snomed: 162011005
burning_mouth:
  name: Burning mouth
  common: Burning in the mouth or tongue
  parent: mouth_pain
  is: [mouth burning, tongue burning, lip burning]
  means: A scalded feeling in the mouth or tongue.
  ask: "Does {your} mouth or tongue feel burnt?"
  synonyms: [burning tongue, scalded tongue, mouth feels scalded, oral burning, tongue on fire]
  background: rare
mouth_ulcers:
  name: Oral ulcers
  common: Mouth ulcers
  is: [mouth sore, tongue sore, mouth blister, tongue blister]
  means: Sores inside the mouth.
  ask: "{Do you} have sores or ulcers inside {your} mouth?"
  synonyms: [mouth sores, canker sores, aphthae, aphthous ulcers, oral lesions, ulcer on tongue, oral ulceration, oral vesicles,
    ulcers on buccal mucosa, ulcer inside cheek, ulcer inside lip, ulcers in mouth, mouth lesions, sores in mouth, oral sores, mouth is full of sores,
    ulcers on palate, oral aphthae, buccal ulcers, lesions in mouth, ulcer with erythematous halo, ulcer inside the lip, ulcer with a yellow base,
    aphthous like ulcers, sores inside the lip, sores inside the cheek, round sores inside the lip, ulcers inside the lips, ulcers on the inner lip,
    ulcers on the inside of the cheek, painful ulcers on the tongue, ulcer on the gum, boils in the mouth, sores on the palate,
    ulcer on the hard palate, yellow spot inside the lip, white crater in the mouth, round sore in the mouth, crater on the tongue,
    ulcer on roof of the mouth, canker sore, canker]
  snomed: 26284000
recurrent_mouth_ulcers:
  name: Recurrent oral ulcers
  common: Mouth ulcers that keep coming back
  parent: mouth_ulcers
  means: Mouth ulcers several times a year.
  ask: "{Do you} get mouth ulcers again and again?"
  synonyms: [recurrent mouth ulcers, recurrent aphthous ulcers, keep getting canker sores, frequent mouth ulcers, recurrent oral ulceration,
    mouth sores come and go, mouth ulcers every few months, crops of oral ulcers, crops of mouth ulcers, repeated mouth ulcers,
    oral ulcers several times a year, frequent canker sores, canker sores every month, mouth is always ulcerated, always has a mouth ulcer,
    mouth ulcers several times a year]
  background: rare
  snomed: 723177002
persistent_mouth_ulcer:
  name: Non-healing oral ulcer
  common: Mouth ulcer for over three weeks
  parent: mouth_ulcers
  means: One mouth ulcer that has not healed in three weeks.
  ask: "Has one mouth ulcer lasted more than three weeks?"
  synonyms: [mouth ulcer that wont heal, non healing tongue ulcer, indurated tongue ulcer,
    ulcer on lateral tongue, nonhealing oral ulcer, lateral border of the tongue, tongue ulcer not healing,
    mouth ulcer not healing, mouth sore that wont heal, sore on tongue that wont heal,
    ulcer on floor of mouth, indurated oral ulcer, ulcer on side of tongue]
  background: rare
  noun: mouth ulcer
mucosal_erosions:
  name: Mucosal erosions
  common: Raw, peeling lips and mouth
  parent: mouth_ulcers
  means: Wide raw areas on the lips and inside the mouth.
  ask: "Are {your} lips and the inside of {your} mouth raw or peeling?"
  synonyms: [oral erosions, mucosal involvement, hemorrhagic crusting of lips, bloody crusted lips, mucosal sloughing, mucous membrane involvement,
    erosions of the oral mucosa, mucosal ulceration, erosions of the mouth, mouth erosions, crusted lips, raw lips, lips raw and bleeding,
    bleeding lips, blistered mouth and lips, mucosal lesions, mucosal blisters, lip erosions, peeling inside mouth, hemorrhagic crusts on lips,
    lips are black with crusts, bloody crusts on the lips, raw gums and cheeks, mouth and eyes are raw]
  background: rare
  snomed: 235019006
throat_blisters:
  name: Posterior oral vesicles
  common: Blisters at the back of the mouth
  parent: mouth_ulcers
  is: [throat blister]
  means: Small blisters or ulcers on the soft palate and tonsils.
  ask: "Are there small blisters at the back of the mouth?"
  synonyms: [vesicles on soft palate, ulcers on soft palate, vesicles on posterior pharynx,
    vesicles on tonsillar pillars, ulcers in throat]
  background: rare
lip_blisters:
  name: Labial vesicles
  common: Blisters or a sore on the lip
  is: [lip blister, lip sore]
  means: Small blisters or a crusted sore at the edge of the lip.
  ask: "{Do you} have blisters or a sore on {your} lip?"
  synonyms: [vesicles on lip, blister on lip, vermilion border, scab on lip, perioral vesicles, lip ulcer, fever blister, blisters at edge of lip,
    crusted sore on lip, blisters around lips, vesicles around lips, cold sore coming]
cracked_lips:
  name: Cheilitis
  common: Dry, cracked lips
  is: [lip dryness]
  means: Lips that are dry, red or split.
  ask: "Are {your} lips dry or cracked?"
  synonyms: [chapped lips, cracked lips, fissured lips, peeling lips, red cracked lips, split lips, red lips, dry fissured lips]
  snomed: 7847004
cracked_mouth_corners:
  name: Angular fissures
  snomed: 266429005
  common: Cracks at the corners of the mouth
  means: Sore splits where the lips meet.
  ask: "{Do you} have cracks at the corners of {your} mouth?"
  synonyms: [angular cheilitis, cheilosis, angular stomatitis, cracked corners of mouth,
    sore corners of mouth, fissures at angles of mouth, corners of mouth are dry and cracked]
white_mouth_patches:
  name: White oral patches
  common: White patches in the mouth
  means: White areas on the tongue or inside the cheeks.
  ask: "{Do you} have white patches inside {your} mouth?"
  synonyms: [white patches on tongue, white plaques in mouth, white spots in mouth, white plaques on tongue, white patches inside cheeks,
    white plaques on buccal mucosa, white plaques, white patch on buccal mucosa, creamy plaques, white coating in mouth, white lesions in mouth,
    white patches on palate, white patches on gums, white patch on tongue, white stuff in mouth, white lesions on tongue, oral white plaques,
    white film in mouth, mucous patches, creamy spots on the tongue, creamy patches in the mouth, white stuff inside cheeks, white stuff inside mouth,
    white stuff inside babys cheeks, white stuff inside babys mouth, looks like milk on the tongue, milky patches in the mouth,
    white coat inside the cheeks, white patch inside the cheek]
wipeable_mouth_patches:
  name: Removable white plaques
  common: Creamy patches that wipe off
  parent: white_mouth_patches
  means: Creamy patches that rub off and leave a red base.
  ask: "Do the white patches wipe off and leave a red area?"
  synonyms: [can be scraped off, scrape off, curd like plaques, oral thrush, creamy white patches, cottage cheese in mouth, easily scraped,
    patches wipe off, wipes away, rub off leaving, cottage cheese like patches, scraped away, milk curds in mouth, plaques easily removed,
    patches easily removed, can be wiped off, can be rubbed off, white coat scrapes off]
  background: rare
fixed_mouth_patch:
  name: Adherent white patch
  common: White patch that does not wipe off
  parent: white_mouth_patches
  means: A white patch in the mouth that cannot be rubbed away.
  ask: "Does the white patch stay when it is rubbed?"
  synonyms: [cannot be scraped off, does not scrape off, cant be wiped off, doesnt rub off, cannot be removed by scraping, does not wipe off,
    will not scrape off, will not come off, non removable white, cannot be rubbed off, cannot be wiped away, cannot be scraped away]
  background: rare
lacy_mouth_patches:
  name: Wickham striae
  common: Lacy white lines in the mouth
  parent: white_mouth_patches
  means: A fine white network inside the cheeks.
  ask: "Are there lacy white lines inside {your} cheeks?"
  synonyms: [wickhams striae, lacy white, white reticular lines, reticular white patches, lace like white lines, fine white lines, white lacy lines,
    white streaks on papules, fine white streaks, wickham, white reticular pattern, lacy white network, white network inside the cheeks,
    white lines inside the cheeks, white net pattern in the mouth, white web pattern in the mouth, white lace pattern in the mouth]
  background: rare
koplik_spots:
  name: Koplik spots
  common: Tiny white grains inside the cheeks
  means: Spots like grains of salt inside the cheeks.
  synonyms: [kopliks spots, bluish white spots on buccal mucosa, white spots on buccal mucosa, grains of salt on buccal mucosa,
    grains of salt inside the cheeks, white specks inside the cheeks, like salt grains in the mouth, white dots opposite the molars]
  background: rare
red_mouth_patch:
  name: Erythroplakia
  common: Red patch in the mouth
  is: [mouth redness]
  means: A red, velvety area inside the mouth.
  ask: "{Do you} have a red patch inside {your} mouth?"
  synonyms: [red patch on palate, red and white patch, erythematous oral mucosa, red velvety patch]
  background: rare
mouth_lump:
  name: Oral mass
  common: Lump in the mouth
  is: [mouth lump, tongue lump, lip lump]
  means: A lump on the lip or tongue or inside the mouth.
  ask: "{Do you} have a lump on {your} lip or inside {your} mouth?"
  synonyms: [tongue mass, growth in mouth, bump inside lip, bump on tongue, bump on roof of mouth, exophytic oral lesion, lump on the tongue,
    lump on the palate, rough growth in the mouth]
  background: rare
bluish_lip_cyst:
  name: Translucent oral cyst
  common: Soft, bluish bubble inside the lip
  parent: mouth_lump
  means: A soft, clear or bluish swelling inside the lip or under the tongue.
  ask: "Is it a soft, clear or bluish bubble?"
  synonyms: [bluish swelling on lower lip, clear bubble inside lip, bluish translucent swelling,
    bubble under tongue, bluish dome shaped swelling]
  background: rare
dry_mouth:
  name: Xerostomia
  common: Dry mouth
  is: [mouth dryness, tongue dryness]
  means: Too little saliva.
  ask: "Is {your} mouth dry?"
  synonyms: [cotton mouth, cottonmouth, no saliva, parched mouth, mouth feels dry, needs water to swallow dry food, sticky mouth, lack of saliva,
    oral dryness, need to sip water, needs water to swallow, tongue sticks to roof of mouth, cant swallow cracker without water,
    difficulty swallowing dry food, sips water constantly, reduced saliva, needs liquids to swallow, mouth feels like cotton, cottony mouth,
    keeps water by the bed, needs to drink to swallow, cannot eat dry food, tongue sticks to the palate, difficulty eating crackers,
    cottony feeling in the mouth, mouth like sandpaper, mouth like a desert, got no spit, got no saliva, mouth like the sahara, mouth like the desert,
    have no spit, mouth feels pasty, needs water to swallow crackers, needs sips to swallow dry food, tongue sticks to the roof of the mouth,
    food sticks to the palate, little saliva]
  background: occasional
  snomed: 87715008
sore_tongue:
  name: Glossodynia
  common: Sore tongue
  is: [tongue pain, tongue tenderness]
  implies: [mouth_pain]
  means: Pain in the tongue.
  ask: "Is {your} tongue sore?"
  synonyms: [painful tongue, tongue hurts, tender tongue, tongue soreness]
  snomed: 30731004
smooth_tongue:
  name: Glossitis
  common: Smooth, red tongue
  is: [tongue redness]
  means: A tongue that is smooth, shiny and red.
  ask: "Does {your} tongue look smooth and red?"
  synonyms: [atrophic glossitis, beefy red tongue, smooth tongue, glossy tongue, beefy tongue, magenta tongue,
    loss of papillae]
  background: rare
  snomed: 45534005
strawberry_tongue:
  name: Strawberry tongue
  common: Red, bumpy tongue like a strawberry
  means: A bright red tongue with raised dots.
  ask: "Is the tongue bright red and bumpy, like a strawberry?"
  synonyms: [raspberry tongue, prominent papillae, red bumpy tongue, tongue like a strawberry, bright red tongue, red swollen bumpy tongue,
    red tongue with bumps, tongue is bright red, red and bumpy tongue, tongue like a raspberry, tongue is red with bumps]
  background: rare
map_like_tongue:
  name: Migratory tongue patches
  common: Map-like patches on the tongue
  means: Smooth red patches with white edges that move from day to day.
  ask: "{Do you} have red patches on the tongue that change place?"
  synonyms: [map like tongue, patches on tongue that move, red patches with white borders,
    bald patches on tongue, map like pattern]
  background: rare
coated_tongue:
  name: Coated tongue
  means: A white, yellow or dark layer on the tongue.
  ask: "Is {your} tongue coated?"
  synonyms: [white tongue, furry tongue, white coating on tongue, furred tongue, yellow tongue, hairy tongue,
    black tongue]
  snomed: 80060002
tongue_swelling:
  name: Tongue swelling
  common: Swollen tongue
  is: [tongue swelling]
  means: A tongue that has swollen up.
  ask: "Is {your} tongue swollen?"
  synonyms: [tongue edema, tongue feels thick, tongue is swelling, tongue too big for mouth, lingual swelling,
    swollen lips and tongue]
  background: rare
large_tongue:
  name: Macroglossia
  common: Large tongue
  means: A tongue that has long been larger than normal.
  synonyms: [enlarged tongue, protruding tongue, big tongue, scalloped tongue, tongue sticks out, tongue protrudes]
  background: rare
loss_of_taste:
  name: Ageusia
  common: Loss of taste
  means: A weaker or absent sense of taste.
  ask: "{Have you} lost some or all of {your} sense of taste?"
  synonyms: [cant taste, hypogeusia, food has no taste, lost sense of taste, reduced taste, no sense of taste, food tastes bland,
    food has little flavor, food is tasteless, decreased taste, diminished sense of taste, poor sense of taste, food tastes of nothing, poor taste,
    taste is diminished, cannot taste food, loss of taste on one side of the tongue, food has no flavour, food has no flavor, tastes bland,
    food tastes like cardboard, tastes like cardboard, no taste in mouth, not getting any taste, sense of taste is gone]
  snomed: 36955009
bad_taste:
  name: Dysgeusia
  common: Bad or odd taste
  means: A foul, metallic or altered taste in the mouth.
  ask: "{Do you} have a bad or odd taste in {your} mouth?"
  synonyms: [metallic taste, bad taste in mouth, foul taste, altered taste, food tastes funny, taste disturbance, strange taste, taste of metal,
    nasty taste, horrible taste, unpleasant taste, funny taste, weird taste, change in taste, food tastes bad, bitter taste, food tastes odd,
    food tastes strange, food tastes different, things taste odd, salty taste, tastes like metal, tastes like pennies, everything tastes off,
    everything tastes gross, everything tastes wrong, mouth tastes gross, mouth tastes nasty, mouth tastes disgusting, things dont taste right,
    food dont taste right, awful aftertaste, meat tastes bad, food tastes wrong, everything tastes metallic]
  snomed: 271801002
ridged_tongue_patches:
  name: Ridged white patches on the sides of the tongue
  parent: white_mouth_patches
  means: White, corrugated patches along the edges of the tongue.
  ask: "Are the patches ridged, and along the sides of the tongue?"
  synonyms: [corrugated white plaques, white plaques on lateral tongue, white patches on sides of tongue,
    hairy white patches, corrugated patches on tongue]
  background: rare
bone_stuck_in_throat:
  name: Bone caught in the throat
  means: A sharp pricking in the throat that began while eating fish or meat.
  ask: "Did it start while eating something with small bones?"
  synonyms: [fish bone stuck, swallowed a fish bone, fishbone, chicken bone stuck in throat,
    bone stuck in throat]
  background: rare
mouth_itch_from_raw_fruit:
  name: Itchy mouth after raw fruit or vegetables
  implies: [itchy_throat]
  means: Itching or tingling of the mouth within minutes of eating raw fruit, vegetables or nuts.
  ask: "Does {your} mouth itch just after eating raw fruit or vegetables?"
  synonyms: [mouth itches after apples, itchy mouth after fruit, itchy throat after fruit,
    lips tingle after fruit, itchy mouth when eating melon, mouth itches after raw carrots]
  background: rare
