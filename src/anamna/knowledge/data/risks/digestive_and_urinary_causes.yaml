recent_ercp:
  name: Recent ERCP
  common: Recent camera procedure on the bile duct
  kind: history
  parent: recent_endoscopy
  means: A procedure through the mouth to clear or open the bile duct, in the last few days.
  ask: "{Have you} had a camera procedure on the bile duct in the last week?"
  synonyms: [endoscopic retrograde cholangiopancreatography, biliary sphincterotomy, endoscopic sphincterotomy, endoscopic stone extraction,
    bile duct stone removed, bile duct stone extraction, bile duct cleared, stone removed from the bile duct, stone pulled from the duct,
    stone from the bile duct, scope of the bile duct, bile duct procedure, ercp]
  background: rare
oesophageal_procedure:
  name: Recent procedure on the oesophagus
  common: Recent stretching or treatment of the food pipe
  kind: history
  parent: recent_endoscopy
  means: A procedure that stretched, cut or put an instrument down the food pipe, in the last few days.
  ask: "{Have you} had the food pipe stretched or treated in the last week?"
  synonyms: [esophageal dilation, esophageal dilatation, oesophageal dilatation, oesophageal dilation, pneumatic dilation,
    pneumatic dilatation, bougienage, dilation of esophageal stricture, dilatation of oesophageal stricture, gullet stretched,
    esophagus stretched, oesophagus stretched, food pipe stretched, stretch the gullet, stretch the esophagus,
    stretch the food pipe, esophageal stent, oesophageal stent, rigid esophagoscopy,
    transesophageal echo, transoesophageal echo]
  background: rare
earlier_caustic_injury:
  name: Previous caustic injury to the oesophagus
  common: Swallowed a burning chemical in the past
  kind: history
  means: A past burn of the food pipe from lye, acid or a like chemical.
  ask: "Did {you} ever swallow lye, acid or another chemical that burned the food pipe?"
  synonyms: [history of caustic ingestion, history of lye ingestion, history of corrosive ingestion, lye stricture,
    caustic stricture, corrosive stricture, swallowed lye as a child, drank lye as a child, swallowed drain cleaner as a child,
    caustic ingestion in childhood, swallowed caustic soda as a child]
  background: rare
barretts_history:
  name: Known Barrett's oesophagus
  kind: history
  parent: reflux_history
  means: A change in the lining of the food pipe, found after years of reflux.
  ask: "{Have you} been told that {you have} Barrett's oesophagus?"
  synonyms: [barretts, barrett metaplasia, barrett esophagus, barrett oesophagus, barretts esophagus]
  background: rare
slimming_diet:
  name: Fast weight loss by dieting
  kind: habit
  means: Losing a lot of weight quickly and on purpose.
  ask: "{Have you} lost a lot of weight quickly by dieting?"
  synonyms: [meal replacement shakes, diet shakes, slimming shakes, weight loss shakes,
    slimming diet, weight loss diet, weight loss program, weight loss programme, slimming club, yo yo dieting,
    intentional weight loss, deliberate weight loss, lost weight on a diet, lost weight by dieting, lost weight on purpose,
    rapid weight loss on a diet]
  background: occasional
high_triglycerides:
  name: Very high triglycerides
  kind: history
  parent: high_cholesterol
  means: A very high level of one kind of fat in the blood.
  ask: "{Have you} been told that {your} triglycerides are very high?"
  synonyms: [hypertriglyceridaemia, raised triglycerides, elevated triglycerides, chylomicronemia, milky serum, lipemic serum, fenofibrate,
    gemfibrozil, high triglycerides, hypertriglyceridemia, blood was like cream, blood like milk, creamy serum]
  background: uncommon
earlier_c_difficile:
  name: Previous C. difficile infection
  kind: history
  means: A past bowel infection with the germ that follows antibiotics.
  ask: "{Have you} had a C. difficile bowel infection before?"
  synonyms: [history of c diff, previous c diff, prior c diff, recurrent c diff, had c diff, history of c difficile,
    previous c difficile, treated for c diff, treated for c difficile, fidaxomicin, oral vancomycin]
  background: rare
earlier_bowel_twist:
  name: Previous volvulus
  common: Twisted bowel in the past
  kind: history
  means: A past twist of the large bowel.
  ask: "{Have you} had a twisted bowel before?"
  synonyms: [previous volvulus, history of volvulus, recurrent volvulus, previous twisted bowel, bowel was untwisted, endoscopic detorsion,
    rectal tube decompression, sigmoidoscopic decompression]
  background: rare
long_term_constipation:
  name: Long-term constipation
  kind: history
  means: Hard or infrequent stools for many years.
  ask: "{Have you} been constipated for years?"
  synonyms: [history of constipation, history of chronic constipation, lifelong constipation, habitual constipation,
    always been constipated, constipated all his life, constipated all her life, prone to constipation]
  background: occasional
