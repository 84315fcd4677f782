hydrophobia:
  name: Hydrophobia
  common: Throat spasms on trying to drink
  means: Trying to drink, or a draught of air, sets off throat spasms and terror.
  ask: "Does trying to drink set off spasms of the throat?"
  synonyms: [fear of water, aerophobia, pharyngeal spasms, afraid to drink water, gags at sight of water, spasms when offered water,
    spasms when drinking, throat spasms on drinking, terrified of water, panics at sight of water, frightened by the fan, afraid of drafts,
    fear of drinking water, chokes at the sight of water, throat closes when offered water, throat spasms at the sight of water]
  background: rare
body_spasms:
  name: Generalized muscle spasms
  common: Painful spasms of the whole body
  means: The whole body stiffens and arches while the person is awake.
  ask: "{Do you} have painful spasms that stiffen or arch the whole body?"
  synonyms: [opisthotonus, opisthotonos, tetanic spasms, spasms triggered by noise, whole body spasms, generalised muscle spasms, spasms arching back,
    arching of back with spasms, spasms set off by noise, spasms triggered by touch, spasms triggered by light, painful generalized spasms,
    generalized spasms, reflex spasms, tonic spasms, whole body goes rigid while awake, body spasms when a door slams,
    body spasms at the slightest noise]
  background: rare
risus_sardonicus:
  name: Risus sardonicus
  means: A fixed grin caused by spasm of the face muscles.
  synonyms: [sardonic smile, sardonic grin, fixed grin, rictus grin, grimacing smile, fixed smile, facial grimace from spasm]
  background: rare
rose_spots:
  name: Rose spots
  means: A few faint pink spots on the trunk during a long fever.
  synonyms: [rose colored spots, rose coloured spots, salmon colored macules, faint pink macules on abdomen, salmon colored spots,
    salmon coloured spots, rose colored macules, rose colored rash, pink spots on abdomen, faint pink spots on the belly,
    faint pink spots on the abdomen, few pink spots on the trunk]
  background: rare
relative_bradycardia:
  name: Relative bradycardia
  means: A pulse that is slower than the fever would lead one to expect.
  synonyms: [faget sign, pulse temperature dissociation, sphygmothermic dissociation, slow pulse despite fever, pulse slow for temperature, bradycardia despite fever]
  background: rare
stepwise_fever:
  name: Stepwise fever
  parent: fever
  means: A fever that climbs a little higher each day.
  synonyms: [stepladder fever, step ladder fever, fever rising each day, progressively rising fever, fever rising stepwise, step wise fever,
    gradually rising fever, gradually increasing fever, fever higher each day, stepwise rise in temperature, fever climbs day by day,
    temperature creeping up each day, fever higher each evening, fever higher every evening]
  background: rare
  noun: fever
conjunctival_suffusion:
  name: Conjunctival suffusion
  parent: red_eye
  means: Redness of both eyes, without discharge, during a fever.
  synonyms: [suffused conjunctivae, suffusion of conjunctiva, red eyes without discharge, conjunctival injection without exudate]
  background: rare
limb_elephantiasis:
  name: Elephantiasis
  common: Huge swelling of a limb with thick skin
  means: A limb or the scrotum has become very large, with thick, hard skin.
  synonyms: [massive leg swelling with thickened skin, elephant leg, grossly enlarged leg, woody limb swelling, enormous leg with thick skin, tree trunk leg]
  background: rare
positive_tourniquet_test:
  name: Positive tourniquet test
  means: Pinpoint bleeding in the skin after a blood pressure cuff is inflated.
  synonyms: [tourniquet test, rumpel leede sign, positive hess test, red dots below the bp cuff, red dots under the cuff,
    spots after the blood pressure cuff]
  background: rare
atypical_lymphocytes:
  name: Atypical lymphocytes
  means: Activated white cells on a blood film, or a positive glandular fever test.
  synonyms: [atypical lymphocytosis, reactive lymphocytes, positive monospot, heterophile antibodies]
  background: rare
rash_after_amoxicillin:
  name: Rash after amoxicillin
  parent: rash
  means: A widespread rash that follows amoxicillin or ampicillin.
  ask: "Did the rash start after taking amoxicillin?"
  synonyms: [rash after ampicillin, amoxicillin rash, ampicillin rash, rash after taking amoxicillin, rash after starting amoxicillin, rash following amoxicillin, rash with amoxicillin]
  background: rare
  noun: rash
