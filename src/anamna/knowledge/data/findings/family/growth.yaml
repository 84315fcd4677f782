delayed_puberty:
  name: Delayed puberty
  common: Late puberty
  means: The body changes of puberty have not begun by thirteen in a girl or fourteen in a boy.
  ask: "Is puberty late in starting?"
  synonyms: [not started puberty, absent secondary sexual characteristics, no breast development, lack of breast development, pubertal delay, hasnt hit puberty, voice hasnt broken, lack of secondary sexual characteristics, absent puberty, underdeveloped breasts, poor breast development, sexual infantilism, no signs of puberty, no pubic hair, absent breast development, lack of pubic hair, absent pubic hair, minimal breast development, not developed breasts, no secondary sexual characteristics, tanner stage 1, prepubertal appearance, has not entered puberty, lack of pubertal development]
  background: rare
  ages: 12-30
  snomed: 400003000
early_puberty:
  name: Early puberty
  common: Early signs of puberty
  means: Breasts, pubic hair or genital growth before eight in a girl or nine in a boy.
  ask: "{Do you} show early signs of puberty, such as breasts or pubic hair?"
  synonyms: [premature puberty, early breast development, premature thelarche, early pubic hair, breast budding, premature adrenarche,
    pubic hair development, sexual precocity, early menarche, breast buds, early sexual development, early growth spurt, early breast growth,
    premature breast development, started developing breasts, developing breasts too early, already developing breasts]
  background: rare
  ages: 0-10
ambiguous_genitalia:
  name: Ambiguous genitalia
  common: Genitals not clearly male or female
  means: The genitals do not look typical for a boy or a girl.
  synonyms: [atypical genitalia, clitoromegaly, enlarged clitoris, virilized genitalia, labioscrotal fusion]
  background: rare
failure_to_thrive:
  name: Failure to thrive
  common: Not gaining weight
  noun: poor weight gain
  means: A child gains much less weight than expected.
  ask: "{Are you} gaining less weight than expected?"
  synonyms: [poor weight gain, faltering growth, ftt, not putting on weight, dropping centiles, falling off the growth curve, weight faltering,
    not thriving, inadequate weight gain, failure to gain weight, weight below the third percentile, small for age, slow weight gain,
    poor weight increase, not gained weight, hasnt gained weight, not gaining enough weight, underweight for age, fallen off the growth chart,
    dropping percentiles, crossing centiles, weight has plateaued, below birth weight, not regained birth weight, difficulty gaining weight,
    low weight for age, isnt gaining weight, gaining weight slowly, gaining weight poorly, fails to gain weight, poor growth and weight gain,
    little weight gain, not growing well, weight is not increasing, weight is low for age, dropped off her growth curve, fell off his growth curve,
    fell off the growth chart, not back to birth weight, still at birth weight, falling off the growth chart, baby hardly gaining weight,
    baby barely gaining weight, dropped two centiles]
  ages: 0-17
  snomed: 54840006
short_stature:
  name: Short stature
  common: Much shorter than others
  means: Height well below that of others of the same age.
  ask: "{Are you} much shorter than others of the same age?"
  synonyms: [poor growth, growth failure, stunted growth, growth retardation, short for age, shortest in the class, not growing, growth delay,
    height below the third percentile, decreased growth velocity, dwarfism, delayed growth, shorter than peers, shorter than classmates, short height,
    smallest in the class, height below the 5th percentile, slowed growth, short for her age, poor linear growth, shorter than other children,
    child has stopped growing, slow growth in height]
tall_stature:
  name: Tall stature
  common: Unusually tall
  means: Height well above that of others of the same age.
  ask: "{Are you} unusually tall, with long arms and legs?"
  synonyms: [tall for age, very tall, tall and thin, long limbs, marfanoid habitus, eunuchoid habitus, arm span exceeds height, long arms and legs,
    long extremities, tall and slender, taller than peers, long arms, increased arm span, tall build, taller than classmates, lanky,
    disproportionately long legs, tall man, tall for his age]
  background: rare
  snomed: 83077003
developmental_delay:
  name: Developmental delay
  common: Late to reach milestones
  noun: delay
  means: A child learns to sit, walk, talk or play later than expected.
  ask: "{Have you} been late to reach milestones such as sitting, walking or talking?"
  synonyms: [delayed milestones, global developmental delay, not meeting milestones, behind in development, delayed development, missed milestones, psychomotor delay, developmentally delayed, delayed developmental milestones, late milestones, slow to develop, slow development, behind on milestones, delay in milestones, not reaching milestones, behind other children]
  background: rare
  snomed: 248290002
motor_delay:
  name: Motor delay
  common: Late to sit or walk
  noun: delay
  parent: developmental_delay
  means: A child is late to roll, sit, crawl or walk.
  ask: "{Were you} late to sit, crawl or walk?"
  synonyms: [delayed walking, not walking yet, not sitting up yet, late walker, gross motor delay, delayed motor milestones, not crawling,
    cannot sit unsupported, unable to sit without support, not rolling over, delayed motor development, walked late, sat late, late to walk,
    started walking late, not yet walking, cannot sit yet, not able to sit unsupported, does not walk yet, delay in walking, not pulling to stand,
    not yet sitting, does not roll over, not walking independently, unable to walk independently yet, late to sit, late sitting, late walking,
    slow to walk, cannot sit without support, does not sit without support]
  background: rare
speech_delay:
  name: Speech delay
  common: Late to talk
  noun: delay
  parent: developmental_delay
  means: A child uses fewer words than expected for their age.
  ask: "{Were you} late to start talking?"
  synonyms: [language delay, not talking yet, late talker, delayed speech, delayed language, only says a few words, not babbling, no words yet,
    limited vocabulary, delayed language development, does not speak in sentences, talked late, not yet talking, few words, not speaking yet,
    speech is delayed, not putting words together, no two word phrases, does not talk yet, delay in speech, nonverbal child, speech is behind,
    has only a few words, late speech, late to speak, slow to talk, started talking late, speech was late, not saying any words yet,
    still says only single words]
  snomed: 229721007
developmental_regression:
  name: Developmental regression
  common: Losing skills
  means: A child loses skills that they had learnt.
  ask: "{Have you} lost skills that {you} had already learnt?"
  synonyms: [loss of milestones, loss of skills, regression of milestones, lost words, loss of acquired skills, language regression,
    loss of motor skills, going backwards in development, no longer able to sit, motor regression, loss of developmental milestones, lost skills,
    lost milestones, losing words, stopped smiling, stopped babbling, stopped rolling, stopped crawling, loss of previously acquired,
    no longer says words, skills regression, lost the ability to sit, lost speech, stopped saying words, no longer uses words, no longer holds toys,
    no longer speaks words, losing milestones, developmental decline, has stopped saying words, child stopped talking, toddler stopped talking,
    lost words she had, lost words he had, stopped using her hands, lost skills she had, lost skills he had]
  background: rare
  ages: 0-17
learning_difficulty:
  name: Learning difficulty
  means: Lasting trouble learning and understanding compared with others of the same age.
  ask: "{Do you} have a learning difficulty?"
  synonyms: [intellectual disability, learning disability, mental retardation, low iq, slow learner, special education, learning problems,
    intellectual impairment, cognitive delay, learning difficulties, intellectually disabled, mental handicap, special needs class,
    below average intelligence, slow at school, slow learning, needs special class]
large_head:
  name: Macrocephaly
  common: Unusually large head
  means: The head is larger, or growing faster, than expected.
  ask: "Is {your} head unusually large or growing fast?"
  synonyms: [big head, increasing head circumference, enlarging head, large head, head growing too fast, enlarged head, rapid head growth,
    frontal bossing, head is getting bigger, head circumference above the 97th percentile, increased head circumference, rapidly growing head,
    head is growing too quickly, head growing rapidly, increasing head size, head looks big, head is growing too fast, head crossing centiles,
    head looks too big for the body]
  background: rare
  ages: 0-17
  snomed: 19410003
small_head:
  name: Microcephaly
  common: Unusually small head
  means: The head is much smaller than expected.
  synonyms: [small head, small head circumference, decelerating head growth, deceleration of head growth, microcephalic, slowing head growth, slow head growth, head circumference below the third percentile, decreased head circumference]
  background: rare
  snomed: 1829003
flat_head:
  name: Flattened head
  common: Flat patch on the head
  means: One side or the back of a baby's head is flat.
  ask: "Is one side or the back of {your} head flattened?"
  synonyms: [flat spot on head, misshapen head, flat head, occipital flattening, abnormal head shape, lopsided head]
  background: rare
  ages: 0-3
dysmorphic_features:
  name: Dysmorphic features
  common: Unusual facial features
  means: Features of the face or body that suggest a condition present from birth.
  synonyms: [dysmorphic facies, facial dysmorphism, low set ears, micrognathia, hypertelorism, abnormal facies, small jaw, epicanthal folds,
    epicanthic folds, flat face]
  background: rare
upslanting_eyes:
  name: Upslanting eyes with flat face
  parent: dysmorphic_features
  means: Eyes that slant upwards in a flat face with a small nose.
  synonyms: [upslanting palpebral fissures, flat facial profile, flat nasal bridge, brushfield spots, upward slanting eyes, flat facies, upslanted palpebral fissures, slanted eyes, upslanting palpebral fissure, upward slanting palpebral fissures, flattened nasal bridge, flattened face, flat facial features]
  background: rare
single_palmar_crease:
  name: Single palmar crease
  parent: dysmorphic_features
  means: One crease runs right across the palm.
  synonyms: [simian crease, transverse palmar crease, sandal gap, single transverse palmar crease]
  background: rare
webbed_neck:
  name: Webbed neck
  parent: dysmorphic_features
  means: Extra folds of skin run from the neck to the shoulders.
  synonyms: [neck webbing, low posterior hairline, pterygium colli, broad neck, low hairline, webbing of the neck, wide neck, short webbed neck, neck skin folds, redundant neck skin]
  background: rare
shield_chest:
  name: Shield chest
  parent: dysmorphic_features
  means: A broad chest with nipples set wide apart.
  synonyms: [widely spaced nipples, broad chest, wide spaced nipples, shield shaped chest, cubitus valgus]
  background: rare
long_face_large_ears:
  name: Long face with large ears
  parent: dysmorphic_features
  means: A long, narrow face with big ears and a prominent jaw.
  synonyms: [long narrow face, large ears, prominent ears, large protruding ears, elongated face, large everted ears, long face, protruding ears,
    big ears]
  background: rare
large_testes:
  name: Macro-orchidism
  common: Unusually large testicles
  means: Both testicles are much larger than expected, without pain.
  synonyms: [macroorchidism, large testes, enlarged testes, large testicles, macro orchidism]
  background: rare
  sex: male
smooth_philtrum:
  name: Smooth philtrum
  parent: dysmorphic_features
  means: The groove above the upper lip is flat and the lip is thin.
  synonyms: [thin upper lip, thin vermilion border, short palpebral fissures, flat philtrum, indistinct philtrum]
  background: rare
elfin_face:
  name: Elfin facies
  parent: dysmorphic_features
  means: A small upturned nose, full lips and a wide mouth.
  synonyms: [elfin face, elf like face, stellate iris, elfin features, elfin facial features]
  background: rare
overfriendliness:
  name: Overfriendliness
  common: Unusually friendly with strangers
  means: A child shows no reserve with strangers.
  synonyms: [overly friendly, cocktail party personality, hypersociable, very friendly with strangers, extreme friendliness]
  background: rare
cleft_palate:
  name: Cleft lip or palate
  snomed: 87979003
  means: A gap in the upper lip or roof of the mouth, present from birth.
  synonyms: [cleft palate, cleft lip, bifid uvula, submucous cleft]
  background: rare
short_limbs:
  name: Short limbs
  means: The arms and legs are short compared with the trunk.
  synonyms: [rhizomelic shortening, short arms and legs, disproportionate short stature, trident hands, shortened limbs, rhizomelia]
  background: rare
hand_wringing:
  name: Hand wringing
  common: Repeated hand wringing
  means: Constant wringing or washing movements of the hands in a child.
  synonyms: [stereotypic hand movements, loss of purposeful hand movements, wringing her hands, hand washing movements, hand stereotypies,
    wrings hands, loss of purposeful hand use, repetitive hand wringing, rubs hands together all day, stereotyped hand movements,
    washing movements of the hands]
  background: rare
frequent_laughter:
  name: Unprovoked laughter
  common: Frequent laughing for no reason
  means: A child laughs or smiles very often without cause.
  synonyms: [happy demeanor, happy demeanour, bouts of laughter, frequent smiling, paroxysms of laughter]
  background: rare
  ages: 0-17
musty_odour:
  name: Musty body odour
  means: The skin or urine smells musty or mousy.
  synonyms: [musty odor, mousy odor, mousy smell, musty smell, musty body odor, musty urine, mousy urine, musty smell of urine, smells musty,
    mouse like odor]
  background: rare
exaggerated_startle:
  name: Exaggerated startle
  common: Startles very easily at sounds
  means: An unusually strong jump at ordinary sounds.
  synonyms: [exaggerated startle response, increased startle, startles to noise, excessive startle reflex]
  background: rare
toe_walking:
  name: Toe walking
  common: Walking on tiptoe
  means: A child walks on the toes without putting the heels down.
  ask: "{Do you} usually walk on tiptoe?"
  synonyms: [walks on toes, tiptoe walking, walks on tiptoes, equinus gait, toe walks, stands on toes, walking on tip toes, toe walker]
  background: rare
  ages: 1-17
early_hand_preference:
  name: Early hand preference
  common: Using only one hand as a baby
  means: A baby favours one hand before the age of one.
  synonyms: [early handedness, only uses one hand, persistent fisting, persistent primitive reflexes, scissoring of the legs]
  background: rare
  ages: 0-2
gowers_sign:
  name: Gowers sign
  common: Climbing up the legs to stand
  means: A child pushes on their thighs with their hands to get up from the floor.
  ask: "{Do you} push on {your} thighs with {your} hands to get up from the floor?"
  synonyms: [gower sign, gowers maneuver, gowers manoeuvre, uses hands to stand up, walks hands up legs, uses arms to push himself up,
    uses hands to push off the floor, uses hands to push up from the floor, pushes on thighs to stand, uses hands to get up, hands on knees to stand,
    uses arms to rise from the floor, uses hands to rise, climbing up himself, pushes off thighs to stand, trouble getting off the floor,
    difficulty rising from the floor, climbs up his legs to stand, hands climb up his legs, climbs up his own legs,
    hands on knees to get off the floor]
  background: rare
large_calves:
  name: Calf pseudohypertrophy
  common: Unusually bulky calves
  means: Both calves look large although they are weak.
  synonyms: [enlarged calves, calf hypertrophy, large calves, pseudohypertrophy, bulky calves, prominent calves, big calves, calf enlargement,
    calves are enlarged, hypertrophied calves, thick calves]
  background: rare
