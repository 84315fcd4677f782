chafing:
  name: Friction dermatitis
  common: Rubbed or chafed skin
  icd10: L30.4
  prevalence: common
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to:
    consultation: [diabetes, non_healing_sore]
    consultation_24: [skin_pus, spreading_redness, fever, skin_ulcer]
  specialist: pharmacist
  remote: true
  hint: Wash and dry the skin, protect it with petroleum jelly and stop whatever is rubbing.
  risks: {running: 3, sport: 2, heat_exposure: 3, obesity: 2, tight_shoes: 3, unusual_exertion: 2}
  findings:
    always: [rubbed_skin]
    often: [skin_pain, skin_redness]
    sometimes: [pain, red_rash, leg_rash, skin_fold_rash, groin_rash, foot_rash, skin_erosions, thigh_pain, itching]
    rarely: [buttock_pain, heel_pain, toe_pain, foot_pain, ear_pain, nose_pain, nipple_pain, toe_web_rash, neck_rash, blisters, skin_peeling]
shaving_irritation:
  name: Irritant dermatitis from shaving
  common: Shaving rash
  icd10: L24.89
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {13-: typical}
  course: hours-days
  triage: self_care
  raise_to:
    consultation: [honey_crusts]
    consultation_24: [spreading_redness, fever, boil]
  specialist: pharmacist
  remote: true
  hint: Cool the skin, use a plain moisturiser and leave off shaving until it settles.
  risks: {shaving: 10}
  findings:
    always: [razor_rash]
    often: [skin_redness, red_rash, skin_pain, itching]
    sometimes: [neck_rash, facial_rash, leg_rash, groin_rash, skin_fold_rash, papules, rash.itchy, rash.burning, pain]
    rarely: [dry_skin, ingrown_hairs, skin_lump]
chapped_skin:
  name: Chapping of the skin
  common: Windburn or chapped skin
  icd10: T69.8XXA
  prevalence: moderate
  severity: mild
  acuteness: acute
  course: hours-days
  triage: self_care
  raise_to:
    consultation_24: [blisters, honey_crusts, spreading_redness, numbness]
  specialist: pharmacist
  remote: true
  hint: Put on a thick, unscented moisturiser often and cover the skin in cold wind.
  risks: {cold_exposure: 6, outdoors: 2, recent_cold: 2, eczema_history: 2}
  findings:
    always: [wind_chapped_skin]
    often: [dry_skin, facial_redness, skin_pain]
    sometimes: [skin_redness, cracked_lips, nose_pain, facial_pain, skin_peeling, runny_nose, pain]
    rarely: [cracked_skin, itching, facial_rash]
nettle_sting:
  name: Contact urticaria from nettles
  common: Nettle sting
  icd10: L50.6
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {1-: typical}
  course: hours-days
  onset: sudden
  triage: self_care
  raise_to:
    consultation_24: [widespread_rash, fever, skin_pus]
    emergency_ambulance: [throat_swelling, tongue_swelling, shortness_of_breath, wheeze]
  specialist: pharmacist
  remote: true
  hint: Wash the skin, cool it and try not to scratch, as it usually settles within a day.
  risks: {outdoors: 3, plants_or_soil: 3}
  findings:
    always: [nettle_contact]
    often: [itching, hives, skin_pain, skin_redness]
    sometimes: [leg_rash, arm_rash, hand_rash, red_rash, papules, rash.itchy, tingling, skin_lump, pain]
hangnail:
  name: Hangnail or torn nail
  icd10: L60.8
  prevalence: moderate
  severity: mild
  acuteness: acute
  ages: {2-: typical}
  course: hours-weeks
  triage: self_care
  raise_to:
    consultation: [diabetes]
    consultation_24: [skin_pus, spreading_redness, swollen_finger_pad, red_streaks, fever]
  specialist: pharmacist
  remote: true
  hint: Soften it in warm water, trim the loose piece with clean clippers and do not pull it.
  risks: {nail_biting: 5, wet_work: 3, cold_exposure: 1.5}
  findings:
    always: [torn_nail_edge]
    often: [finger_pain, hand_pain.mild]
    sometimes: [pain, finger_injury, toe_pain, thumb_pain, skin_redness, dry_skin, brittle_nails, ragged_cuticles]
    rarely: [wound_bleeding, wound, toe_injury]
weathered_nails:
  name: Brittle nail syndrome
  common: Dry, splitting nails
  synonyms: [onychoschizia]
  icd10: L60.3
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {16-: typical, 6-15: possible}
  sex: {male: 0.5}
  course: days-years
  triage: self_care
  raise_to:
    consultation: [fatigue, spoon_nails, dark_nail_streak, hair_loss]
  specialist: pharmacist
  remote: true
  hint: Keep the nails short, moisturise them and wear gloves for wet work.
  risks: {wet_work: 4, new_skin_product: 3, nail_biting: 2}
  findings:
    always: [nail_changes]
    most: [brittle_nails]
    sometimes: [discoloured_nails, dry_skin, torn_nail_edge]
weathered_hair:
  name: Weathering of the hair shaft
  common: Dry hair and split ends
  synonyms: [trichoptilosis]
  icd10: L67.8
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-: typical}
  sex: {male: 0.4}
  course: days-years
  triage: self_care
  raise_to:
    consultation: [patchy_hair_loss, fatigue, cold_intolerance, weight_loss]
  specialist: pharmacist
  remote: true
  hint: Trim the ends, use conditioner and go easy on heat and bleach.
  risks: {new_skin_product: 2, swimming: 1.5, tight_hairstyle: 2}
  findings:
    always: [brittle_hair]
    most: [split_ends]
    often: [brittle_hair.gradual]
    sometimes: [broken_hairs]
    rarely: [dandruff]
oily_hair_and_skin:
  name: Simple seborrhoea
  common: Oily hair or skin
  icd10: L21.8
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {11-39: typical, 40-: possible}
  course: days-years
  triage: self_care
  raise_to:
    consultation: [excess_hair, hair_loss]
  specialist: pharmacist
  remote: true
  hint: Wash as often as you need with a mild product, and keep conditioner and oils off the roots.
  findings:
    most: [greasy_hair]
    often: [oily_skin]
    sometimes: [dandruff, comedones]
    rarely: [itchy_scalp]
foot_odour:
  name: Plantar bromhidrosis
  common: Sweaty, smelly feet
  icd10: L75.0
  prevalence: moderate
  severity: mild
  acuteness: chronic
  ages: {10-: typical, 4-9: possible}
  course: days-years
  triage: self_care
  raise_to:
    consultation: [pitted_soles, diabetes]
    consultation_24: [foot_ulcer, spreading_redness]
  specialist: pharmacist
  remote: true
  hint: Wash and dry the feet daily, change socks often and let shoes dry out between wears.
  risks: {sport: 2, standing_work: 2, tight_shoes: 2, heat_exposure: 2}
  findings:
    always: [smelly_feet]
    often: [sweaty_palms, body_odour.heat]
    sometimes: [sweating]
    rarely: [skin_peeling]
