headache:
  name: Headache
  ages: 2-
  means: Pain anywhere in the head.
  ask: "{Do you} have a headache?"
  synonyms: [cephalgia, cephalalgia, head ache, head is pounding, head is splitting, sore head, bad head, head pain, head throbbing,
    head is killing me, head feels like it will explode, banging headache, head hurts, pounding head, pain in the skull, hemicranial pain, hemicrania,
    pain on top of the head, vertex pain, parietal pain, cranial pain, have a migraine, having a migraine, got a migraine, migraine attack,
    heaviness in the head, head heaviness, pressure in the head, head discomfort, holocranial pain, holocephalic pain, pain on one side of the head,
    pain in half of the head, head is banging, head is bursting, head is thumping, hammering my skull, hammering in my head, head is about to split,
    head is about to explode, head is about to burst, with a banging head]
  background: common
  is: [head pain, head pressure, head heaviness]
  snomed: 25064002
thunderclap_headache:
  name: Thunderclap headache
  restates: [sudden]
  common: Sudden, worst-ever headache
  parent: headache
  means: An extreme headache that peaks within a minute or so.
  ask: "Did the headache come on in an instant, as the worst {you have} ever had?"
  synonyms: [worst headache of my life, worst headache ever, worst headache i have ever had, worst headache she has ever had,
    worst headache he has ever had, explosive headache, thunderclap, like being hit on the back of the head, something popped in my head,
    something burst in my head, worst headache, worst ever headache, worst pain in my head ever, headache hit me like a, headache like never before,
    most severe headache ever, most severe headache of life, headache peaked within seconds, like a blow to the head, explosion in my head,
    like being kicked in the head, instant headache, never had a headache like this, never had a headache this bad, headache maximal at onset,
    headache peaked within a minute, headache reached maximum intensity within seconds, as if hit on the back of the head, as if hit on the head,
    hit on the back of the head with a bat, as though hit on the head, struck on the back of the head with a hammer,
    headache reached its peak within seconds, most painful headache ever, worst head pain of life, headache unlike any before,
    abrupt excruciating headache, headache like a thunderbolt, headache like being hit with a hammer, clutched his head, headache during intercourse,
    headache at orgasm, as though she had been kicked in the head, like being hit with a bat, as if something burst in the head,
    something exploded in the head, headache came in one second]
  background: rare
  noun: headache
band_like_headache:
  name: Band-like headache
  common: Tight band around the head
  parent: headache
  means: A steady tightness around the whole head.
  ask: "Does it feel like a tight band around {your} head?"
  synonyms: [band around my head, head in a vice, head in a vise, vice like headache, tight cap, hatband distribution, band like pressure,
    band like pain around the head, head being squeezed, band like headache, tight hat, band across the forehead, vise like headache, head in a clamp,
    tightness around the head, tight head, tight band headache, headache like a band, headache like a tight band, bandlike headache,
    band around the forehead, like a tight band around the forehead, like wearing a tight helmet, like a weight on the head,
    constricting band around the head, headband of pressure, rubber band around the head, band like tightness of the head,
    band like distribution of headache, head feels like it is in a vice, head feels like it is in a vise]
frontal_headache:
  name: Frontal headache
  common: Pain in the forehead
  parent: headache
  means: A headache at the front of the head.
  ask: "Is the pain in {your} forehead?"
  synonyms: [bifrontal headache, pain in the front of my head, pain above the eyebrows, pain between the eyes, supraorbital pain,
    headache across the forehead, headache in the forehead, frontal pain, frontal region pain, brow ache, brow pain, headache at the front,
    headache above the eyes, heaviness across the forehead, pressure across the forehead, forehead heaviness, pain over the brow]
  background: occasional
  is: [forehead pain, forehead pressure]
  snomed: 267096005
temporal_headache:
  name: Temporal headache
  common: Pain in the temple
  parent: headache
  means: A headache at the side of the head, in front of the ear.
  ask: "Is the pain in {your} temple?"
  synonyms: [bitemporal headache, temporal pain, pain in the temporal region, pain in the temporal area, frontotemporal headache,
    headache over the temple, headache in the temporal region, headache in the temporal area, unilateral temporal headache, pain behind one temple,
    pressure at the temples, throbbing in the temple]
  is: [temple pain, temple pressure]
occipital_headache:
  name: Occipital headache
  common: Pain at the back of the head
  parent: headache
  means: A headache where the head meets the neck.
  ask: "Is the pain at the back of {your} head?"
  synonyms: [occipital pain, pain at the base of the skull, back of my head hurts, posterior headache, suboccipital pain, pain in the occiput,
    headache at the back of my head, headache in the occipital region, headache at the base of the skull, nuchal headache, pain in the occipital area,
    occipital morning headache, heaviness at the back of the head, pressure at the back of the head, headache starting from the neck,
    occipitonuchal pain]
  snomed: 330007
scalp_tenderness:
  name: Scalp tenderness
  common: Tender scalp or temples
  means: The scalp or temple hurts when touched.
  ask: "Does {your} scalp or temple hurt when touched or when {you} {comb|combs} {your} hair?"
  synonyms: [hurts to brush my hair, pain when combing hair, temporal artery tenderness, tender temporal artery, thickened temporal artery,
    prominent temporal artery, temporal tenderness, scalp allodynia, scalp sensitivity, sensitive scalp, pain on brushing hair,
    scalp hurts on the pillow, tender over the temporal artery, sore to wear hat, head is sore to touch, scalp is sore to touch,
    hurts to rest head on the pillow, hurts to wear a hat, tender cord on the temple, tender vessel at the temple, cannot bear the comb,
    hairbrush hurts]
  background: rare
  is: [scalp tenderness, scalp pain, temple tenderness]
facial_pain:
  name: Facial pain
  ages: 2-
  common: Pain in the face
  means: Pain in the cheek or elsewhere in the face.
  ask: "{Do you} have pain in {your} face?"
  synonyms: [face ache, prosopalgia, trigeminal pain, pain in the trigeminal distribution, pain down one side of my face]
  is: [face pain, cheek pain, face burning]
  snomed: 95668009
shock_like_facial_pain:
  name: Shock-like facial pain
  common: Electric jolts in the face
  parent: facial_pain
  implies: [nerve_pain]
  means: Brief stabs of facial pain, often set off by a light touch.
  ask: "{Do you} get electric jolts of pain in the face from touch, a breeze or brushing {your} teeth?"
  synonyms: [electric shocks in my face, lancinating facial pain, electric shock like pain in the face, electric shock like facial pain,
    zaps in my face, facial pain when shaving, triggered by brushing teeth, triggered by shaving, paroxysms of facial pain,
    electric shocks in my cheek, electric shocks in my jaw, electric shock in the face, electric pain in the face, electric pain in the cheek,
    shock like pain in the cheek, shock like pain in the jaw, jolts in the face, jolts of facial pain, set off by brushing teeth,
    triggered by a breeze, triggered by washing the face, triggered by touching the face, facial pain when brushing teeth, trigger zone,
    lightning pain in the face, stabs in cheek, stabs in face, jolts like electricity in the cheek, electricity in the face,
    stabbing jolts in the face, pain triggered by talking or chewing, facial pain triggered by wind, set off by a cold breeze, triggered by cold wind,
    triggered by applying makeup, brought on by brushing teeth, provoked by brushing teeth, precipitated by brushing teeth, brought on by shaving,
    lancinating pain in the jaw, lancinating pain in the cheek, paroxysmal facial pain, tic douloureux pain, jabs in the cheek, jolts in the cheek,
    jabs in the face, shaving sets off pain, pain triggered by shaving, pain triggered by brushing teeth, wind on the cheek sets it off,
    like a live wire in the face]
  background: rare
neck_stiffness:
  name: Neck stiffness
  common: Stiff neck
  means: The neck is hard to bend or turn.
  ask: "Is {your} neck stiff?"
  synonyms: [neck is rigid, cant turn my neck, cant move my neck, cant bend my neck, neck feels tight, crick in my neck, neck rigidity,
    limited neck flexion, bending the head forward hurts, cannot put chin on chest, pain on flexing the neck, neck is locked up]
  is: [neck stiffness]
  snomed: 161882006
meningism:
  name: Meningism
  common: Cannot put chin to chest
  parent: neck_stiffness
  means: The neck resists bending forward because the lining of the brain is irritated.
  ask: "Is it impossible to bend {your} chin down to {your} chest?"
  synonyms: [nuchal rigidity, meningismus, meningeal signs, kernig sign, brudzinski sign, meningeal irritation, cant touch chin to chest,
    resistance to neck flexion, cant put chin on chest, cant flex the neck, pain on neck flexion, pain on bending the neck forward, kernig, brudzinski,
    nuchal stiffness, signs of meningitis, jolt accentuation, cries when neck is bent, cannot bend the neck forward, moans when the head is lifted,
    resists neck flexion, pain when the head is lifted]
  background: rare
  noun: stiff neck
  snomed: 437986008
phonophobia:
  name: Phonophobia
  common: Bothered by noise
  means: Ordinary sounds feel unpleasantly loud.
  ask: "Does ordinary noise bother {you-object} more than usual?"
  synonyms: [sensitivity to sound, sensitive to noise, sound sensitivity, noise sensitivity, sonophobia, noise makes it worse, cant stand noise,
    hyperacusis, sensitive to light and sound, sensitivity to light and sound, sounds seem louder, noise bothers, sound bothers, noise hurts,
    worse with noise, worse with loud sounds, aggravated by noise, noise intolerance, intolerance to sound, sensitive to loud noises, quiet room,
    sonophobic, phonophobic, covers ears at loud noises, loud sounds worsen, noise worsens, cannot tolerate noise, cannot bear noise,
    sounds seem too loud, noise aggravates, avoids noise, loud noises are uncomfortable, every sound is too loud, every noise is too loud,
    screams at hand dryers, screams at the vacuum cleaner, cannot bear the television sound]
  noun: sensitivity to noise
  snomed: 313387002
osmophobia:
  name: Osmophobia
  common: Bothered by smells
  means: Ordinary smells feel overpowering.
  ask: "Do ordinary smells bother {you-object} more than usual?"
  synonyms: [sensitive to smells, smell sensitivity, sensitivity to odours, smells make me sick, cant stand strong smells, worse with strong smells,
    sensitive to odors, triggered by perfume, smells turn her stomach, smells make her sick, smells trigger nausea, smells set off vomiting,
    aversion to smells]
  background: rare
  noun: sensitivity to smells
