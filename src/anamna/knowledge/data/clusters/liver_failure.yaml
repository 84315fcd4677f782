liver_failure:
  findings:
    most: [jaundice, fatigue]
    often: [ascites, peripheral_oedema, spider_naevi, easy_bruising, loss_of_appetite, dark_urine]
    sometimes: [palmar_erythema, splenomegaly, confusion, asterixis, itching, muscle_wasting, gynaecomastia, caput_medusae, low_platelets]
    rarely: [fetor_hepaticus, small_testicles]
