hot_cold_reversal:
  name: Temperature reversal
  common: Cold things feel burning hot
  background: rare
  means: Cold things feel hot or burning to the touch.
  ask: "Do cold things feel burning hot when {you} {touch|touches} or {drink|drinks} them?"
  synonyms: [hot and cold reversal, hot and cold are reversed, cold water feels hot, cold drinks feel hot, cold floor feels hot,
    cold things feel like dry ice, paradoxical dysesthesia]
dashboard_injury:
  name: Dashboard injury
  common: Knee hit the dashboard in a crash
  parent: road_crash
  background: rare
  means: A crash in which the bent knee struck the dashboard.
  synonyms: [knee hit the dashboard, knees hit the dashboard, knee struck the dashboard, knee slammed into the dashboard,
    knee against the dashboard]
leg_turned_in:
  name: Leg fixed in internal rotation
  common: Leg stuck bent and turned in
  background: rare
  means: A leg that lies short, bent at the hip and rolled inward.
  synonyms: [shortened and internally rotated, flexed adducted and internally rotated, leg is internally rotated, leg is rolled inward,
    leg is stuck turned in]
