jaundice:
  name: Jaundice
  common: Yellow skin or eyes
  means: The skin or the whites of the eyes have turned yellow.
  ask: "Have {your} skin or the whites of {your} eyes turned yellow?"
  synonyms: [jaundiced, icterus, icteric, scleral icterus, icteric sclera, yellow eyes, yellow skin, yellowing of skin, yellowing of eyes,
    yellow sclera, yellowish discoloration of skin, turned yellow, looks yellow, conjunctival icterus, yellowish skin, yellowish eyes,
    yellow whites of eyes, whites of eyes are yellow, yellow complexion, jaundis, jaundise, yellow sclerae, hyperbilirubinemia, raised bilirubin,
    elevated bilirubin, high bilirubin, yellow discoloration of skin, yellow discoloration of eyes, yellowish discoloration of eyes,
    yellowish discoloration of sclera, lemon tinge, lemon yellow tinge, lemon yellow skin, yellow tinge to skin, yellow tinge to eyes,
    yellowish tinge to skin, yellowish tinge to eyes, yellowy tinge to skin, yellowy tinge to eyes, yellowy skin, yellowy eyes,
    lemon tint to the skin]
  snomed: 18165001
  background: rare
  is: [skin yellowness, eye yellowness, face yellowness, body yellowness, yellowness]
hepatomegaly:
  name: Hepatomegaly
  common: Enlarged liver
  means: A liver that is bigger than normal.
  synonyms: [liver enlargement, palpable liver, liver is enlarged, liver edge palpable, liver is palpable, swollen liver, liver edge is felt,
    big liver, large liver, enlarged tender liver, liver is tender and enlarged, liver below costal margin, hepatic enlargement, increased liver span,
    liver edge below costal margin, liver is firm and large, liver is large, liver is big, liver is felt below the ribs]
  snomed: 80515008
  background: rare
nodular_liver:
  name: Nodular liver
  parent: hepatomegaly
  means: A liver that feels hard and lumpy.
  synonyms: [hard liver, irregular liver edge, craggy liver, liver mass, hepatic mass, firm nodular liver, liver is nodular, liver is hard,
    knobbly liver, lumpy liver, nodular liver edge, stony liver, stony hard liver, irregular liver, rock hard liver, bumpy liver,
    liver feels irregular, hard irregular liver edge]
  background: rare
splenomegaly:
  name: Splenomegaly
  common: Enlarged spleen
  means: A spleen that is bigger than normal.
  synonyms: [palpable spleen, spleen is enlarged, spleen tip palpable, spleen is palpable, splenic enlargement, swollen spleen, spleen tip, big spleen,
    large spleen, spleen below costal margin, spleen is felt, enlargement of spleen, lump below the left ribs, mass below the left ribs,
    mass under the left ribs, lump under the left ribs, left upper quadrant mass, mass in the left hypochondrium, mass in the left upper abdomen]
  snomed: 16294009
  background: rare
massive_splenomegaly:
  name: Massive splenomegaly
  parent: splenomegaly
  means: A spleen that reaches the belly button or beyond.
  synonyms: [marked splenomegaly, hugely enlarged spleen, markedly enlarged spleen, giant spleen, massively enlarged spleen, huge spleen, spleen crossing midline, spleen reaching umbilicus, gross splenomegaly]
  background: rare
hepatosplenomegaly:
  name: Hepatosplenomegaly
  parent: hepatomegaly
  means: Both the liver and the spleen are bigger than normal.
  synonyms: [enlarged liver and spleen, liver and spleen are enlarged, liver and spleen are palpable, organomegaly, enlargement of liver and spleen, big liver and spleen, hepato splenomegaly]
  snomed: 36760000
  background: rare
  implies: [splenomegaly]
spider_naevi:
  name: Spider naevi
  common: Spider-shaped red marks
  means: Small red spots with fine vessels spreading from them, on the chest or face.
  synonyms: [spider nevi, spider angiomas, spider angiomata, spider naevus, spider nevus, spider telangiectasia, stigmata of chronic liver disease,
    spider like blood vessels, spider veins on chest, vascular spiders, spider hemangiomas, spider like veins on chest, spidery spots,
    red spidery spots, spider like vessels, spidery marks, red spidery marks, spider like marks, spider shaped spots, spider like red spots,
    spidery red spots, spidery vessels on the chest]
  snomed: 195382003
  background: rare
palmar_erythema:
  name: Palmar erythema
  means: Lasting redness at the edges of the palms.
  synonyms: [liver palms, erythema of palms, blotchy red palms, red palms, redness of palms, reddened palms]
  background: rare
caput_medusae:
  name: Caput medusae
  common: Swollen veins on the belly
  means: Widened veins that spread over the belly.
  synonyms: [dilated abdominal veins, distended abdominal veins, prominent abdominal veins, dilated periumbilical veins, abdominal wall collaterals, dilated veins on abdomen, prominent veins on abdomen, engorged abdominal veins, visible veins on belly, veins around umbilicus, abdominal varices, caput medusa]
  background: rare
asterixis:
  name: Asterixis
  common: Flapping of the hands
  means: The outstretched hands drop and jerk back.
  synonyms: [flapping tremor, liver flap, hepatic flap, hand flap, flapping hands, hands flap, flapping of hands, flap of outstretched hands,
    hands jerk when held out, hands jerk when outstretched, outstretched hands jerk, hands drop when held out, jerky flap of the hands]
  background: rare
fetor_hepaticus:
  name: Fetor hepaticus
  means: A sweet, musty smell on the breath from liver failure.
  synonyms: [foetor hepaticus, musty breath, sweet musty breath, hepatic fetor, musty odor of breath, musty smelling breath, sweetish breath]
  background: rare
raised_liver_enzymes:
  name: Raised liver enzymes
  means: Blood tests that show strain on the liver.
  synonyms: [elevated liver enzymes, abnormal liver function tests, abnormal lfts, deranged lfts, elevated transaminases, transaminitis, elevated alt,
    elevated ast, raised alt, elevated aminotransferases, abnormal liver tests, high liver enzymes, raised transaminases, raised lfts, elevated lfts,
    high alt, high ast, liver enzymes are elevated, liver tests abnormal, raised ggt, liver tests were off, liver tests are up, deranged liver tests,
    raised liver numbers, high liver numbers, liver blood tests were high]
  snomed: 166603001
raised_alkaline_phosphatase:
  name: Raised alkaline phosphatase
  means: A blood test that rises with blocked bile ducts or bone disease.
  synonyms: [elevated alkaline phosphatase, elevated alp, raised alp, high alk phos, cholestatic pattern]
  snomed: 274770006
  background: rare
raised_lipase:
  name: Raised lipase or amylase
  means: A blood test that shows an inflamed pancreas.
  synonyms: [elevated lipase, elevated amylase, raised amylase, raised lipase, high lipase]
  background: rare
kayser_fleischer_rings:
  name: Kayser-Fleischer rings
  means: Copper-brown rings at the edge of the coloured part of the eyes.
  synonyms: [kayser fleischer, kf rings, golden brown corneal rings, brown ring around iris, copper colored rings, corneal copper deposits, rings around cornea, brown rings around cornea, brownish ring in eyes, greenish brown ring, golden ring around iris, corneal rings, golden brown rings]
  background: rare
