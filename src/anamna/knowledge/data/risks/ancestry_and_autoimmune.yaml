east_asian_ancestry:
  name: East Asian ancestry
  kind: history
  means: Family origins in China, Japan, Korea or nearby.
  ask: "Does {your} family come from China, Japan, Korea or nearby?"
  synonyms: [east asian descent, east asian origin, chinese descent, chinese origin, chinese ancestry, ethnic chinese, han chinese,
    japanese descent, japanese origin, japanese ancestry, korean descent, korean origin, korean ancestry, taiwanese descent]
  background: occasional
sjogren_history:
  name: Known Sjogren's syndrome
  kind: history
  parent: autoimmune_disease
  means: An immune disease that dries the eyes and mouth.
  ask: "{Have you} been diagnosed with Sjogren's syndrome?"
  synonyms: [known sjogrens, history of sjogrens, diagnosed with sjogrens, primary sjogrens, sjogrens disease, sjogrens]
  background: rare
scleroderma_history:
  name: Known systemic sclerosis
  kind: history
  parent: autoimmune_disease
  means: An immune disease that thickens the skin and can scar inner organs.
  ask: "{Have you} been diagnosed with scleroderma?"
  synonyms: [known scleroderma, history of scleroderma, diagnosed with scleroderma, limited scleroderma, diffuse scleroderma,
    history of systemic sclerosis, scleroderma]
  background: rare
