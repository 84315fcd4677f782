vision_change:
  name: Visual disturbance
  common: Change in vision
  means: Any new problem with sight.
  ask: "Has {your} sight changed?"
  synonyms: [vision changes, visual changes, vision problems, trouble seeing, difficulty seeing, eyesight problems, visual symptoms,
    something wrong with my vision, funny vision, visual problem, visual complaints, vision disturbance, sight problems, vision issues, altered vision,
    visual difficulty, eyesight changes, eyes gone funny, vision gone funny, eyesight gone funny, vision is not right, eyesight is not right]
  background: occasional
  snomed: 63102001
blurred_vision:
  name: Blurred vision
  ages: 2-
  parent: vision_change
  means: Things look fuzzy or out of focus.
  ask: "Is {your} sight blurred?"
  synonyms: [blurry vision, blurry, fuzzy vision, blurring of vision, decreased visual acuity, reduced visual acuity, poor vision, decreased vision,
    reduced vision, cant see clearly, eyesight getting worse, worsening vision, poor eyesight, visual impairment, blurriness, blur, blurred, blurring,
    blurred eyesight, blurred sight, deteriorating vision, failing eyesight, diminution of vision, impaired vision, out of focus,
    sight is getting worse, decline in vision, sight deteriorated, cant see well, cant see properly, unclear vision, frequent changes of glasses,
    vision is not as sharp, vision got dim, dimness of vision, sight has dimmed, vision has dimmed, new glasses do not help, not corrected by glasses,
    decreasing vision, decrease in vision, drop in vision, difficulty focusing the eyes, weak eyesight, vision is smeary, smeared vision,
    smudged vision, print blurs, eye became foggy, eyesight is getting worse, everything is fuzzy, everything looks fuzzy, eyes wont focus,
    things look hazy, words look smudged, eyesight has gotten worse, cant see straight, eyes go fuzzy, hard time seeing]
  background: occasional
  snomed: 111516008
cloudy_vision:
  name: Cloudy vision
  parent: blurred_vision
  means: Sight is misty, as through a dirty window.
  ask: "Is {your} sight misty or cloudy?"
  synonyms: [hazy vision, foggy vision, misty vision, film over my eye, like looking through fog, dim vision, clouding of vision, cloudy sight,
    hazy sight, misty sight, frosted glass, dirty window, dimming of vision, vision dimming, smoky vision, red haze, sees through a fog,
    as through a fog, looking through fog, dirty windscreen, dirty windshield, like looking through frosted glass, foggy sight]
  background: rare
  snomed: 246636008
blurred_near_vision:
  name: Blurred close vision
  common: Trouble seeing close up
  parent: blurred_vision
  means: Close things such as print are hard to see.
  ask: "Is it hard to see things close up?"
  synonyms: [difficulty reading, trouble reading small print, holding things at arms length, cant read fine print, cant see up close, trouble reading,
    cant read small print, holds books further away, needs brighter light to read, difficulty threading a needle, difficulty seeing close,
    difficulty focusing on near objects, difficulty with close work, close objects are blurry, needs a brighter lamp, needs more light to read,
    needs a magnifying glass, holds menus further away, holds the book further away, arms are not long enough, hold my phone far away to read,
    hold my phone farther away to read, hold my phone further away to read, hold my book far away to read, hold my book farther away to read,
    hold my book further away to read, hold my menu far away to read, hold my menu farther away to read, hold my menu further away to read,
    up close stuff is blurry, blurry up close]
blurred_distance_vision:
  name: Blurred distance vision
  common: Trouble seeing far away
  parent: blurred_vision
  means: Far things such as road signs are hard to see.
  ask: "Is it hard to see things far away?"
  synonyms: [cant see the board, cant read road signs, difficulty seeing distant objects, squinting to see, sits close to the tv, cant see far away,
    difficulty reading road signs, difficulty seeing the board, difficulty seeing far, distant objects are blurry, distance vision is blurred,
    difficulty seeing the blackboard, difficulty seeing the television, screws up the eyes to see, cannot see the whiteboard, squints at the board,
    sits at the front of the class to see, far objects are blurry, cannot make out the board, cannot read the whiteboard, screws up her eyes,
    cannot read road signs]
  snomed: 424348007
vision_loss:
  name: Loss of vision
  parent: vision_change
  means: Part or all of the sight is gone.
  ask: "{Have you} lost part or all of the sight in an eye?"
  synonyms: [vision loss, visual loss, blindness, gone blind, went blind, lost my sight, cant see out of one eye, cant see anything, loss of sight,
    cant see out of my left eye, cant see out of my right eye, monocular vision loss, counting fingers vision, light perception only, lost vision,
    blind in one eye, vision went black, lost sight in one eye, sight has gone, no vision in one eye, loss of eyesight, cant see from one eye,
    vision has gone dark, can hardly see, can barely see, eye went black, eye went completely black, eye went dark, sight has faded, sight is fading,
    losing sight, losing vision, can only see light, can only count fingers, can only see hand movements, total darkness in one eye,
    blackout of vision in one eye, only sees hand motion, sees only shadows, sees only light and dark, only sees hand waving,
    cant see to count fingers]
  background: rare
transient_vision_loss:
  name: Transient loss of vision
  common: Brief loss of sight
  parent: vision_loss
  means: Sight goes for seconds or minutes and then returns.
  ask: "Did {your} sight go for a short time and then come back?"
  synonyms: [amaurosis fugax, transient visual obscurations, temporary blindness, transient monocular blindness, temporary loss of vision,
    transient visual loss, transient vision loss, vision greys out, greying out of vision, vision blacks out for seconds, brief loss of vision,
    momentary loss of vision, visual obscurations, fleeting vision loss, episodes of vision loss, transient blindness, visual blackouts,
    vision goes black for seconds, vision greys out for seconds, vision dims for seconds, vision darkens briefly, brief blackouts of vision,
    vision went dark for minutes, lost vision for a few minutes, blind for a few minutes, vision faded to black and came back,
    vision went and came back, lost vision and it returned, vision loss that resolved, temporary monocular vision loss,
    vision faded to black for minutes, vision blinks off, sight goes for a few seconds]
  background: rare
  snomed: 36994005
curtain_over_vision:
  name: Curtain over the vision
  parent: vision_loss
  means: A dark shadow moves across the sight of one eye.
  ask: "Is a dark curtain or shadow covering part of {your} sight?"
  synonyms: [curtain coming down, shadow over my vision, shade coming down, dark curtain, veil over my eye, curtain over my eye, shadow in my vision,
    like a curtain, dark shadow in my eye, shadow at the side of my eye, dark shadow at the side, shadow across my vision, shadow in the visual field,
    curtain across, curtain falling, curtain descending, black curtain, dark veil, veil across my vision, shade over my eye,
    shadow in the corner of my eye, curtain like, shadow in vision, shadow across vision, like a veil, dark shadow spreading,
    shadow spreading from below, shadow moving across the eye, grey curtain, shade pulled over, like a shade, curtain drawn over the eye,
    blind being pulled down, dark area spreading across the vision, shutter coming down, shadow coming in from the side of my eye, grey shadow rising,
    shadow rising from below, shadow spreading across the vision, veil over the eye, black wall in vision, dark shape spreading across vision,
    shadow rising in vision, shadow growing in vision, shadow creeping across vision, dark half moon in vision]
  background: rare
central_vision_loss:
  name: Central scotoma
  common: Blank patch in the centre of vision
  parent: vision_change
  means: A dark or blurred patch wherever one looks.
  ask: "Is there a dark or blurred patch in the centre of {your} sight?"
  synonyms: [central vision loss, loss of central vision, blind spot, scotoma, dark spot in the center of vision, difficulty recognizing faces,
    blurred central vision, dark patch in the centre, dark patch in the center, blurry spot in the middle, central blur, cant recognise faces,
    difficulty recognising faces, black spot in the centre of my vision, smudge in my vision, missing patch in vision, grey spot in my vision,
    central visual loss, dark spot in center of vision, trouble recognising faces, center of vision is blurry, centre of vision blurred,
    smudge in the middle of sight, blur in the centre of vision, dark area in the middle of vision, cannot see what he looks at directly,
    cannot see faces, letters go missing when reading, words disappear when reading, grey patch in the centre of vision,
    has to look to the side to see, central dark spot, central shadow, letters go missing, missing letters when reading, no longer recognises faces,
    cannot make out faces, grey smudge in the centre, dimming in the centre, middle of the picture is missing, sees around the edges only,
    faces are blank in the middle, smudge in centre of vision, blur in the middle of vision]
  background: rare
peripheral_vision_loss:
  name: Peripheral visual field loss
  common: Loss of side vision
  parent: vision_change
  means: Things off to the side are not seen.
  ask: "{Have you} lost {your} side vision?"
  synonyms: [tunnel vision, loss of peripheral vision, peripheral vision loss, visual field defect, bumping into things, constricted visual fields,
    visual field loss, decreased peripheral vision, bumps into door frames, bumps into objects, bumps into furniture, narrowing of the visual field,
    poor side vision, reduced side vision, edges of vision missing, field loss, peripheral visual loss, bumps into things, bumping into objects,
    narrowing of vision, vision like tunnel, narrowing of visual field, part of the view is missing, outer part of vision is missing,
    fails to notice cars coming from the side, misses things at the side, cannot see to the side, looking through a tube,
    part of the visual field is missing, misses steps and kerbs, loss of the upper half of vision, loss of the lower half of vision,
    patchy blind areas, patchy loss of vision, blind patches, part of the vision is missing, did not see coming from the side,
    cannot see the top half, cannot see the bottom half, upper half of vision is missing, does not see people beside]
  background: rare
hemianopia:
  name: Homonymous hemianopia
  common: Loss of half the field of vision
  parent: peripheral_vision_loss
  implies: [vision_loss]
  means: The same half of the view is lost in both eyes.
  ask: "Is one half of {your} view missing in both eyes?"
  synonyms: [hemianopia, hemianopsia, homonymous hemianopsia, half my vision is gone, quadrantanopia, field cut, cannot see anything to his left,
    cannot see anything to his right, cannot see anything to her left, cannot see anything to her right, loss of the left half of vision,
    loss of the right half of vision, left visual field loss, right visual field loss]
  background: rare
  snomed: 34063005
bitemporal_hemianopia:
  name: Bitemporal hemianopia
  parent: peripheral_vision_loss
  means: The outer half of the view is lost in each eye.
  synonyms: [bitemporal hemianopsia, loss of temporal visual fields, bitemporal visual field defect]
  background: rare
  snomed: 61917005
double_vision:
  name: Diplopia
  ages: 2-
  common: Double vision
  parent: vision_change
  means: Seeing two of one thing.
  ask: "{Are you} seeing double?"
  synonyms: [seeing double, seeing two of everything, doubled vision, horizontal diplopia, vertical diplopia, ghost image, ghosting of images,
    sees two images, images side by side, overlapping images, saw double, sees two of everything, things look doubled, things look double,
    letters look doubled, words look doubled, road lines double]
  background: rare
  snomed: 24982008
distorted_vision:
  name: Metamorphopsia
  common: Straight lines look wavy
  parent: vision_change
  means: Straight lines look bent or wavy.
  ask: "Do straight lines look wavy or bent?"
  synonyms: [distorted vision, wavy lines, lines appear wavy, lines look bent, visual distortion, micropsia, abnormal amsler grid, lines look crooked,
    lines appear distorted, objects look distorted, door frames look wavy, warped vision, objects look smaller, distortion of vision,
    door frames look bent, straight lines appear bent, straight lines look curved, tiles look wavy, blinds look wavy, letters look distorted,
    faces look distorted, lines are kinked, lines look pinched, lines look broken, blurring and distortion, distortion in the eye,
    distortion of images, distorted images, blinds look bent, grid is warped, lines are warped, rippling vision, lamp posts look bent,
    window frames look bent, lines of print are wavy, crossword grid is bent]
  background: rare
  noun: distortion
floaters:
  name: Floaters
  parent: vision_change
  means: Specks or threads that drift across the view.
  ask: "{Do you} see new specks or cobwebs drifting in {your} sight?"
  synonyms: [black spots in my vision, cobwebs in my vision, floating spots, specks in my vision, eye floaters, black dots in my vision,
    shower of floaters, black specks, floating specks, dark specks, floating dots, cobwebs, spots before the eyes, squiggly lines,
    dark spots in my vision, floating shapes, threads in my vision, flies in my vision, black dots in eye, dark spots floating, many black dots,
    floating dark spots, dark strings floating, strings in the vision, spots floating, things floating in the eye, floating threads,
    swatting at flies that were not there, flies in front of the eye, cobwebs in the vision, seeing spots in my vision, seeing black spots,
    seeing dark spots, spots in the vision, shower of soot, blob drifts in front of the eye, specks drifting, black dots in vision,
    black bits drifting in my vision, black bits floating in my vision, black specks drifting in my vision, black specks floating in my vision,
    black bits drifting about, squiggly things in my eye, squiggly things in my vision, soot in the vision, pepper in the vision, tadpoles in vision,
    spider web in the eye, ring floating in the eye, gnats in the vision]
  snomed: 162278001
flashes:
  name: Photopsia
  common: Flashes of light
  parent: vision_change
  means: Brief flashes or sparks that are not really there.
  ask: "{Do you} see flashes of light?"
  synonyms: [flashing lights, light flashes, seeing flashes, lightning streaks, sparks in my vision, seeing stars, floaters and flashes,
    flashes or floaters, flashes in my eye, flashes in my vision, flickering lights, arcs of light, bright flashes, sparkles in my vision,
    flashing in the corner of my eye, sees streaks of light, saw sparks, seeing sparkles, lightning in the eye, camera flashes in the eye,
    flickers at the edge of vision, sparks in the corner of the eye, lightning at the side of vision]
  background: rare
  snomed: 56170001
visual_aura:
  name: Visual aura
  common: Zigzags or shimmering in the vision
  parent: vision_change
  means: Shimmering shapes that spread over minutes and then clear.
  ask: "{Do you} see zigzags or shimmering that spread and clear within an hour?"
  synonyms: [aura, zigzag lines, zig zag lines, scintillating scotoma, fortification spectra, shimmering lights, kaleidoscope vision, jagged lines,
    scintillations, zigzags, zig zags, shimmering, flickering crescent, sparkling lights, bright spots before the headache,
    flashing lights before the headache, visual symptoms before the headache, teichopsia, migraine aura, jagged crescent, shimmering spot,
    shimmering arc, expanding blind spot, zigzag pattern, heat haze in vision, sparkling zigzag, wavy lines before the headache,
    spots before the headache, blind spots before the headache, flickering zigzag, part of the page vanished, shimmering blind spot,
    jagged lines in vision, sparkling lights before the headache, sparkly lines, shimmery lines, shimmery lights]
  background: rare
halos:
  name: Haloes around lights
  parent: vision_change
  means: Rings are seen around lights.
  ask: "{Do you} see rings or haloes around lights?"
  synonyms: [halos, halos around lights, rings around lights, rainbow rings, coloured haloes, haloes, circles around lights, rainbows around lights,
    rings round lights, colored rings, rainbows round lamps, rings round street lamps, rings around headlights, coloured circles round lamps]
  background: rare
glare:
  name: Glare
  parent: vision_change
  means: Bright lights dazzle and wash out the view.
  ask: "{Are you} dazzled by headlights or bright sun?"
  synonyms: [dazzled by headlights, glare from headlights, starbursts, difficulty driving at night, trouble driving at night, dazzled,
    stopped driving at night, difficulty with night driving, bothered by headlights, oncoming headlights, headlights dazzle, due to headlights,
    dazzled by sunlight, vision worse in bright sunshine, vision worse in bright light, gave up driving at night, avoids driving at night,
    lights scatter, sensitivity to glare, blinded by headlights, given up night driving, because of the headlights, dazzled by oncoming]
  background: rare
night_blindness:
  name: Night blindness
  parent: vision_change
  means: Poor sight in dim light.
  ask: "Is it unusually hard to see in dim light?"
  synonyms: [nyctalopia, poor night vision, cant see in the dark, difficulty seeing at night, trouble seeing in dim light, difficulty in dim light,
    poor vision at dusk, difficulty seeing at dusk, slow to adapt to the dark, bumps into things in the dark, slow adjustment to the dark,
    slow dark adaptation, cannot find his seat in the cinema, cannot see after dusk, blind in dim places, stumbles at dusk]
  background: rare
  snomed: 65194006
colour_vision_loss:
  name: Dyschromatopsia
  common: Colours look faded
  parent: vision_change
  means: Colours look washed out or are hard to tell apart.
  ask: "Do colours look washed out?"
  synonyms: [colors look washed out, red desaturation, impaired color vision, loss of colour vision, decreased color vision, faded colours,
    color desaturation, colors look dull, red looks washed out, colours are dull, colours less bright, colours look yellow,
    difficulty distinguishing colors, altered colour vision, colours less vivid, colors washed out, colours washed out, everything looks yellow,
    yellow vision, yellow tinge to vision, yellow green vision, red things look pale, red looks pale, red looks faded, colours appear dim,
    colours look grey, colours appear less bright, difficulty seeing colours, colours seem darker, change in colour perception, reduced colour vision]
  background: rare
  noun: fading of colours
photophobia:
  name: Photophobia
  common: Sensitivity to light
  means: Light hurts or bothers the eyes.
  ask: "Does light hurt or bother {your} eyes?"
  synonyms: [light sensitivity, sensitive to light, light hurts my eyes, cant stand bright light, lie in a dark room, light makes it worse,
    photophobic, dark quiet room, bothered by light, sensitivity to bright light, light bothers, light hurts, worse with bright light,
    aggravated by light, light intolerance, cant tolerate light, dark room, darkened room, avoids bright light, shields eyes from the light,
    aversion to light, discomfort in bright light, pain in bright light, lights are too bright, dislike of bright lights, curtains drawn,
    dislikes light, avoids light, wants the lights off, keeps the lights off, prefers the dark, lights turned off, light aggravates,
    cannot bear light, cannot look at light, squints in the light, wears sunglasses indoors, intolerant of light, bright lights worsen, light worsens,
    lying in the dark, eyes hurt in sunlight, light is killing my eyes, shields his eyes, pain when light shines, covers her eyes from the light,
    wear sunglasses indoors, wear sunglasses inside, need sunglasses indoors, need sunglasses inside, sun kills my eyes, light kills my eyes,
    screens are too bright for me, lights are too bright for me, cant open eye in light, turns away from light, hides from the light,
    eye closes in bright light]
  snomed: 409668002
eye_strain:
  name: Eye strain
  means: Tired, aching eyes after reading or screens.
  ask: "Do {your} eyes tire or ache after reading or screens?"
  synonyms: [asthenopia, tired eyes, eyestrain, eye fatigue, strained eyes, eyes get tired, eyes ache after reading, eyes ache after screens]
  is: [eye heaviness]
  snomed: 70323002
nystagmus:
  name: Nystagmus
  common: Flickering eye movements
  means: The eyes jerk to and fro by themselves.
  synonyms: [eyes jerking, eyes flicking, eyes darting side to side, horizontal nystagmus, vertical nystagmus, rotatory nystagmus, oscillopsia,
    jerky eyes, eyes jerk]
  background: rare
  snomed: 563001
ophthalmoplegia:
  name: Ophthalmoplegia
  means: An eye cannot move fully in every direction.
  synonyms: [restricted eye movements, limited eye movement, gaze palsy, sixth nerve palsy, abducens palsy, lateral rectus palsy,
    internuclear ophthalmoplegia, impaired extraocular movements, cant move my eye, eye down and out, oculomotor palsy, ophthalmoparesis,
    difficulty moving the eye, eye movement restriction, cant abduct the eye, cant look sideways, paralysis of eye movements, eye does not move fully,
    eye will not look up]
  background: rare
vertical_gaze_palsy:
  name: Vertical gaze palsy
  parent: ophthalmoplegia
  means: The eyes cannot look up or down.
  synonyms: [difficulty looking down, impaired downgaze, supranuclear gaze palsy, limited vertical gaze, impaired upward gaze,
    cannot look at his plate, trouble looking down, eyes do not move down]
  background: rare
squint:
  name: Strabismus
  common: Eye that turns in or out
  means: The eyes do not point the same way.
  ask: "Does one of {your} eyes turn in or out?"
  synonyms: [crossed eyes, cross eyed, lazy eye, wandering eye, esotropia, exotropia, misaligned eyes, eye turns inward, eye drifts outward,
    new squint, squint appeared, developed a squint, has a squint, convergent squint, divergent squint, eye turns in, eye turns out,
    eye turning inward, eye deviates, deviation of the eye inward, eyes not aligned, eyes point in different directions, eye turning in,
    eye drifts toward the nose, eye wanders, eye drifts inward]
  background: rare
  snomed: 22066006
abnormal_pupil:
  name: Abnormal pupil
  common: Unequal or odd pupils
  means: The black centre of an eye has an odd size or shape.
  ask: "Are {your} pupils different sizes or an odd shape?"
  synonyms: [anisocoria, unequal pupils, irregular pupil, one pupil bigger, sluggish pupil, misshapen pupil, teardrop pupil,
    pupils do not react to light, poorly reactive pupil, distorted pupil, argyll robertson pupil, pupils different sizes, one pupil is smaller,
    pupil is not round, pupil has an odd shape, keyhole pupil]
  background: rare
fixed_dilated_pupil:
  name: Fixed dilated pupil
  parent: abnormal_pupil
  means: One pupil is wide and does not shrink in light.
  synonyms: [blown pupil, mid dilated pupil, fixed pupil, nonreactive pupil, unreactive pupil, fixed mid dilated pupil, pupil is fixed and dilated,
    semi dilated pupil, pupil does not react, pupil does not shrink]
  background: rare
afferent_pupil_defect:
  name: Relative afferent pupillary defect
  parent: abnormal_pupil
  means: A pupil reacts poorly because its eye senses less light.
  synonyms: [rapd, afferent pupillary defect, marcus gunn pupil]
  background: rare
  snomed: 232121005
dilated_pupils:
  name: Mydriasis
  common: Wide pupils
  means: Both pupils are unusually large.
  ask: "Are {your} pupils unusually large?"
  synonyms: [dilated pupils, large pupils, huge pupils, pupils are dilated, pupillary dilation]
  background: rare
pinpoint_pupils:
  name: Miosis
  snomed: 301939004
  common: Tiny pupils
  means: The pupils are unusually small.
  ask: "Are {your} pupils tiny, like pinpoints?"
  synonyms: [pinpoint pupils, constricted pupils, small pupils, miotic pupils, pupils are pinpoint, pupillary constriction]
  background: rare
papilloedema:
  name: Papilloedema
  means: The optic nerve head is swollen at the back of the eye.
  synonyms: [papilledema, optic disc swelling, swollen optic disc, blurred disc margins, optic disc edema]
  background: rare
  snomed: 423341008
optic_disc_cupping:
  name: Optic disc cupping
  means: The optic nerve head is hollowed out.
  synonyms: [increased cup to disc ratio, cupped disc, enlarged optic cup, cupping of the optic disc]
  background: rare
raised_eye_pressure:
  name: Raised intraocular pressure
  means: The pressure inside the eye is high.
  synonyms: [elevated intraocular pressure, high eye pressure, increased intraocular pressure, eye feels hard, rock hard eye, firm globe,
    hard eyeball, eye is hard, stony hard eye, raised iop, air puff test was high, puff test high, eye pressure was high, eye pressure was raised,
    optician found high pressure]
  background: rare
  snomed: 112222000
retinal_haemorrhages:
  name: Retinal haemorrhages
  means: Bleeding is seen at the back of the eye.
  synonyms: [retinal hemorrhages, flame hemorrhages, dot and blot hemorrhages, cotton wool spots, microaneurysms, hard exudates, blood and thunder fundus]
  background: rare
  snomed: 28998008
cherry_red_spot:
  name: Cherry-red spot
  means: The back of the eye is pale with a red centre.
  synonyms: [cherry red macula, pale retina, retinal whitening]
  background: rare
drusen:
  name: Drusen
  means: Yellow deposits are seen at the back of the eye.
  synonyms: [macular drusen, yellow deposits in the macula, geographic atrophy]
  background: rare
  snomed: 247154004
white_pupil:
  name: Leukocoria
  common: White or cloudy pupil
  means: The pupil looks white or grey instead of black.
  ask: "Does a pupil look white or cloudy?"
  synonyms: [white pupil, white reflex, absent red reflex, cloudy lens, lens opacity, white glow in the eye, cats eye reflex, diminished red reflex,
    leucocoria, milky pupil, grey pupil, opaque lens, clouding of the lens, pupil looks white in photos, white in flash photographs,
    white in photographs, white in photos, white spot in the pupil, white reflection in the eye, whitish reflex, whitish pupil, pupil looks white,
    pupil appears white, white pupillary reflex, glow in the pupil, pupil glows white in photos, white glow in photos, eye shines like a cats,
    white reflection in flash photos, one eye looks white in pictures]
  background: rare
