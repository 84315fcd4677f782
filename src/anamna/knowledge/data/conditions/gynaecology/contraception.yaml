emergency_contraception:
  name: Need for emergency contraception
  common: Time for emergency contraception
  icd10: Z30.012
  prevalence: common
  severity: mild
  acuteness: acute
  ages: {14-45: typical, 46-55: possible}
  sex: {male: 0}
  course: hours-days
  triage: consultation_24
  specialist: sexual_health_clinic
  hint: Go to a pharmacy or a sexual health clinic today, since the pill works best early and the coil within five days.
  risks: {unprotected_sex: 30, missed_medicine: 4, pregnant: 0.05}
  findings:
    always: [needs_emergency_contraception]
    sometimes: [anxiety]
    rarely: [excessive_worry, insomnia, tearfulness]
