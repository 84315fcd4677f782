# What a caller says when the whole picture is the danger sign. Red flags use these, and profiles do not.
heart_attack_picture:
  name: Chest pain with signs of a heart attack
  implies: [chest_pain]
  means: Chest pain in someone who is grey and clammy, or that spreads, or that angina medicine does not ease.
  ask: "{Do you} have chest pain that will not ease, or that comes with a cold sweat or spreads to an arm?"
  background: rare
tearing_trunk_pain:
  name: Tearing pain in the chest or upper back
  means: A pain that feels as if something has ripped inside the chest or between the shoulder blades.
  ask: "{Do you} have a sudden tearing pain in the chest or between the shoulder blades?"
  background: rare
defibrillator_shock:
  name: Shock from an implanted defibrillator
  implies: [pacemaker]
  means: A device fitted to correct the heartbeat has given a shock.
  ask: "Has an implanted defibrillator given {you-object} a shock?"
  synonyms: [icd shock, icd discharge]
  background: rare
near_faint_with_racing_heart:
  name: Near faint with a racing heart
  implies: [lightheadedness, racing_heart]
  means: Almost passing out while the heart races or skips.
  ask: "{Are you} close to passing out while {your} heart races or skips?"
  background: rare
severe_allergic_reaction:
  name: Allergic reaction that affects breathing or alertness
  means: Trouble breathing or swallowing, or faintness, soon after a food, a medicine or a sting.
  ask: "{Are you} faint, or struggling to breathe or swallow, after a food, a medicine or a sting?"
  background: rare
adrenaline_pen_used:
  name: Adrenaline pen used
  means: An adrenaline (epinephrine) pen has just been used for an allergic reaction.
  ask: "{Have you} just needed an adrenaline (epinephrine) pen?"
  background: rare
sudden_sight_loss:
  name: Sudden loss of sight
  restates: [sudden]
  implies: [vision_loss]
  means: Sight in one eye or both has gone within minutes or hours.
  ask: "{Have you} suddenly lost the sight in an eye?"
  background: rare
sudden_imbalance:
  name: Sudden loss of balance
  restates: [sudden]
  implies: [unsteady_gait]
  means: Being unable to stand or walk straight, all at once.
  ask: "{Have you} suddenly become unable to stand or walk straight?"
  background: rare
sudden_confusion:
  name: Confusion that began today
  restates: [sudden]
  implies: [confusion]
  means: Becoming muddled within hours, in a way that is not usual for the person.
  ask: "{Have you} become confused within the last day?"
  background: rare
unbearable_belly_pain:
  name: Unbearable belly pain
  implies: [abdominal_pain]
  means: Pain in the belly that is too bad to move or stand with.
  ask: "Is the pain in {your} belly too bad to bear?"
  background: rare
acute_testicle_pain:
  name: Sudden or severe testicle pain
  implies: [testicular_pain]
  means: Pain in a testicle that came on quickly or is very bad.
  ask: "{Do you} have sudden or severe pain in a testicle?"
  sex: male
  background: rare
limb_gone_cold:
  name: Limb suddenly cold and pale
  implies: [cold_limb]
  means: One arm or leg has quickly turned cold and white or blue, and is painful or numb.
  ask: "Has one arm or leg suddenly turned cold and pale, with pain or numbness?"
  background: rare
bleeding_after_throat_surgery:
  name: Bleeding after tonsil surgery
  implies: [recent_surgery]
  means: Fresh blood from the throat in the weeks after the tonsils were taken out.
  ask: "{Are you} bleeding from the throat after a recent tonsil operation?"
  background: rare
serious_crush:
  name: Crushed by a vehicle or machine
  implies: [crush_injury]
  means: The body or a limb was pinned or mangled by something very heavy.
  ask: "{Were you} pinned or crushed by a vehicle, a machine or something as heavy?"
  background: rare
worrying_head_injury:
  name: Unwell after a head injury
  implies: [head_injury]
  means: Being sick, sleepy, forgetful or not oneself after a blow to the head or being shaken.
  ask: "{Have you} been sick, sleepy or forgetful since a blow to the head?"
  background: rare
strangled:
  name: Strangled
  means: Someone or something pressed hard on the neck.
  ask: "Has anyone or anything pressed hard on {your} neck?"
  synonyms: [manual strangulation, non fatal strangulation]
  background: rare
pierced_eye:
  name: Serious eye injury
  implies: [eye_injury]
  means: Something sharp or fast went into the eye, or a blow has changed its sight or its look.
  ask: "Did something sharp or fast go into {your} eye, or has a blow changed {your} sight?"
  synonyms: [penetrating eye injury, punctured eye]
  background: rare
collapse_after_drugs:
  name: Very ill after street drugs
  means: Overheating, going stiff or collapsing after taking a drug.
  ask: "{Have you} become very hot or stiff, or collapsed, after taking a drug?"
  background: rare
  synonyms: [collapsed after taking drugs]
heat_collapse:
  name: Confused or collapsed in the heat
  means: Becoming muddled, limp or unconscious after time in a hot place or hard exercise.
  ask: "{Have you} become confused or collapsed in the heat?"
  background: rare
violent_now:
  name: Violent and out of control
  implies: [aggression]
  means: Attacking people or smashing things now, and not able to be calmed.
  ask: "{Are you} violent and out of control right now?"
  background: rare
breathless_at_rest:
  name: Breathless while sitting still
  restates: [at_rest]
  implies: [shortness_of_breath]
  means: Being short of breath without making any effort.
  ask: "{Are you} short of breath even when sitting still?"
  background: rare
suspected_stroke:
  name: Thought to have just had a stroke
  means: The patient, or someone with them, thinks that a stroke has just happened.
  ask: "Does it seem that {you have} just had a stroke?"
  background: rare
any_danger_sign:
  name: A danger sign
  means: Any sign that a life, a limb or sight may be at risk right now.
  ask: "{Are you} in danger right now, such as from chest pain, struggling to breathe, heavy bleeding, a fit or collapse, sudden weakness, poison, a bad injury or a plan for self-harm?"
  background: rare
burst_wound:
  name: Burst surgical wound
  common: Operation wound that is wide open
  implies: [wound_reopened]
  means: The wound from an operation has come wide open, and what lies beneath it may show.
  ask: "Has a wound from an operation come wide open?"
  synonyms: [burst abdomen, evisceration]
  background: rare
too_much_insulin:
  name: Insulin dosing error
  common: Far too much insulin taken
  means: Much more insulin than was meant, or a fast kind in place of a slow one.
  ask: "{Have you} just had much more insulin than {you} should, or the wrong kind?"
  background: rare
stubborn_low_sugar:
  name: Refractory hypoglycaemia
  common: Blood sugar stays low despite sugar
  implies: [low_blood_sugar]
  means: A low blood sugar that does not come up after something sweet.
  ask: "Is {your} blood sugar still low after taking something sweet?"
  background: rare
