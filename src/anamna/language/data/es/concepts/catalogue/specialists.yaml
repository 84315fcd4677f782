general_practitioner:
  name: Medicina general
emergency_medicine:
  name: Medicina de urgencias
paediatrician:
  name: Pediatría
cardiologist:
  name: Cardiología
pulmonologist:
  name: Neumología
gastroenterologist:
  name: Gastroenterología
endocrinologist:
  name: Endocrinología
haematologist:
  name: Hematología
oncologist:
  name: Oncología
nephrologist:
  name: Nefrología
urologist:
  name: Urología
gynaecologist:
  name: Ginecología
obstetrician:
  name: Obstetricia
neurologist:
  name: Neurología
psychiatrist:
  name: Psiquiatría
psychologist:
  name: Psicología
ophthalmologist:
  name: Oftalmología
optometrist:
  name: Optometría
ent_specialist:
  name: Otorrinolaringología
dentist:
  name: Odontología
dermatologist:
  name: Dermatología
allergist:
  name: Alergología
orthopaedist:
  name: Traumatología y ortopedia
physiotherapist:
  name: Fisioterapia
podiatrist:
  name: Podología
rheumatologist:
  name: Reumatología
surgeon:
  name: Cirugía general
vascular_surgeon:
  name: Cirugía vascular
infectious_disease_specialist:
  name: Infectología
sexual_health_clinic:
  name: Clínica de salud sexual
geriatrician:
  name: Geriatría
pharmacist:
  name: Farmacia
