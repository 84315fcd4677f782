viral_pharyngitis:
  name: Faringitis viral
  common: Dolor de garganta por un virus
  hint: Descanse, beba mucho líquido y tome un analgésico, pues casi siempre se quita en una semana.
  synonyms: [faringitis]
streptococcal_pharyngitis:
  name: Faringitis estreptocócica
  common: Infección de garganta por estreptococo
  hint: Hágase revisar la garganta en menos de un día, pues puede necesitar antibióticos.
  synonyms: [faringoamigdalitis bacteriana]
acute_tonsillitis:
  name: Amigdalitis aguda
  common: Amigdalitis
  hint: Beba mucho líquido, tome un analgésico y hágase revisar la garganta si hay fiebre o pus en las amígdalas.
peritonsillar_abscess:
  name: Absceso periamigdalino
  common: Pus junto a una amígdala
  hint: Vaya a urgencias ahora, pues hay que drenar el absceso y puede estrechar el paso del aire.
retropharyngeal_abscess:
  name: Absceso retrofaríngeo
  common: Absceso detrás de la garganta
  hint: Llame a una ambulancia y mantenga sentada a la persona, pues la hinchazón puede cerrar el paso del aire.
epiglottitis:
  name: Epiglotitis
  common: Hinchazón de la tapa de la tráquea
  hint: Llame a una ambulancia, mantenga a la persona sentada y erguida y no le revise la garganta.
acute_laryngitis:
  name: Laringitis aguda
  common: Laringitis
  hint: Descanse la voz, beba mucho líquido y consulte si la ronquera dura más de tres semanas.
vocal_cord_nodules:
  name: Nódulos de las cuerdas vocales
  common: Nódulos del cantante
  hint: Descanse la voz y pida un examen de las cuerdas vocales.
vocal_cord_paralysis:
  name: Parálisis de las cuerdas vocales
  hint: Hágase revisar pronto las cuerdas vocales para buscar la causa.
laryngeal_cancer:
  name: Cáncer de laringe
  hint: Pida un examen urgente de la laringe, pues una ronquera de más de tres semanas debe revisarse.
oropharyngeal_cancer:
  name: Cáncer de orofaringe
  common: Cáncer de garganta
  hint: Pida un examen urgente de la garganta, pues un bulto en el cuello o un dolor de un solo lado que no se quitan deben revisarse.
laryngopharyngeal_reflux:
  name: Reflujo laringofaríngeo
  common: Reflujo silencioso
  hint: Evite cenar tarde y el alcohol, y consulte si siguen las molestias de garganta.
globus_pharyngeus:
  name: Globo faríngeo
  common: Sensación inofensiva de nudo en la garganta
  hint: Consulte si la sensación persiste, y antes si le cuesta o le duele tragar.
tonsil_stones:
  name: Tonsilolitos
  common: Piedras en las amígdalas
  hint: Haga gárgaras con agua salada y mantenga la boca limpia.
  synonyms: [cáseum]
adenoid_hypertrophy:
  name: Hipertrofia de adenoides
  common: Adenoides grandes
  hint: Pida al médico que revise la nariz, la garganta y la audición, sobre todo si hay pausas al respirar durante el sueño.
  synonyms: [vegetaciones]
thyroglossal_duct_cyst:
  name: Quiste del conducto tirogloso
  hint: Hágase revisar el bulto, y antes si se enrojece o duele.
branchial_cleft_cyst:
  name: Quiste branquial
  hint: Hágase revisar el bulto, y antes si se enrojece o duele.
cervical_lymphadenitis:
  name: Linfadenitis cervical
  common: Ganglio del cuello infectado
  hint: Consulte en menos de un día, pues un ganglio caliente y doloroso puede necesitar antibióticos.
diphtheria:
  name: Difteria
  hint: Vaya a urgencias ahora y avise antes por teléfono para que preparen el aislamiento.
pharyngeal_foreign_body:
  name: Cuerpo extraño en la garganta
  hint: No intente bajarlo con comida; busque atención hoy, y de inmediato si le cuesta tragar o respirar.
