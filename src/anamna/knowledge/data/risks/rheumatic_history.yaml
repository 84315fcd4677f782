earlier_uveitis:
  name: History of uveitis
  common: Earlier inflammation inside the eye
  kind: history
  means: An earlier attack of inflammation inside the eye, with redness and pain.
  ask: "{Have you} ever been treated for inflammation inside the eye (iritis or uveitis)?"
  synonyms: [history of iritis, episode of iritis, episode of uveitis, previous uveitis, previous iritis, recurrent uveitis,
    recurrent iritis, attack of iritis, treated for uveitis, treated for iritis, history of anterior uveitis,
    steroid drops for red eye]
  background: rare
haemochromatosis_history:
  name: History of haemochromatosis
  common: Known iron overload
  kind: history
  means: A known condition in which the body stores too much iron.
  ask: "{Have you} been told that {you} {store|stores} too much iron?"
  synonyms: [history of hemochromatosis, known hemochromatosis, known haemochromatosis, regular venesection]
  background: rare
