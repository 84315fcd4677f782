recent_surgery:
  name: Recent surgery
  kind: history
  means: An operation in the last three months.
  ask: "{Have you} had an operation in the last three months?"
  synonyms: [recent operation, post op, postop, postoperative, after surgery, just had surgery, underwent surgery, general anesthesia,
    general anaesthetic, days after surgery, since the operation, after the operation, postoperative day, recovering from surgery, after hip surgery,
    after knee surgery, post operative day, first postoperative day, second postoperative day, day after surgery, following hip surgery,
    following knee surgery, days after the operation, post op day, nasal surgery, day after operation, day after the surgery, days after an operation,
    after hernia operation, morning after surgery, week after an operation, morning after cholecystectomy, days after knee replacement,
    days after hip replacement, week after knee replacement, week after hip replacement, days after hysterectomy, days after cholecystectomy,
    days after laparotomy, day after laparotomy, days after bypass, weeks after surgery, week after surgery, morning after the operation,
    hours after surgery, surgery last week, operated last week, operation last week, just had my knee done, just had my hip done,
    went under the knife, days after appendectomy, days after bowel surgery]
  background: occasional
abdominal_surgery:
  name: Previous abdominal surgery
  kind: history
  means: An operation on the belly at any time.
  ask: "{Have you} ever had an operation on {your} belly?"
  synonyms: [abdominal surgery, laparotomy, laparoscopy, bowel resection, colectomy, hernia repair, pelvic surgery, colostomy, ileostomy,
    previous abdominal operation, abdominal operations, abdominal scar, midline scar, surgical scar on abdomen, laparotomy scar, bowel surgery,
    sigmoidectomy, hemicolectomy, abdominal adhesions, bowel adhesions, known adhesions, operation scar on the belly, zip scar on the abdomen]
  background: common
appendix_removed:
  name: Appendicectomy
  common: Appendix removed
  kind: history
  parent: abdominal_surgery
  means: The appendix has been taken out.
  ask: "{Have you} had {your} appendix out?"
  synonyms: [appendectomy, appendix out, appendix whipped out, appendix was taken out, appendix taken out, appendix came out]
  background: occasional
gallbladder_removed:
  name: Cholecystectomy
  common: Gallbladder removed
  kind: history
  parent: abdominal_surgery
  means: The gallbladder has been taken out.
  ask: "{Have you} had {your} gallbladder out?"
  synonyms: [gallbladder out, gallbladder surgery, lap chole, gallbladder came out, gallbladder taken out, gallbladder was taken out,
    gallbladder operation]
  background: occasional
stomach_surgery:
  name: Stomach surgery
  kind: history
  parent: abdominal_surgery
  means: An operation on the stomach, such as for weight loss.
  ask: "{Have you} had stomach or weight-loss surgery?"
  synonyms: [gastric bypass, bariatric surgery, gastrectomy, gastric sleeve, gastric band, roux en y, weight loss surgery, stomach was taken out,
    stomach taken out, stomach removed, stomach was removed, part of the stomach removed, stomach stapled, sleeve surgery, obesity surgery,
    slimming operation, weight loss operation, billroth, vagotomy, pyloroplasty, antrectomy, esophagectomy, oesophagectomy, whipple procedure,
    duodenal switch, mini gastric bypass, stomach ulcer operation, stomach ulcer surgery]
  background: uncommon
hysterectomy:
  name: Hysterectomy
  common: Womb removed
  kind: history
  parent: abdominal_surgery
  means: The womb has been taken out.
  ask: "{Have you} had {your} womb removed?"
  synonyms: [uterus removed, took my womb away, took my womb out]
  background: occasional
  sex: female
earlier_caesarean:
  name: Previous caesarean section
  kind: history
  parent: abdominal_surgery
  means: A past birth by operation.
  ask: "{Have you} had a caesarean section?"
  synonyms: [c section, cesarean, caesarean, cesarean section, delivered by operation, delivered by section, previous lower segment section,
    uterine scar, vbac, tolac, lscs]
  background: occasional
  sex: female
tubal_surgery:
  name: Tubal surgery
  kind: history
  parent: abdominal_surgery
  means: An operation on the fallopian tubes.
  ask: "{Have you} had surgery on {your} fallopian tubes?"
  synonyms: [tubal ligation, tubes tied, salpingectomy, tubes were clipped, clips on her tubes, sterilisation reversal, tubal reversal,
    one fallopian tube removed]
  background: uncommon
  sex: female
neck_surgery:
  name: Thyroid or neck surgery
  kind: history
  means: An operation on the thyroid or neck.
  ask: "{Have you} had thyroid or neck surgery?"
  synonyms: [thyroidectomy, parathyroidectomy, thyroid surgery, neck surgery, radioactive iodine, thyroid operation, radioiodine, radio iodine,
    operation on the thyroid, parathyroid surgery]
  background: rare
lymph_node_surgery:
  name: Lymph node removal
  kind: history
  means: Glands taken out, usually for cancer.
  ask: "{Have you} had lymph glands removed?"
  synonyms: [lymph node dissection, axillary clearance, axillary dissection, lymphadenectomy, node clearance, nodes removed, lymph nodes taken out,
    node dissection, sentinel node biopsy, radical mastectomy, armpit glands removed, armpit nodes removed, glands removed from the armpit,
    glands taken from under the arm, groin nodes removed, groin dissection, axillary nodes removed]
  background: rare
joint_replacement:
  name: Joint replacement
  kind: history
  means: An artificial joint.
  ask: "{Do you} have an artificial joint?"
  synonyms: [hip replacement, knee replacement, arthroplasty, prosthetic joint, artificial hip, artificial knee, titanium knee, titanium hip,
    fitted with a new hip, fitted with a new knee, tkr]
  background: occasional
eye_surgery:
  name: Eye surgery
  kind: history
  means: An operation on the eye.
  ask: "{Have you} had eye surgery?"
  synonyms: [cataract surgery, cataract extraction, lasik, intravitreal injection, lens implant, intraocular lens, pseudophakic, lens replacement,
    cataract operation, cataract removed, cataracts done, eye operation, laser eye surgery, vitrectomy, trabeculectomy, corneal transplant]
  background: occasional
spinal_procedure:
  name: Recent spinal procedure
  kind: history
  means: A recent needle or operation in the spine.
  ask: "{Have you} had a spinal injection or operation lately?"
  synonyms: [lumbar puncture, spinal tap, epidural injection, epidural anesthesia, spinal anesthesia, spinal surgery, back surgery, laminectomy,
    epidural for labour, epidural during delivery, spinal for caesarean, myelogram, injection in the back for labour, injection in the spine,
    injection in the back for the operation, fluid taken from the spine, spinal injection, spinal block]
  background: rare
recent_dental_work:
  name: Recent dental work
  kind: history
  means: Dental treatment in the last few weeks.
  ask: "{Have you} had dental work lately?"
  synonyms: [tooth extraction, dental extraction, dental procedure, tooth pulled, root canal, wisdom teeth removed, dental surgery, tooth taken out,
    tooth was removed, molar removed, molar extracted, dentist removed a molar, wisdom tooth taken out]
  background: occasional
recent_endoscopy:
  name: Recent endoscopy
  kind: history
  means: A recent camera test inside the body.
  ask: "{Have you} had a camera test inside the body lately?"
  synonyms: [after colonoscopy, after endoscopy, recent colonoscopy, cystoscopy, gastroscopy yesterday, after gastroscopy, after a camera test,
    after polypectomy, endoscopy yesterday, colonoscopy yesterday]
  background: uncommon
urinary_catheter:
  name: Urinary catheter
  kind: history
  means: A tube that drains the bladder.
  ask: "{Do you} have a urinary catheter?"
  synonyms: [foley, indwelling catheter, self catheterization, suprapubic catheter, was catheterized, catheter change, catheterisation,
    after catheter removal, recent catheter, urethral catheter, bladder catheter, long term catheter, recent catheterization,
    intermittent catheterization, self catheterises, self catheterizes, tube in the bladder, urine catheter removed, urine catheter taken out]
  background: rare
venous_line:
  name: Intravenous line
  kind: history
  means: A tube left in a vein.
  ask: "{Do you} have a drip or line in a vein?"
  synonyms: [central line, picc, central venous catheter, iv cannula, iv line, portacath]
  background: rare
brain_shunt:
  name: Brain shunt
  kind: history
  means: A tube that drains fluid from the brain.
  ask: "{Do you} have a shunt in {your} head?"
  synonyms: [vp shunt, ventriculoperitoneal shunt]
  background: rare
contact_lenses:
  name: Contact lenses
  kind: history
  means: Lenses worn on the eye.
  ask: "{Do you} wear contact lenses?"
  synonyms: [wears contacts, contact lens wearer, slept in contacts, slept with lenses, sleeps in lenses, wears lenses, sleeps in her lenses,
    swims in lenses, naps in lenses, soft lenses, extended wear lenses, lens wearer, monthly lenses]
  background: common
dentures:
  name: Dentures
  kind: history
  means: Removable false teeth.
  ask: "{Do you} wear dentures?"
  synonyms: [false teeth, dental plate]
  background: occasional
iud:
  name: Intrauterine device
  common: Contraceptive coil
  kind: history
  means: A contraceptive placed in the womb.
  ask: "{Do you} have a contraceptive coil (IUD)?"
  synonyms: [iud, iucd, mirena, paragard, kyleena, copper coil, coil was fitted, coil fitted, coil was inserted, coil inserted, has a coil,
    loop inserted, intrauterine device was inserted, coil in place, have a coil in, copper t]
  background: occasional
  sex: female
