new_medicine:
  name: Medicamento nuevo
  means: Un medicamento que se empezó o cambió hace poco.
  ask: ¿Ha empezado o cambiado algún medicamento últimamente?
  synonyms: [nueva medicina, pastilla nueva, empecé a tomar, me cambiaron el medicamento, me cambiaron las pastillas, me acaban de recetar, me subieron la dosis, empecé un tratamiento, me mandaron un remedio nuevo, estrené medicamento]
missed_medicine:
  name: Medicamento omitido o suspendido
  means: Saltarse o dejar un medicamento habitual.
  ask: ¿Ha omitido o dejado algún medicamento habitual?
  synonyms: [dejé de tomar, se me acabó la medicina, olvidé la dosis, se me acabaron las pastillas, me quedé sin medicina, suspendí el tratamiento, abandonó el tratamiento, mal apego al tratamiento, no hay mi medicamento, se me olvidó la pastilla, mala adherencia, me salté la dosis]
anticoagulants:
  name: Anticoagulantes
  means: Medicamentos que evitan los coágulos.
  ask: ¿Toma anticoagulantes?
  synonyms: [warfarina, acenocumarol, sintrom, apixabán, eliquis, rivaroxabán, xarelto, dabigatrán, heparina, enoxaparina, pastillas para adelgazar la sangre, medicina para ralear la sangre, pastillas para licuar la sangre, neosintrom, pradaxa, clexane, anticoagulado]
antiplatelets:
  name: Antiagregantes
  means: Medicamentos que evitan que las plaquetas se peguen.
  ask: ¿Toma aspirina o clopidogrel?
  synonyms: [aspirina, clopidogrel, plavix, aspirineta]
nsaids:
  name: Antiinflamatorios
  means: Analgésicos como el ibuprofeno.
  ask: ¿Toma a menudo ibuprofeno o un analgésico parecido?
  synonyms: [ibuprofeno, naproxeno, diclofenaco, ketorolaco, advil, flanax, aines, meloxicam, celecoxib, actron, ibupirac, apronax, dolac, voltaren, cataflam, nimesulida, desinflamatorios, motrin]
paracetamol:
  name: Paracetamol
  means: Un medicamento común para el dolor y la fiebre.
  ask: ¿Ha estado tomando paracetamol (acetaminofén)?
  synonyms: [acetaminofén, tylenol, tempra, panadol, dolex, tafirol, tapsin, kitadol, winadol, atamel]
frequent_painkillers:
  name: Uso frecuente de analgésicos
  means: Tomar algo para el dolor diez días al mes o más.
  ask: ¿Toma analgésicos diez días al mes o más?
  synonyms: [analgésicos todos los días, vivo a punta de pastillas para el dolor, analgésicos a diario, calmantes todos los días]
opioids:
  name: Medicamentos opioides
  means: Analgésicos fuertes emparentados con la morfina.
  ask: ¿Toma analgésicos fuertes como codeína o morfina?
  synonyms: [tramadol, codeína, morfina, oxicodona, fentanilo, metadona, tramal, tradol, buprenorfina, tapentadol]
steroids:
  name: Corticoides en pastillas
  means: Medicamentos con cortisona tomados por boca.
  ask: ¿Toma corticoides en pastillas?
  synonyms: [prednisona, prednisolona, dexametasona, corticoides, cortisona, meticorten, deltisona, deflazacort, betametasona inyectada]
inhaled_steroids:
  name: Inhalador con corticoide
  means: Un inhalador de uso diario que previene las crisis.
  ask: ¿Usa un inhalador con corticoide?
  synonyms: [budesonida, fluticasona, beclometasona, symbicort, seretide]
bronchodilators:
  name: Inhalador de rescate
  means: Un inhalador que abre los bronquios con rapidez.
  ask: ¿Usa un inhalador de rescate?
  synonyms: [salbutamol, ventolin, albuterol, inhalador]
immunosuppressants:
  name: Inmunosupresores
  means: Medicamentos que bajan las defensas.
  ask: ¿Toma medicamentos que bajan las defensas?
  synonyms: [metotrexato, azatioprina, tacrolimus, ciclosporina, adalimumab, micofenolato]
chemotherapy:
  name: Quimioterapia
  means: Tratamiento del cáncer con medicamentos.
  ask: ¿Está en quimioterapia?
  synonyms: [quimio, tratamiento oncológico, quimios, ciclo de quimio, me están poniendo quimio]
antibiotics:
  name: Antibióticos recientes
  means: Medicamentos contra bacterias, en los últimos dos meses.
  ask: ¿Ha tomado antibióticos en los últimos dos meses?
  synonyms: [antibiótico, amoxicilina, azitromicina, penicilina, cefalexina, clindamicina, amoxil, ampicilina]
fluoroquinolones:
  name: Fluoroquinolonas
  means: Antibióticos como el ciprofloxacino.
  ask: ¿Ha tomado últimamente ciprofloxacino o un antibiótico parecido?
  synonyms: [ciprofloxacino, levofloxacino]
sulfa_drugs:
  name: Sulfas
  means: Antibióticos del grupo de las sulfamidas.
  ask: ¿Ha tomado últimamente un antibiótico con sulfa?
  synonyms: [sulfametoxazol, bactrim, cotrimoxazol]
tetracyclines:
  name: Tetraciclinas
  means: Antibióticos como la doxiciclina.
  ask: ¿Ha tomado últimamente doxiciclina o un antibiótico parecido?
  synonyms: [doxiciclina, minociclina]
tuberculosis_drugs:
  name: Medicamentos para la tuberculosis
  means: El tratamiento de varios meses contra la tuberculosis.
  ask: ¿Toma medicamentos para la tuberculosis?
  synonyms: [isoniazida, rifampicina, etambutol]
ototoxic_drugs:
  name: Medicamentos que dañan el oído
  means: Fármacos que pueden afectar la audición o el equilibrio.
  ask: ¿Le han dado gentamicina o quinina?
  synonyms: [gentamicina, amikacina, quinina]
blood_pressure_drugs:
  name: Medicamentos para la presión
  means: Fármacos que bajan la presión arterial.
  ask: ¿Toma algún medicamento para la presión?
  synonyms: [antihipertensivo, losartán, valsartán, telmisartán, pastillas para la presión]
ace_inhibitors:
  name: Inhibidores de la ECA
  means: Medicamentos para la presión como el enalapril.
  ask: ¿Toma enalapril, captopril o un medicamento parecido?
  synonyms: [enalapril, captopril, lisinopril, ramipril]
beta_blockers:
  name: Betabloqueadores
  means: Medicamentos que hacen más lento el corazón.
  ask: ¿Toma un betabloqueador?
  synonyms: [metoprolol, atenolol, propranolol, bisoprolol, carvedilol]
calcium_blockers:
  name: Bloqueadores del calcio
  means: Medicamentos para la presión como el amlodipino.
  ask: ¿Toma amlodipino o un medicamento parecido?
  synonyms: [amlodipino, nifedipino, verapamilo, diltiazem]
diuretics:
  name: Diuréticos
  means: Medicamentos que hacen orinar más.
  ask: ¿Toma diuréticos?
  synonyms: [furosemida, hidroclorotiazida, espironolactona, clortalidona, pastilla para orinar, pastillas para botar líquido, lasix, aldactone]
vasodilators:
  name: Nitratos o alfabloqueadores
  means: Medicamentos que dilatan los vasos sanguíneos.
  ask: ¿Toma nitratos o algo para la próstata, como tamsulosina?
  synonyms: [tamsulosina, nitroglicerina, isosorbida, doxazosina]
erection_drugs:
  name: Medicamentos para la erección
  means: Fármacos como el sildenafil.
  ask: ¿Toma algún medicamento para la erección?
  synonyms: [sildenafil, viagra, tadalafil, cialis]
statins:
  name: Estatinas
  means: Medicamentos que bajan el colesterol.
  ask: ¿Toma una estatina?
  synonyms: [atorvastatina, simvastatina, rosuvastatina, lipitor]
digoxin:
  name: Digoxina
  means: Un medicamento que regula el ritmo del corazón.
  ask: ¿Toma digoxina?
  synonyms: [lanoxin]
amiodarone:
  name: Amiodarona
  means: Un medicamento para las arritmias.
  ask: ¿Toma amiodarona?
  synonyms: [cordarone]
diabetes_drugs:
  name: Medicamentos para la diabetes
  means: Fármacos que bajan el azúcar en la sangre.
  ask: ¿Toma algún medicamento para la diabetes?
  synonyms: [metformina, sitagliptina, empagliflozina, dapagliflozina]
insulin:
  name: Insulina
  common: Uso de insulina
  means: La hormona inyectada que baja el azúcar.
  ask: ¿Usa insulina?
  synonyms: [lantus, glargina, bomba de insulina, nph]
sulfonylureas:
  name: Sulfonilureas
  means: Pastillas para la diabetes que pueden bajar mucho el azúcar.
  ask: ¿Toma glibenclamida, glimepirida o una pastilla parecida?
  synonyms: [glibenclamida, glimepirida, gliclazida]
glp1_drugs:
  name: Medicamentos GLP-1
  means: Fármacos para la diabetes o el peso, como la semaglutida.
  ask: ¿Usa semaglutida o un medicamento parecido?
  synonyms: [semaglutida, ozempic, wegovy, liraglutida, mounjaro]
thyroid_hormone:
  name: Hormona tiroidea en pastillas
  means: El tratamiento de la tiroides lenta.
  ask: ¿Toma hormona tiroidea?
  synonyms: [levotiroxina, eutirox]
antithyroid_drugs:
  name: Antitiroideos
  common: Medicamento para la tiroides acelerada
  means: El tratamiento de la tiroides acelerada.
  ask: ¿Toma algún medicamento para la tiroides acelerada?
  synonyms: [metimazol, tiamazol, propiltiouracilo]
hormonal_contraception:
  name: Anticonceptivos hormonales
  means: Pastillas, inyecciones, parches o implantes para evitar el embarazo.
  ask: ¿Usa un anticonceptivo hormonal?
  synonyms: [implante anticonceptivo, inyección anticonceptiva, parche anticonceptivo, me cuido con la inyección, implante del brazo, planifico con inyección, ampolla anticonceptiva, chip anticonceptivo, implanon, jadelle, depo provera, mesigyna]
contraceptive_pill:
  name: Pastillas anticonceptivas
  means: La píldora diaria para evitar el embarazo.
  ask: ¿Toma pastillas anticonceptivas?
  synonyms: [píldora anticonceptiva, anticonceptivos orales, tomo anticonceptivos, me cuido con pastillas, planifico con pastillas, pastillas para no embarazarme, pastillas de planificar]
hormone_therapy:
  name: Terapia hormonal de reemplazo
  means: Hormonas para los síntomas de la menopausia.
  ask: ¿Usa terapia hormonal de reemplazo?
  synonyms: [estrógenos, estradiol, parches de estrógeno, hormonas para la menopausia, tibolona]
tamoxifen:
  name: Tamoxifeno
  means: Un tratamiento hormonal del cáncer de mama.
  ask: ¿Toma tamoxifeno?
  synonyms: [nolvadex]
anabolic_steroids:
  name: Esteroides anabólicos
  means: Hormonas que aumentan el músculo.
  ask: ¿Usa testosterona o esteroides anabólicos?
  synonyms: [anabólicos, testosterona]
antidepressants:
  name: Antidepresivos
  means: Medicamentos para la depresión o la ansiedad.
  ask: ¿Toma un antidepresivo?
  synonyms: [mirtazapina, bupropión]
ssris:
  name: ISRS o IRSN
  means: Los antidepresivos de uso más común.
  ask: ¿Toma sertralina, fluoxetina o un medicamento parecido?
  synonyms: [sertralina, fluoxetina, escitalopram, paroxetina, venlafaxina, duloxetina]
tricyclics:
  name: Antidepresivos tricíclicos
  means: Antidepresivos antiguos, usados también para el dolor.
  ask: ¿Toma amitriptilina o un medicamento parecido?
  synonyms: [amitriptilina, imipramina]
antipsychotics:
  name: Antipsicóticos
  means: Medicamentos para la psicosis o la manía.
  ask: ¿Toma un antipsicótico?
  synonyms: [risperidona, quetiapina, olanzapina, haloperidol, clozapina]
antiemetics:
  name: Medicamentos para las náuseas
  means: Fármacos que cortan el vómito.
  ask: ¿Toma metoclopramida o algo parecido para las náuseas?
  synonyms: [metoclopramida, primperan, plasil]
lithium:
  name: Litio
  means: Un medicamento que estabiliza el ánimo.
  ask: ¿Toma litio?
  synonyms: [carbonato de litio]
sedatives:
  name: Somníferos o tranquilizantes
  means: Medicamentos para dormir o para calmarse.
  ask: ¿Toma pastillas para dormir o tranquilizantes?
  synonyms: [clonazepam, alprazolam, diazepam, rivotril, zolpidem, pastillas para dormir]
anticonvulsants:
  name: Anticonvulsivos
  means: Medicamentos para la epilepsia o el dolor de nervios.
  ask: ¿Toma algo para las convulsiones o el dolor de nervios?
  synonyms: [carbamazepina, lamotrigina, fenitoína, ácido valproico, levetiracetam, gabapentina, pregabalina, pastillas para las convulsiones, epamin, tegretol, keppra, valcote]
anticholinergics:
  name: Anticolinérgicos
  means: Medicamentos que secan la boca y pueden dar sueño.
  ask: ¿Toma un antihistamínico que da sueño o algo para la vejiga?
  synonyms: [difenhidramina, oxibutinina, clorfenamina]
stimulant_medicines:
  name: Medicamentos estimulantes
  means: Fármacos para el déficit de atención.
  ask: ¿Toma un medicamento estimulante?
  synonyms: [metilfenidato, ritalin, concerta]
decongestants:
  name: Descongestionantes
  means: Gotas o pastillas para destapar la nariz.
  ask: ¿Ha estado usando un descongestionante?
  synonyms: [oximetazolina, afrin, pseudoefedrina]
triptans:
  name: Triptanes
  means: Medicamentos que cortan una migraña.
  ask: ¿Toma un triptán para la migraña?
  synonyms: [sumatriptán, rizatriptán]
acid_suppressants:
  name: Medicamentos contra la acidez
  means: Fármacos que reducen el ácido del estómago.
  ask: ¿Toma algo para reducir el ácido del estómago?
  synonyms: [omeprazol, pantoprazol, esomeprazol, famotidina, ranitidina, protector gástrico, pastilla para la gastritis, protector de estómago]
laxatives:
  name: Laxantes
  means: Medicamentos que ayudan a evacuar.
  ask: ¿Toma laxantes?
  synonyms: [purgante, lactulosa, bisacodilo]
iron_tablets:
  name: Hierro en pastillas
  means: Un suplemento para la anemia.
  ask: ¿Toma pastillas de hierro?
  synonyms: [sulfato ferroso, tomo hierro, pastillas de hierro, fumarato ferroso, gotas de hierro]
calcium_supplements:
  name: Suplementos de calcio o vitamina D
  means: Suplementos para los huesos.
  ask: ¿Toma calcio o vitamina D?
  synonyms: [tomo calcio, caltrate]
bisphosphonates:
  name: Bisfosfonatos
  means: Medicamentos para los huesos frágiles.
  ask: ¿Toma algún medicamento para la osteoporosis?
  synonyms: [alendronato, ácido zoledrónico, ibandronato, risedronato, fosamax]
allopurinol:
  name: Alopurinol
  means: Un medicamento que baja el ácido úrico.
  ask: ¿Toma alopurinol?
  synonyms: [zyloprim]
retinoids:
  name: Retinoides
  means: Derivados de la vitamina A, usados para el acné.
  ask: ¿Toma isotretinoína o vitamina A en dosis altas?
  synonyms: [isotretinoína, roacután]
herbal_remedies:
  name: Remedios herbales
  means: Plantas medicinales o productos naturistas.
  ask: ¿Toma remedios de hierbas?
  synonyms: [plantas medicinales, productos naturistas]
