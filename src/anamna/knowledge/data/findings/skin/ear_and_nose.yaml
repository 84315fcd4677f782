ear_pain:
  name: Otalgia
  common: Earache
  is: [ear pain, ear tenderness, ear burning]
  means: Pain in or around the ear.
  ask: "{Do you} have an earache?"
  synonyms: [ear ache, sore ear, ear hurts, painful ear, throbbing ear, earaches, stabbing in ear, ear is throbbing, owie in ear]
  background: occasional
  snomed: 16001004
ear_pain_on_pulling:
  name: Tragal tenderness
  common: Ear hurts when pulled or pressed
  parent: ear_pain
  means: Pain when the outer ear is moved or pressed.
  ask: "Does it hurt to pull or press on the outer ear?"
  synonyms: [pain on moving the pinna, tragus tenderness, pain with traction on the auricle,
    hurts to touch ear, pain on manipulation of the pinna, pain when pulling earlobe, tender tragus,
    pain on pulling the ear, hurts when ear is tugged, hurts when ear is pulled, pressing the tragus,
    pain on tugging the ear, tragal pressure, pain on moving the ear, movement of the auricle,
    manipulation of the auricle, ear hurts when touched, ear tender to touch, traction of the pinna,
    pain when chewing or touching the ear, pain when earlobe is moved, pain when ear is moved,
    earlobe is moved, pinna is moved, pinna is pulled, earlobe is pulled]
ear_tugging:
  name: Ear tugging
  common: Pulling at the ear
  means: A young child keeps pulling or rubbing an ear.
  ask: "{Do you} keep pulling or rubbing an ear?"
  synonyms: [tugging at ear, pulling ear, rubbing ear, grabbing ear, holding ear, batting at ear, pulls on ear, picking at ear, clutching ear,
    fiddling with ear, touching ear, scratching at ear, hitting ear, tugs ear, batting at his ear, batting at the side of his head, rubbing his ear,
    grabbing her ear, digs finger in the ear]
  ages: 0-6
swelling_behind_ear:
  name: Mastoid swelling
  common: Red, tender swelling behind the ear
  means: Swelling or tenderness of the bone behind the ear.
  ask: "Is the bone behind the ear red, swollen or tender?"
  synonyms: [mastoid tenderness, postauricular swelling, swelling behind ear, redness behind ear, postauricular erythema, retroauricular swelling,
    tender behind the ear, tenderness over the mastoid, red behind ear, pain behind ear with swelling, boggy mastoid, mastoid erythema,
    postauricular tenderness, retroauricular erythema, loss of postauricular crease, boggy area behind the ear, red area behind the ear,
    bone behind the ear is tender, screams when touched behind the ear, sore bone behind the ear, lump behind the ear is red]
  background: rare
ear_pushed_forward:
  name: Protruding auricle
  common: Ear pushed forward
  implies: [swelling_behind_ear]
  means: One ear sticks out more than it used to.
  ask: "Is one ear sticking out more than usual?"
  synonyms: [ear sticking out, displaced pinna, protruding ear, auricle displaced, protrusion of the pinna, outward displacement of ear,
    ear pushed out, ear displaced forward, pinna pushed forward, ear is standing out, ear stands out more, one ear sticks out more,
    ear is pushed down and out]
  background: rare
outer_ear_swelling:
  name: Auricular inflammation
  common: Red or swollen outer ear
  is: [ear swelling, ear redness, ear warmth]
  means: Redness or swelling of the visible part of the ear.
  ask: "Is the outer ear red or swollen?"
  synonyms: [swollen pinna, red ear, auricular swelling, swollen earlobe, inflamed ear cartilage,
    auricular chondritis]
  background: rare
swollen_ear_canal:
  name: Ear canal oedema
  common: Swollen ear canal
  means: The passage into the ear is red and narrowed.
  synonyms: [edematous ear canal, erythematous ear canal, swollen external auditory canal, canal edema, debris in ear canal, inflamed ear canal,
    ear swollen shut, canal is swollen, red ear canal, narrow ear canal, canal is red, canal is narrowed, erythema of the external auditory canal,
    edema of the external auditory canal, macerated ear canal, canal is sore and swollen, swelling of the ear canal, ear canal feels swollen,
    ear feels swollen shut, canal is swollen shut, ear opening is swollen]
  background: rare
ear_canal_granulation:
  name: Ear canal granulation tissue
  common: Raw tissue in the ear canal
  means: Raw, fleshy tissue on the floor of the ear canal.
  synonyms: [granulation tissue in ear canal, granulation tissue in the external auditory canal,
    bone cartilage junction, aural polyp, granulation tissue in canal, granulation in ear,
    exposed bone in ear canal]
  background: rare
ear_discharge:
  name: Otorrhoea
  common: Fluid from the ear
  is: [ear discharge]
  means: Fluid or pus coming out of the ear.
  ask: "Is fluid or pus coming from the ear?"
  synonyms: [otorrhea, ear drainage, runny ear, pus from ear, leaking ear, draining ear, gunk coming out of ear, weeping ear, fluid from ear,
    liquid from ear, discharge in the canal, stuff coming out of ear, ear is running, fluid on pillow, pus on the pillow, discharge on the pillow,
    ear leaked, fluid draining from the ear, ear is wet, ear oozing, canal is weeping, aural discharge, ear runs, yellow stuff from ear,
    gunk from ear, stuff from ear, yellow stuff on the pillow from ear, fluid stained the pillow, water is coming from ear, crust at the ear opening]
  snomed: 65668001
smelly_ear_discharge:
  name: Foul otorrhoea
  common: Smelly fluid from the ear
  parent: ear_discharge
  means: Discharge from the ear that smells bad.
  ask: "Does the fluid from the ear smell bad?"
  synonyms: [foul smelling ear discharge, malodorous otorrhea, smelly ear, foul smelling otorrhea, offensive ear discharge, ear smells,
    foul ear drainage, foul ear discharge, fetid otorrhea, malodorous ear discharge, ear discharge smells, bad smell from ear,
    ear leaks foul smelling fluid, foul smelling fluid from the ear, smelly discharge from the ear, malodorous discharge from the ear,
    offensive discharge from the ear, foul smelling drainage from the ear, bad smelling ear discharge, ear stinks, stinking ear,
    ear discharge is smelly, ear smells like cheese, others notice the smell from the ear]
  background: rare
ear_bleeding:
  name: Bleeding from the ear
  is: [ear bleeding]
  implies: [ear_discharge]
  means: Blood coming out of the ear.
  ask: "Is blood coming from the ear?"
  synonyms: [otorrhagia, bloody ear discharge, blood in ear, bloody otorrhea, blood coming out of ear, blood from the ear]
  background: rare
  snomed: 26322001
itchy_ear:
  name: Itchy ear
  is: [ear itch]
  means: Itching inside the ear.
  ask: "Is the inside of {your} ear itchy?"
  synonyms: [ear itching, aural pruritus, itchy ear canal, ear pruritus]
  snomed: 699392007
ear_fullness:
  name: Aural fullness
  common: Blocked ear
  is: [ear pressure, ear heaviness]
  means: A feeling that the ear is full or plugged.
  ask: "Does {your} ear feel blocked or full?"
  synonyms: [ear fullness, plugged ear, clogged ear, fullness in ear, ear feels full, stuffy ear, ear congestion, ears wont pop, ear feels underwater,
    ear bunged up, ear feels bunged up, aural pressure, ear blockage, ears feel plugged, ear stopped up, ear stuffed up, cotton wool in ear,
    as if underwater, sounds underwater, canal feels blocked, plugged feeling in the ear, pressure in the ear, ear feels stopped up,
    heaviness in the ear, blocked sensation in the ear, ear feels clogged, sensation of fullness in the ear, feels like water in ear,
    ear is plugged, ear went dull, stuffed feeling in the ear, ear feels stuffed, like cotton in my ear, ears feel underwater,
    ear fills up, ear feels packed, ears have not popped, ears need to pop, cant pop my ears]
  background: occasional
  snomed: 103281005
ear_popping:
  name: Ear popping
  common: Popping or crackling in the ear
  is: [ear clicking]
  means: Popping or crackling heard on swallowing or yawning.
  ask: "Does {your} ear pop or crackle?"
  synonyms: [crackling in ear, ears pop, popping in ear, popping sound in ear, autophony,
    popping and crackling, crackling when swallowing, popping when swallowing, popping when yawning,
    own voice echoes, squelching in ear]
earwax:
  name: Visible earwax
  common: Wax in the ear
  means: A build-up of wax in the ear canal.
  ask: "{Do you} have a lot of wax in the ear?"
  synonyms: [earwax, ear wax, cerumen, wax buildup, waxy ears, wax plug, impacted wax, wax in canal,
    build up of wax, wax blocking ear, brown wax, wax in ear]
object_in_ear:
  name: Object in the ear
  snomed: 75441006
  means: Something is lodged in the ear canal.
  ask: "Could something be stuck in the ear?"
  synonyms: [something stuck in ear, bead in ear, bug in ear, insect in ear, put something in ear,
    cotton stuck in ear, something moving in ear, foreign body in ear, toy in ear, stuck something in ear,
    pushed something into ear, moth in ear]
  background: rare
ear_blisters:
  name: Auricular vesicles
  common: Blisters in or on the ear
  is: [ear blister, ear rash]
  implies: [blisters]
  means: Small blisters on the outer ear or in its canal.
  ask: "{Do you} have blisters or a rash in or on the ear?"
  synonyms: [vesicles in ear canal, vesicles on the pinna, vesicular rash on ear,
    vesicles in the external auditory canal, vesicles on auricle]
  background: rare
bulging_eardrum:
  name: Bulging eardrum
  common: Red, bulging eardrum
  means: An inflamed eardrum, seen with an ear scope.
  synonyms: [bulging tympanic membrane, erythematous tympanic membrane, red eardrum, bulging tm,
    tympanic membrane is bulging, inflamed eardrum, tympanic membrane erythema, eardrum is bulging,
    red tympanic membrane, injected tympanic membrane, hyperemic tympanic membrane,
    opaque tympanic membrane, bulging drum, loss of light reflex, pus behind eardrum]
  background: rare
fluid_behind_eardrum:
  name: Middle ear effusion
  common: Fluid behind the eardrum
  means: A dull or drawn-in eardrum with fluid behind it.
  synonyms: [retracted tympanic membrane, dull tympanic membrane, fluid in ear, immobile tympanic membrane,
    bubbles behind eardrum, retracted eardrum, flat tympanogram, air fluid level behind tympanic membrane,
    fluid behind tympanic membrane, dull eardrum, amber tympanic membrane,
    reduced mobility of tympanic membrane]
  background: rare
hole_in_eardrum:
  name: Eardrum perforation seen
  common: Hole in the eardrum
  means: A hole in the eardrum, seen with an ear scope.
  synonyms: [perforated tympanic membrane, tympanic membrane perforation,
    perforation of the tympanic membrane, central perforation]
  background: rare
  snomed: 60442001
white_mass_behind_eardrum:
  name: White mass at the eardrum
  means: A pearly mass or crust at the top of the eardrum.
  synonyms: [retraction pocket, attic crust, pearly white mass, keratin debris in ear,
    white mass behind tympanic membrane]
  background: rare
hearing_loss:
  name: Hearing loss
  common: Trouble hearing
  means: Hearing less well than before.
  ask: "{Do you} have trouble hearing?"
  synonyms: [deafness, hard of hearing, cant hear, muffled hearing, decreased hearing, reduced hearing, hearing impairment, going deaf,
    difficulty hearing, turns the tv up, hypoacusis, diminished hearing, deaf, hearing problems, poor hearing, bad hearing, impaired hearing,
    hears less, hearing is worse, hearing declining, dull hearing, hearing is down, hearing deteriorating, not hearing well, cant hear properly,
    sounds are muffled, everything is muffled, muffled sounds, muffled ear, hearing change, turns up the television, turns up the volume, tv too loud,
    struggles to hear, hearing deficit, hearing decline, hearing dropped, hearing went, blocked hearing, tv is loud, turns up tv, needs hearing aids,
    wears hearing aids, uses hearing aid, hears poorly, turns the television up loud, says what a lot, hearing has faded, hearing is fading,
    hearing has diminished, uses the other ear for the phone, does not respond when called, sits close to hear, cannot hear on the phone,
    hearing is dulled, hearing is not as good, raises the volume, dead ear, ear went dead, poorer hearing, holds the phone to the other ear,
    sounds like im underwater, turn the telly right up, turn the telly up loud, turn the tv right up, turn the tv up loud, does not hear well,
    asking people to repeat themselves, has the tv up loud, have to turn the tv up, people sound like theyre mumbling, dont hear so good,
    dont hear so well, cannot tell where sounds come from]
  background: occasional
  snomed: 15188001
sudden_hearing_loss:
  name: Sudden hearing loss
  follows_from: [hearing_loss.sudden]
  restates: [sudden]
  parent: hearing_loss
  means: Hearing that drops within three days.
  ask: "Did {your} hearing drop suddenly, within three days?"
  synonyms: [suddenly deaf, sudden deafness, woke up deaf, suddenly cant hear, lost hearing overnight, abrupt hearing loss, woke up unable to hear,
    woke unable to hear, hearing suddenly went, went deaf overnight, hearing dropped suddenly, acute hearing loss, woke up with hearing loss,
    hearing loss over a few hours, hearing loss came on suddenly, rapid hearing loss, hearing loss overnight, ear went dead suddenly,
    woke with a dead ear, hearing went with a pop]
  background: rare
  snomed: 79471008
fluctuating_hearing:
  name: Fluctuating hearing loss
  common: Hearing that comes and goes
  parent: hearing_loss
  means: Hearing that worsens in spells and then recovers.
  ask: "Does {your} hearing get worse in spells and then recover?"
  synonyms: [fluctuating hearing, low frequency hearing loss, intermittent hearing loss,
    hearing goes in and out, hearing varies, episodic hearing loss, fluctuant hearing loss,
    hearing returns between attacks]
  background: rare
trouble_hearing_in_noise:
  name: Poor speech discrimination
  common: Trouble following speech in noise
  parent: hearing_loss
  means: Finding talk hard to follow where there is background noise.
  ask: "Is it hard to follow talk in noisy places?"
  synonyms: [difficulty hearing in crowded rooms, people seem to mumble, high frequency hearing loss, cant follow conversations in restaurants,
    asks people to repeat, difficulty hearing in noisy environments, trouble with high pitched sounds, cant hear over background noise,
    struggles to follow conversation, difficulty following conversation, trouble understanding conversations, asks others to repeat, people mumble,
    background noise, cant hear in groups, cant hear the doorbell, hearing in crowded rooms, difficulty hearing womens voices,
    trouble hearing childrens voices, hears but cannot understand words, difficulty understanding speech in noise, trouble hearing at parties]
conductive_hearing_loss:
  name: Conductive hearing loss
  parent: hearing_loss
  means: Hearing loss because sound is not carried through the ear.
  synonyms: [bone conduction greater than air conduction, negative rinne, air bone gap, conductive deafness, hears better in noisy places, paracusis,
    hears better in noise, hears better in a noisy room]
  background: rare
  snomed: 44057004
sensorineural_hearing_loss:
  name: Sensorineural hearing loss
  parent: hearing_loss
  means: Hearing loss from the inner ear or its nerve.
  synonyms: [snhl, sensorineural deafness, nerve deafness, sensorineural]
  background: rare
  snomed: 60700002
tinnitus:
  name: Tinnitus
  ages: 2-
  common: Ringing in the ears
  means: Hearing a ringing or buzzing that has no outside source.
  ask: "{Do you} have ringing or buzzing in the ears?"
  synonyms: [ears ringing, buzzing in ear, roaring in ear, hissing in ear, noise in ear, humming in ear, high pitched sound in ear, ringing sound,
    ringing noise, buzzing noise, buzzing sound, hissing sound, roaring sound, roaring noise, whistling in ear, high pitched ringing,
    constant ringing, mild ringing, occasional ringing, hears ringing, hears buzzing, humming noise, with ringing, intermittent buzzing, ears ring,
    ear rings, ear buzzes, high pitched tone, high pitched whine, roaring like the ocean, seashell sound, sound of crickets, ear hums,
    ringing in the head, low pitched roaring, loud hiss, hiss in the ear, ears rang, ears wont stop buzzing, ears wont stop ringing, whine in my ears,
    roaring like a seashell, high pitched whistling, humming in the ear, humming in the ears, hear a high pitched noise, hear a high pitched tone,
    sound is coming in my ear, crickets in my head, crickets in my ears, cicadas in my head, cicadas in my ears, beeping no one else hears,
    ringing no one else hears, noise no one else hears, whistle in the ear, whistle in one ear, kettle sound in the ear, engine noise in the ear,
    ear roars, ear whistles]
  background: occasional
  snomed: 60862001
pulsatile_tinnitus:
  name: Pulsatile tinnitus
  common: Hearing the heartbeat in the ear
  parent: tinnitus
  means: A whooshing in the ear in time with the pulse.
  ask: "Is the noise in time with {your} heartbeat?"
  synonyms: [whooshing in ear, heartbeat in ear, pulsing in ear, pulse synchronous tinnitus, thumping in ear, whooshing sound, whooshing noise,
    hears own pulse, hears heartbeat, swishing in ear, noise in time with the pulse, sound in time with the heartbeat, rushing sound in the ears,
    rhythmic whooshing, hears blood rushing, whoosh in the ears, whooshes with the pulse, beating sound in the ear, hears the pulse on the pillow]
  background: rare
runny_nose:
  name: Rhinorrhoea
  common: Runny nose
  is: [nose discharge]
  means: Mucus running from the nose.
  ask: "{Do you} have a runny nose?"
  synonyms: [rhinorrhea, nasal discharge, coryza, snotty, sniffles, dripping nose, nose is running, streaming nose, snot, nasal drainage,
    coryzal symptoms, drippy nose, runny noses, nose drips, watery nose, mucus from nose, blowing nose a lot, sniffling, sniffly, nasal secretions,
    running nose, nostril runs, runny nostril, nose runs, nostril drips, nose pours, nose like a tap, nose like a faucet, water coming from nose,
    streaming cold, full of a cold, nose wont stop running, nose wont stop dripping, keep having to blow my nose, blowing my nose all day,
    constantly blowing my nose, box of tissues a day, box of kleenex a day]
  background: common
  snomed: 64531003
watery_nasal_discharge:
  name: Clear rhinorrhoea
  common: Clear, watery mucus from the nose
  parent: runny_nose
  means: Thin, clear fluid from the nose.
  ask: "Is the mucus clear and watery?"
  synonyms: [clear rhinorrhea, clear nasal discharge, watery rhinorrhea, watery nasal discharge, clear snot, nose running like a tap,
    clear nasal drainage, clear mucus from nose, thin nasal discharge, clear runny nose, clear nasal secretions, serous rhinorrhea,
    clear dripping nose, watery discharge from the nose, clear discharge from the nose, clear fluid dripping from the nose]
  background: occasional
thick_nasal_discharge:
  name: Purulent nasal discharge
  common: Thick yellow or green mucus from the nose
  parent: runny_nose
  means: Thick, coloured mucus from the nose.
  ask: "Is the mucus from {your} nose thick and yellow or green?"
  synonyms: [green snot, yellow snot, purulent rhinorrhea, green nasal discharge, yellow nasal discharge, mucopurulent nasal discharge,
    thick nasal discharge, blowing out green mucus, discolored nasal discharge, purulent nasal drainage, green nasal mucus, yellow nasal mucus,
    green mucus from nose, yellow mucus from nose, greenish nasal discharge, yellowish nasal discharge, thick snot, thick nasal mucus,
    purulent nasal secretions, pus from nose, colored nasal discharge, thick nasal secretions, purulent postnasal drip, pus in middle meatus,
    discoloured postnasal drainage, discoloured nasal mucus, thick yellow mucus from the nose, green discharge from the nose,
    yellow green nasal discharge, nasal congestion and purulent discharge, yellow nose discharge, thick discharge from both nostrils,
    thick discharge from the nose, green from the nose, thick green catarrh]
  background: occasional
smelly_nasal_discharge:
  name: Foul nasal discharge
  common: Smelly discharge from one nostril
  parent: runny_nose
  means: Bad-smelling mucus, usually from one side of the nose.
  ask: "Is there a smelly discharge from one nostril?"
  synonyms: [foul smelling nasal discharge, unilateral nasal discharge, bad smell from nose, malodorous nasal discharge, discharge from one nostril,
    unilateral purulent rhinorrhea, foul odor from nose, smelly snot, nose smells bad, fetid nasal discharge, one sided nasal discharge,
    nasal discharge from only one side, smelly nostril, nasal discharge from one nostril, foul discharge from nostril, smelly discharge from nose,
    foul smelling discharge from nose, stinking discharge from the nostril, offensive nasal discharge, foul discharge from one nostril]
  background: rare
nasal_congestion:
  name: Nasal congestion
  common: Blocked nose
  means: Difficulty breathing through the nose.
  ask: "Is {your} nose blocked or stuffy?"
  synonyms: [stuffy nose, congested, congestion, nasal obstruction, bunged up, stuffed up, cant breathe through nose, nasal blockage, nasal stuffiness,
    sinus congestion, clogged nose, blocked sinuses, nose is stuffed, nose is plugged, blocked up nose, difficulty breathing through nose,
    obstructed nose, head congestion, congested nose, stopped up nose, snuffly, snuffles, nose is choked, nose is jammed, head is clogged up,
    head is stuffed up, head is stopped up, nose is closed, cant get air through my nose, hard time breathing through my nose]
  background: common
  snomed: 68235000
one_blocked_nostril:
  name: Unilateral nasal obstruction
  common: One nostril always blocked
  parent: nasal_congestion
  means: A blockage that stays on the same side of the nose.
  ask: "Is the same nostril always blocked?"
  synonyms: [blocked nostril, one side of nose blocked, cant breathe through one nostril, unilateral nasal congestion, one sided nasal blockage,
    nostril obstruction, unilateral nasal blockage, cannot breathe through the right side, cannot breathe through the left side,
    cannot breathe through one side]
sneezing:
  name: Sneezing
  means: Sudden bursts of air through the nose.
  ask: "{Are you} sneezing a lot?"
  synonyms: [sneezes, sneezing fits, cant stop sneezing, sneezy, sternutation]
  background: occasional
  snomed: 76067001
itchy_nose:
  name: Nasal pruritus
  common: Itchy nose
  is: [nose itch]
  means: Itching inside the nose.
  ask: "Is {your} nose itchy?"
  synonyms: [nasal itching, allergic salute, rubbing nose, tickly nose, nasal crease, rubs nose, nose tickles, itching of the nose, nose and eyes itch,
    rubs the nose upward, pushes his nose up with his palm, rubs his nose upward]
postnasal_drip:
  name: Postnasal drip
  common: Mucus running down the throat
  means: Mucus that drains from the back of the nose into the throat.
  ask: "{Do you} feel mucus running down the back of {your} throat?"
  synonyms: [post nasal drip, catarrh, drainage down throat, mucus in throat, postnasal drainage, cobblestoning, phlegm in throat, sinus drainage,
    mucus dripping down throat, dripping down back of throat, drip in back of throat, post nasal discharge, postnasal discharge, post nasal drainage,
    mucus at back of throat, posterior nasal drainage, posterior rhinorrhea, secretions down throat, discharge dripping in throat,
    dripping down the throat, drip in the throat, snot running down the back of my throat, mucus running down the back of my throat,
    gunk running down the back of my throat, always swallowing mucus, mucus sliding down the back of my throat,
    snot sliding down the back of my throat, swallowing snot, drainage down my throat, drainage in my throat, bad tasting drip,
    foul drip in the throat, foul tasting drip]
  background: occasional
  snomed: 75803007
sinus_pain:
  name: Sinus pain
  ages: 2-
  common: Pain or pressure in the cheeks or forehead
  is: [sinus pain, sinus pressure, sinus tenderness, face pressure, cheek pressure]
  implies: [facial_pain]
  means: Pain or pressure around the nose, cheeks or forehead.
  ask: "{Do you} have pain or pressure around the nose, cheeks or forehead?"
  synonyms: [facial pressure, sinus headache, maxillary tenderness, facial fullness, maxillary sinus tenderness, frontal sinus tenderness,
    tender over the sinuses, maxillary pain, pain over cheekbones, pain under eyes, tenderness over cheeks, tender cheeks, maxillary pressure,
    frontal tenderness, paranasal pain, paranasal tenderness, face feels full, facial heaviness, sinus fullness, heaviness between the eyes,
    pressure over the cheek, pressure in the cheeks, pressure between the eyes, pressure around the nose, pain over the maxilla,
    fullness in the cheeks, pressure over the forehead and cheeks, pain at the bridge of the nose]
  background: occasional
worse_after_improving:
  name: Double sickening
  noun: relapse
  common: Worse again after starting to recover
  means: A cold that began to ease and then got worse.
  ask: "Did {you} start to get better and then get worse again?"
  synonyms: [double worsening, got better then worse, initially improved then worsened, worsening after initial improvement, second sickening,
    improved then got worse, improved then worsened, better then worse, initially got better, worse again after getting better,
    after initial improvement, seemed to be improving then got worse, was getting better but then worsened, began to improve but then,
    improving but then worsened, symptoms returned worse after improving, improved then came back, got better then came back,
    improved and then worsened, cold came back worse]
loss_of_smell:
  name: Anosmia
  ages: 2-
  common: Loss of smell
  means: A weaker or absent sense of smell.
  ask: "{Have you} lost some or all of {your} sense of smell?"
  synonyms: [cant smell, hyposmia, reduced sense of smell, no sense of smell, lost sense of smell, decreased sense of smell, loss of taste and smell,
    cant taste or smell, reduced smell, poor smell, poor sense of smell, impaired smell, smell loss, altered smell, olfactory dysfunction,
    olfactory loss, trouble smelling, cant smell anything, change in smell, smell is not coming, not getting any smell, can no longer smell,
    sense of smell is gone, cannot smell coffee, cannot smell perfume, cannot smell cooking]
  snomed: 44169009
nosebleed:
  name: Epistaxis
  common: Nosebleed
  is: [nose bleeding]
  means: Bleeding from the nose.
  ask: "{Have you} had a nosebleed?"
  synonyms: [nose bleed, bloody nose, blood from nose, blood when blowing nose, bloody nasal discharge, blood in snot, nose is bleeding,
    blood stained nasal discharge, blood tinged nasal discharge, bloody snot, nasal bleeding, blood in nasal mucus, nose bleeding, bleeding from nose,
    blood stained postnasal drip]
  snomed: 249366005
recurrent_nosebleeds:
  name: Recurrent epistaxis
  follows_from: [nosebleed.episodic]
  restates: [episodic]
  common: Frequent nosebleeds
  parent: nosebleed
  means: Nosebleeds that keep coming back.
  ask: "{Do you} get nosebleeds often?"
  synonyms: [recurrent nosebleeds, keep getting nosebleeds, repeated nosebleeds, frequent epistaxis, nosebleeds every day, recurring nosebleeds,
    several nosebleeds, nosebleeds keep coming back, episodes of epistaxis, frequent long nosebleeds, nosebleeds since childhood,
    nosebleeds since his teens, nosebleeds since her teens, nosebleeds every week]
  background: rare
unstoppable_nosebleed:
  name: Uncontrolled epistaxis
  common: Nosebleed that will not stop
  parent: nosebleed
  means: A nosebleed that goes on after 15 minutes of pinching the nose.
  ask: "Is the nose still bleeding after 15 minutes of firm pinching?"
  synonyms: [nosebleed wont stop, nose wont stop bleeding, cant stop the nosebleed, profuse epistaxis,
    heavy nosebleed, prolonged epistaxis, blood pouring from nose, nose still bleeding,
    nosebleed not stopping, nosebleed despite pressure, epistaxis despite pressure, nose gushing blood,
    nosebleed for an hour]
  background: rare
nasal_crusting:
  name: Nasal crusting
  common: Dry, crusty or sore nostrils
  is: [nose dryness, nose sore]
  means: Crusts or sores inside the nose.
  ask: "{Do you} have crusts or sores inside {your} nose?"
  synonyms: [scabs in nose, dry nose, nasal ulcers, crusty nostrils, nasal crusts, nasal ulceration, bloody nasal crusts, bloody crusts from nose,
    bloody crusts in the nose, blows scabs out of the nose, blows crusts out of the nose]
nose_pain:
  name: Nasal pain
  common: Painful nose
  is: [nose pain, nose tenderness, nose burning]
  means: Pain in or on the nose.
  ask: "Does {your} nose hurt?"
  synonyms: [sore nose, tender nose, sore nostril, tip of nose hurts]
  snomed: 225564006
nose_swelling:
  name: Nasal swelling
  common: Swollen nose
  is: [nose swelling]
  means: Swelling of the outside of the nose.
  ask: "Is {your} nose swollen?"
  synonyms: [puffy nose, swollen nostril, swollen nasal bridge, swollen tip of nose]
  background: rare
crooked_nose:
  name: Nasal deviation
  common: Crooked nose
  is: [nose deformity]
  means: A nose, or the wall inside it, that bends to one side.
  ask: "Does {your} nose look crooked?"
  synonyms: [bent nose, nasal deformity, septal deviation, nose is off center, septum is deviated]
  background: rare
  snomed: 249316004
saddle_nose:
  name: Saddle nose
  common: Sunken bridge of the nose
  means: A collapse of the bridge of the nose or a hole in the wall inside it.
  synonyms: [saddle nose deformity, septal perforation, collapsed nasal bridge, perforated nasal septum, bridge of nose has collapsed,
    sunken nasal bridge, nose has caved in, nasal bridge collapse, nose bridge has sunk, bridge of the nose has sunk,
    bridge of the nose has collapsed, bridge of the nose has caved in, dip in the bridge of the nose]
  background: rare
nasal_growth:
  name: Nasal mass
  common: Growth inside the nose
  means: A fleshy growth seen inside a nostril.
  synonyms: [polyps in nose, grape like masses in nose, polypoid nasal mass, pale mass in nasal cavity,
    mass in nasal cavity, glistening masses, masses in nostrils, grape like masses, polyps in nostrils,
    lump inside nose, growth in nostril, polypoid masses in nose]
  background: rare
pale_nasal_lining:
  name: Pale, boggy turbinates
  common: Pale, swollen lining of the nose
  means: A pale and puffy lining seen inside the nose.
  synonyms: [boggy turbinates, pale nasal mucosa, boggy nasal mucosa, swollen turbinates, pale turbinates, allergic shiners, bluish nasal mucosa,
    pale boggy mucosa, edematous nasal mucosa, swollen nasal mucosa, enlarged turbinates, turbinate hypertrophy, edematous turbinates,
    infraorbital darkening, dark circles under the eyes]
object_in_nose:
  name: Object in the nose
  snomed: 74699008
  means: Something is lodged in a nostril.
  ask: "Could something be stuck in the nose?"
  synonyms: [something stuck in nose, bead up nose, put something up nose, stuck up nose, pea in nostril, shoved up nose, foreign body in nose,
    pushed something up nose, bead in nostril, toy up nose, object in nostril, stuck in nostril, bead stuck up nostril, bead stuck up nose,
    pea stuck up nostril, pea stuck up nose, lego stuck up nostril, lego stuck up nose, tissue stuck up nostril, tissue stuck up nose,
    raisin stuck up nostril, raisin stuck up nose]
  background: rare
mouth_breathing:
  name: Mouth breathing
  means: Breathing through the mouth most of the time.
  ask: "{Do you} mostly breathe through {your} mouth?"
  synonyms: [mouth breather, breathes through mouth, sleeps with mouth open, adenoid facies, open mouth breathing, always has the mouth open]
  snomed: 77329001
nasal_voice:
  name: Hyponasal speech
  common: Blocked-nose voice
  means: A voice that sounds as if the nose were pinched.
  ask: "Does {your} voice sound as if the nose were pinched?"
  synonyms: [nasal voice, hyponasal voice, talks through nose, sounds nasal, voice turns nasal, voice becomes nasal, nasal twang,
    nasal quality to the voice, hypernasal voice, nasal intonation, nasal speech]
mould_in_ear:
  name: Fluffy debris in the ear canal
  means: White, grey or black matter like damp paper in the ear canal.
  synonyms: [fluffy debris, black specks in ear, fungal hyphae in ear, wet newspaper debris,
    black spores in ear, cotton like debris in ear]
  background: rare
black_patch_in_nose:
  name: Black patch in the nose or on the palate
  means: Dead, black tissue inside the nose or on the roof of the mouth.
  ask: "Is there a black patch inside {your} nose or on the roof of {your} mouth?"
  synonyms: [black eschar on palate, necrotic turbinates, black nasal discharge, nasal eschar,
    palatal necrosis, black crust in nose, necrotic lesion on palate, black turbinates,
    eschar on turbinate]
  background: rare
