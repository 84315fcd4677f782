suicidal_thoughts:
  name: Suicidal ideation
  ages: 8-
  common: Thoughts of suicide
  means: Thoughts of ending one's life or of being better off dead.
  ask: "{Have you} had thoughts of ending {your} life?"
  synonyms: [suicidal, suicidal thoughts, want to die, kill myself, kill himself, kill herself, end my life, end it all, better off dead,
    wish i was dead, wish i were dead, dont want to live, dont want to be alive, dont want to be here anymore, life isnt worth living,
    no reason to live, take my own life, thoughts of death, better off without me, wish i wouldnt wake up, unalive myself, no point in living,
    thinking about suicide, tired of living, cant go on living, not worth living, want to kms, thoughts of dying, thinking of ending it,
    thinking about ending things, wants to end things, death wish, rather be dead, dont want to wake up, dont want to go on living,
    want it all to end, top myself, want to disappear forever, wish i had never been born, thoughts of killing, commit suicide, dont want to exist,
    dont want to be here any more, dont want to be around anymore, cant see the point of living, no point going on, thinking of jumping off,
    thinking about overdosing, hope i dont wake up, sick of being alive, everyone would be happier if i was gone, ending my life, killing myself,
    thinking about killing myself, thought about killing myself, dying would be easier, easier if i was dead, better off without her,
    better off without him, wishes she were dead, wishes he were dead, thoughts of ending her life, thoughts of ending his life,
    wishes not to wake up, passive death wishes, nobody would miss her, nobody would miss me, worth more dead than alive, prays not to wake up,
    asks god to take her, asks god to take him, family would be better off without me, family would manage better without me]
  background: rare
  snomed: 6471006
suicide_plan:
  name: Suicidal plan or intent
  common: A plan to end one's life
  parent: suicidal_thoughts
  means: A plan, the means or the intent to end one's life.
  ask: "{Have you} made a plan to end {your} life, or {do you} have the means at hand?"
  synonyms: [suicide plan, going to kill myself, suicide note, plan to kill myself, stockpiling pills, going to hang myself, going to jump off, going to overdose, suicidal intent, ending it tonight, written goodbye letters, about to kill myself, going to end my life, going to shoot myself, planning to end my life, giving away possessions, going to take all my pills, saved up my pills, saved up my tablets, saving up pills, hoarding pills, going to take an overdose, plan to overdose, bought a rope, made a noose, gun to my head, going to jump in front of, goodbye note, decided to end my life, kill myself tonight, end it tonight, plan to end it, going to end it all, know how i would kill myself, standing on a bridge ready to jump]
  background: rare
  noun: plan
suicide_attempt:
  name: Suicide attempt
  implies: [suicidal_thoughts]
  means: Having just acted to end one's life.
  ask: "{Have you} just done anything to try to end {your} life?"
  synonyms: [tried to kill myself, tried to kill himself, tried to kill herself, attempted suicide, tried to hang myself, tried to hang himself,
    tried to hang herself, tried to end my life, slit my wrists, tried to take my own life, found hanging, left a suicide note, left a goodbye note]
  background: rare
  snomed: 82313006
self_harm:
  name: Self-harm
  means: Hurting oneself on purpose, or the urge to.
  ask: "{Have you} hurt {yourself} on purpose, or felt the urge to?"
  synonyms: [self harming, cutting myself on purpose, self injury, self mutilation, been cutting again, want to hurt myself, harm myself,
    self inflicted cuts, burning myself on purpose, urge to cut, self inflicted wounds, been cutting myself, been cutting herself,
    been cutting himself, history of cutting, cutting her forearms, cutting her wrists, cutting his arms, cuts herself when upset,
    deliberate self harm, hurting myself on purpose, self cutting, self injurious, i cut myself on purpose, hurting myself deliberately,
    want to cut myself, cuts her arms, cuts her thighs, scars from cutting, burns herself with cigarettes]
  background: rare
thoughts_of_harming_others:
  name: Homicidal ideation
  ages: 8-
  common: Thoughts of harming others
  means: Thoughts of hurting or killing someone.
  ask: "{Have you} had thoughts of harming someone else?"
  synonyms: [homicidal, want to hurt someone, want to kill someone, thoughts of hurting my baby, threatening to kill, going to hurt someone, thoughts of harming the baby, afraid i will hurt my baby]
  background: rare
abuse:
  name: Abuse
  common: Being hurt or threatened by someone
  means: Being harmed, controlled or frightened by another person.
  ask: "Is anyone hurting, threatening or controlling {you-object}?"
  synonyms: [being abused, abusive, not safe at home, threatens me, physical abuse, emotional abuse, scared to go home, he hits me, she hits me, he beats me, keeps hitting me]
  background: rare
  noun: abuse
partner_abuse:
  name: Intimate partner violence
  common: Abuse by a partner
  parent: abuse
  means: Being hurt, controlled or frightened by a partner.
  ask: "Has a partner hurt, threatened or frightened {you-object}?"
  synonyms: [domestic violence, domestic abuse, husband hits me, boyfriend hits me, partner hits me, wife hits me, girlfriend hits me, afraid of my partner, scared of my husband, abusive relationship, husband beats me, controlling partner, partner strangled me, he choked me, afraid of my boyfriend, husband hit me, boyfriend punched me, husband punched me, partner threatens me, boyfriend strangled me, husband is violent, partner is violent, boyfriend is violent, ex threatened me, scared of my partner, afraid of my husband, partner pushed me]
  background: rare
  snomed: 371772001
child_abuse:
  name: Suspected child abuse or neglect
  parent: abuse
  means: Signs or a report that a child is being harmed.
  synonyms: [child abuse, child neglect, non accidental injury, shaken baby, dad hits me, mum hits me, mom hits me, stepdad hits me, injury inconsistent with the history, parents hit me, someone is hurting my child, someone shook the baby, i shook the baby hard]
  background: rare
elder_abuse:
  name: Suspected abuse of a dependent adult
  parent: abuse
  means: Signs or a report that a carer is harming an adult.
  synonyms: [elder abuse, elder neglect, carer hits, caregiver abuse, neglected by carer, caregiver neglect]
  background: rare
sexual_assault:
  name: Sexual assault
  parent: abuse
  means: Any sexual act without consent.
  ask: "Has anyone forced or pressured {you-object} into a sexual act?"
  synonyms: [raped, rape, sexually assaulted, sexual abuse, molested, forced me to have sex, forced himself on me, sex without consent, touched me inappropriately, sexually abused]
  background: rare
  snomed: 248110007
