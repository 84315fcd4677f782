facial_spasms:
  name: Facial spasms
  common: Twitching of one side of the face
  noun: facial twitching
  parent: muscle_twitching
  means: Bursts of twitching that pull the eyelid, cheek and mouth on one side.
  ask: "Does one side of {your} face twitch, including the cheek or mouth?"
  synonyms: [facial twitching, twitching of the face, twitching of the cheek, twitching of the corner of the mouth,
    twitching spread to the cheek, spasms of the face, hemifacial twitching]
  background: rare
forced_eye_closure:
  name: Forced eye closure
  common: Eyes squeeze shut by themselves
  noun: eye closing
  means: Spasms that close both eyes against the person's will.
  ask: "Do {your} eyes squeeze shut by themselves?"
  synonyms: [eyes squeeze shut, involuntary eye closure, eyes clamp shut, eyelids close involuntarily,
    forceful blinking, involuntary closure of the eyelids]
  background: rare
attention_seeking:
  name: Attention seeking
  common: Needing to be the centre of attention
  noun: need for attention
  means: A lasting need to be noticed, with dramatic or provocative behaviour.
  ask: "{Do you} feel uncomfortable when {you are} not the centre of attention?"
  synonyms: [needs to be the center of attention, craves attention, loves being the center of attention, dresses seductively, dresses provocatively,
    overly dramatic, shallow emotions, seductive behaviour, is theatrical, theatrical manner, dramatic and theatrical]
  background: rare
  ages: 12-
dependence_on_others:
  name: Dependence on others
  common: Needing others to make decisions
  noun: need for others to decide
  means: A lasting need to be looked after and to have others make everyday decisions.
  ask: "{Do you} need someone else to make everyday decisions for {you-object}?"
  synonyms: [cannot make everyday decisions, cannot make decisions without reassurance, relies on others to make decisions,
    lets her husband decide everything, afraid to disagree, needs to be taken care of, helpless when alone, is submissive, submissive and clingy]
  background: rare
  ages: 16-
silent_outside_home:
  name: Situational mutism
  common: Talks at home but not elsewhere
  noun: silence outside the home
  means: Speaking freely at home but staying silent at school or with strangers.
  ask: "{Do you} talk freely at home but stay silent at school or with strangers?"
  synonyms: [does not speak at school, refuses to speak at school, silent at school, only speaks at home,
    will not talk to teachers, never speaks in class, does not talk in class, speaks normally at home]
  background: rare
  ages: 2-
