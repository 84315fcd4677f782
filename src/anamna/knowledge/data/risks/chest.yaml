broad_beans_or_antimalarials:
  name: Broad beans or oxidant drugs
  kind: exposure
  means: Having just eaten broad beans or taken a drug that can break down fragile red cells.
  ask: "{Have you} eaten broad beans, or taken primaquine, in the last few days?"
  synonyms: [fava beans, broad beans, primaquine, tafenoquine, rasburicase, mothballs, naphthalene, faba beans, eating falafel, ate falafel]
  background: rare
