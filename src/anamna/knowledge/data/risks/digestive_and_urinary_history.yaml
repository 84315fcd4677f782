bile_duct_disease:
  name: Bile duct disease or stent
  kind: history
  means: Narrowing of the tubes that drain the liver, or a tube placed to hold them open.
  ask: "{Have you} had narrowed bile ducts or a bile duct stent?"
  synonyms: [biliary stent, bile duct stent, stent in bile duct, biliary stenting, biliary stricture, bile duct stricture,
    history of primary sclerosing cholangitis, known primary sclerosing cholangitis, choledochal cyst, biliary drain, liver flukes,
    tube in the bile duct, tube to drain the liver, tube to drain the bile, blocked stent in bile duct, hepaticojejunostomy, bile duct injury,
    caroli disease]
  background: rare
prostate_procedure:
  name: Prostate operation or biopsy
  kind: history
  means: An operation on the prostate, or a needle sample taken from it.
  ask: "{Have you} had a prostate operation or biopsy?"
  synonyms: [prostate biopsy, transrectal biopsy, biopsy of prostate, turp, transurethral resection of prostate, prostatectomy, prostate surgery,
    prostate operation, prostate removed, needle biopsy of the prostate, trus biopsy, samples taken from the prostate, prostate was cored out,
    prostate rebore, holep, urolift]
  background: uncommon
  sex: male
earlier_urethral_injury:
  name: Previous urethral injury
  common: Past injury to the urine tube
  kind: history
  means: Past damage to the tube that carries urine out of the body.
  ask: "{Have you} ever injured the urine tube or had an operation on it?"
  synonyms: [urethral trauma, urethral injury, straddle injury, traumatic catheterization, difficult catheterization,
    urethral instrumentation, hypospadias repair, urethral surgery, urethral dilatation, history of pelvic fracture]
  background: rare
contrast_dye:
  name: Recent contrast dye
  kind: exposure
  means: A dye injected into a blood vessel for a scan or heart test.
  ask: "{Have you} had dye injected for a scan or heart test in the past week?"
  synonyms: [iodinated contrast, intravenous contrast, iv contrast, contrast medium, radiocontrast, contrast enhanced ct, ct with contrast,
    angiography with contrast, after a coronary angiogram, after coronary angiography, after cardiac catheterization, after an angiogram,
    following coronary angiography, after a contrast ct, contrast agent, dye injection, dye was injected, injected with dye, scan with dye,
    ct with dye, x ray dye, contrast scan, after a heart cath, days after angiography]
  background: rare
earlier_anal_abscess:
  name: Previous anal abscess
  kind: history
  means: A past collection of pus beside the back passage.
  ask: "{Have you} ever had an abscess beside the back passage?"
  synonyms: [previous perianal abscess, history of perianal abscess, recurrent perianal abscess, perianal abscess drained,
    drainage of perianal abscess, history of anorectal abscess, anorectal abscess drained, history of perirectal abscess, history of anal fistula,
    anal abscess drained, anal abscess lanced, perianal abscess last year, incision and drainage of a perianal abscess,
    abscess near the anus was drained, perianal abscess months ago, boil beside the anus was drained, boil near the anus was lanced,
    abscess by the back passage drained, drained abscess beside the anus, seton stitch]
  background: rare
bowel_resection:
  name: Part of the small bowel removed
  kind: history
  parent: abdominal_surgery
  means: An operation that took out a length of the small intestine.
  ask: "{Have you} had part of the small bowel removed?"
  synonyms: [small bowel resection, ileal resection, ileocecal resection, ileocaecal resection, intestinal resection,
    resection of small intestine, resection of terminal ileum, resection of small bowel, terminal ileum resection,
    jejunostomy]
  background: rare
