# What the sentence encoder compares unread words with.
guessing:
  threshold: 0.66
  complaint_threshold: 0.5
  # A danger sign is asked about at a lower likeness, unless something milder is nearer by the margin.
  # The margin is doubled when nothing else was read, and nil when several symptoms were.
  danger_threshold: 0.4
  danger_margin: 0.04
  # Below this likeness the sign is often the wrong one, so the patient is asked about any danger sign.
  named_threshold: 0.62
  any_danger: any_danger_sign
  always_named: suicide_plan suicide_attempt reduced_fetal_movements non_blanching_rash saddle_numbness chemical_in_eye sudden_sight_loss acute_testicle_pain
  # The encoder drops a clause that is nearer to one of these than to any symptom.
  small_talk: >-
    hello how are you; thank you very much; i need help; i have a problem; i have a question; what should i do; i am fine; otherwise healthy and well;
    i feel normal; nothing else; everything is normal; i want to see a doctor; i went to work; i was at home; i was watching television;
    he came to the clinic; she presented to the emergency department; the examination was normal; i took some medicine; i live with my family;
    i am worried about it; it started yesterday; it is getting worse; it is getting better; i want to talk to a person; i want to book an appointment;
    i was playing sport; i ate dinner; eating and drinking normally; sleeping well; my name is; i am a woman; i am a man; the weather is nice; the test was normal
  # Everyday troubles that sound like a danger sign.
  harmless: >-
    my nose is so blocked i cannot breathe through it; this cold is making me miserable; a small cut that bled a little and stopped; a small bruise on my leg;
    i bumped into something and it is a bit sore; he fell over and grazed his knee; she bumped her head but is playing normally; my muscles ache after exercise;
    my chest is sore from coughing; my arm went to sleep for a moment; a small burn on my finger; i took my usual tablets; i took a painkiller for it;
    i am so tired in the mornings; i fell asleep on the sofa; my baby is feeding well and happy; i am pregnant and the baby is moving well; my baby has a runny nose;
    a bit of dust or soap got in my eye; my eyes are tired and dry; an insect bite that itches; my throat is sore and scratchy; i have a bit of a tummy upset;
    my feet hurt from my shoes; my back aches after lifting; i am stressed about work; i was so embarrassed i could have died; i got out of breath running;
    a little blood when i brush my teeth; food went down the wrong way but i am fine; my child ate something harmless and is fine; i am hungover; my lips are dry and sore;
    i have a mild headache; i get bad headaches on one side every month and have to lie in the dark; my skin is itchy with a mild rash; my neck is stiff from sleeping badly; i need glasses for reading; i hurt my finger or toe a little
  dangers:
    chest_pressure: it feels like something heavy is sitting on my chest; my chest is being squeezed tighter and tighter; a crushing feeling in the middle of my chest
    heart_attack_picture: >-
      he is holding his chest and looks grey and sweaty; my chest hurts and it is going down my arm; pain in my chest and jaw and i feel sick and clammy;
      my heart hurts badly and i am sweating; my angina is not going away
    tearing_trunk_pain: a sudden ripping pain through my chest to my back
    near_faint_with_racing_heart: my heart is racing and i am about to pass out; my heartbeat is all over the place and i feel faint
    not_breathing: he has stopped breathing; she is lifeless and i think she is dead; i cannot see his chest moving
    unresponsive: >-
      i cannot wake him up; she collapsed and is not moving; he is lying on the floor and does not answer; she passed out and has not come round;
      he does not react when i shake him; i found her slumped and she will not open her eyes
    reduced_consciousness: he is so drowsy i can barely keep him awake; she keeps drifting off and is hardly responding; my baby is very hard to wake and will not feed
    respiratory_distress: >-
      i cannot get enough air; he is struggling for every breath; my asthma is really bad and the inhaler is not working; i feel like i am suffocating;
      my child is working very hard to breathe; i am out of breath just sitting still and it is getting worse
    stridor: he makes a harsh squeaking noise when he breathes in
    cyanosis: her lips have turned blue; the baby has gone a blue grey colour
    choking: something is stuck in his throat and he cannot breathe; she is choking on food and going purple
    throat_swelling: my throat is closing up; my throat and tongue are swelling and it is hard to swallow
    severe_allergic_reaction: >-
      he ate nuts and his face is swelling and he is wheezing; i was stung and feel faint and cannot breathe; she is having a bad allergic reaction and has gone floppy
    facial_droop: one side of her face has dropped; his mouth looks crooked and he is dribbling; her smile is uneven all of a sudden
    one_sided_weakness: >-
      i suddenly cannot move my arm and leg on one side; his arm has gone limp and he keeps dropping things; she is slumping to one side and cannot stand; my hand suddenly stopped working
    aphasia: she was talking and now only sounds come out; he suddenly cannot speak properly; her words are coming out all wrong; i cannot find my words and nobody understands me
    sudden_imbalance: i suddenly cannot stand or walk straight and see double
    sudden_confusion: she is suddenly confused and does not know where she is; he is talking nonsense and is not himself today
    seizure: he is on the floor jerking with his eyes rolled back; she went stiff and is shaking all over and not responding; he is foaming at the mouth and twitching
    thunderclap_headache: the worst headache of my life came on in seconds; it felt like something burst inside my head
    sudden_sight_loss: i suddenly cannot see out of one eye; everything went dark in my eye; part of my vision has disappeared
    heavy_bleeding: >-
      blood is pouring out and i cannot stop it; a deep cut is spurting blood; there is blood everywhere; i am losing a lot of blood; the bandage is soaked with blood
    vomiting_blood: i threw up blood; my vomit is dark red or black
    heavy_rectal_bleeding: lots of blood is coming out of my bottom; the toilet is full of blood
    massive_haemoptysis: i am coughing up lots of blood
    unbearable_belly_pain: my stomach hurts so much i cannot move; i am doubled over with terrible belly pain
    acute_testicle_pain: sudden agony in one of my balls; his testicle is swollen and he is screaming
    saddle_numbness: i have gone numb between my legs and around my bottom; my back hurts and i cannot feel when i pee
    paralysis: i cannot move or feel my legs; after the fall he cannot move
    urinary_retention: my bladder is bursting but i cannot pee at all
    limb_gone_cold: my leg has suddenly gone cold and white and very painful
    non_blanching_rash: a rash that does not fade under a glass; she has a fever and purple spots are spreading
    pain_beyond_appearance: the skin around my wound is turning black and spreading fast
    looks_very_unwell: my baby will not feed and just lies there; my child is burning hot and whimpering and looks terribly ill
    floppy_baby: my baby has gone limp and floppy; the baby is pale and lifeless and just stares
    bulging_fontanelle: the soft spot on the baby's head is bulging
    reduced_fetal_movements: i am pregnant and have not felt the baby move; my bump has gone quiet with no kicks
    waters_broken: i am pregnant and fluid is gushing out
    urge_to_push: i am in labour and the baby is coming now
    overdose: >-
      i swallowed a lot of pills; my child ate some of my tablets; she has taken far too much of her medicine; i found him with empty pill packets;
      he took drugs and is passed out; i injected too much insulin by mistake
    swallowed_chemical: my toddler drank a cleaning product; he swallowed something poisonous; i drank a chemical by accident
    swallowed_battery_or_magnet: my child swallowed a button battery; she swallowed some magnets
    fume_inhalation: we have been breathing fumes and feel dizzy and sleepy; i breathed in a toxic gas
    suicide_plan: >-
      i am going to kill myself tonight; i have decided to end it and have everything ready; i am on the edge and about to jump; i cannot go on and this is goodbye; tell my family i am sorry and i love them;
      i do not trust myself to stay alive tonight
    suicide_attempt: she has just tried to take her own life; i have cut myself to die
    thoughts_of_harming_others: i am afraid i am going to hurt someone; i keep thinking about killing my baby
    violent_now: he is attacking people and we cannot calm him down
    worrying_head_injury: he hit his head and keeps being sick; she banged her head and is confused and sleepy; i was knocked out and cannot remember it
    fall_from_height: he fell off the roof; she fell from a high place
    high_speed_crash: he was hit by a car; we have been in a bad road accident
    stab_wound: he has been attacked with a knife; something is stuck deep in his body
    gunshot_wound: someone shot him with a gun
    amputation_injury: my finger has been cut off
    limb_deformity: his leg is bent the wrong way; my arm is broken and the bone is showing
    serious_crush: he is trapped under something heavy; my arm was caught in a machine
    large_burn: boiling water went all over my child; he was on fire and is badly burnt
    electric_shock: he got a big electric shock from the mains
    chemical_in_eye: a strong chemical splashed into my eye
    pierced_eye: something sharp went into my eye and i cannot see
    near_drowning: we pulled him out of the water and he had gone under
    strangled: he put his hands round my throat and squeezed
    snake_bite: a snake bit me
    heat_collapse: he collapsed in the heat and is burning hot and confused
