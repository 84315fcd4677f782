general_practitioner: {name: General practitioner}
emergency_medicine: {name: Emergency medicine}
paediatrician: {name: Paediatrician}
cardiologist: {name: Cardiologist}
pulmonologist: {name: Pulmonologist}
gastroenterologist: {name: Gastroenterologist}
endocrinologist: {name: Endocrinologist}
haematologist: {name: Haematologist}
oncologist: {name: Oncologist}
nephrologist: {name: Nephrologist}
urologist: {name: Urologist}
gynaecologist: {name: Gynaecologist}
obstetrician: {name: Obstetrician}
neurologist: {name: Neurologist}
psychiatrist: {name: Psychiatrist}
psychologist: {name: Psychologist}
ophthalmologist: {name: Ophthalmologist}
optometrist: {name: Optometrist}
ent_specialist: {name: ENT specialist}
dentist: {name: Dentist}
dermatologist: {name: Dermatologist}
allergist: {name: Allergist}
orthopaedist: {name: Orthopaedist}
physiotherapist: {name: Physiotherapist}
podiatrist: {name: Podiatrist}
rheumatologist: {name: Rheumatologist}
surgeon: {name: Surgeon}
vascular_surgeon: {name: Vascular surgeon}
infectious_disease_specialist: {name: Infectious disease specialist}
sexual_health_clinic: {name: Sexual health clinic}
geriatrician: {name: Geriatrician}
pharmacist: {name: Pharmacist}
