pain:
  synonyms: [dolor, duele, duelen, dolía, doler, adolorido, dolorido, doloroso, molestia, me mata, me está matando, punzadas, dolorcito, dolencia, puntadas, aguijonazos, algia, me lastima, resentido]
tenderness:
  synonyms: [sensible, sensibilidad, duele al tocar, dolor a la palpación]
swelling:
  synonyms: [hinchado, hinchazón, se hincha, inflamado, inflamación, edema, abultado, hinchadito, abotagado, abotargado, edematizado, edematoso, tumefacción, tumefacto, aumento de volumen]
redness:
  synonyms: [rojo, enrojecido, enrojecimiento, colorado, eritema, rojizo, eritematoso, hiperémico, hiperemia, rubor]
warmth:
  synonyms: [caliente, calor local]
coldness:
  synonyms: [frío al tacto, helado, frialdad]
itch:
  synonyms: [picazón, comezón, pica, picor, prurito, rasquiña, piquiña, escuece, pican, picando, escocimiento, me rasco]
burning:
  synonyms: [ardor, arde, quema, quemazón, escozor, escaldado, ardorcito, ardencia]
numbness:
  synonyms: [entumecido, entumecimiento, adormecido, adormecimiento, se me duerme, entumido, sin sensibilidad, acorchado, entumición, se me durmió, se le durmió, no siento nada en, amortiguado, se me amortigua, amortiguamiento]
tingling:
  synonyms: [hormigueo, cosquilleo, parestesia, hormiguea, piquetitos, alfileres, hormiguilla, como hormiguitas, siento hormiguitas, como agujitas]
weakness:
  synonyms: [débil, debilidad, sin fuerza, pérdida de fuerza, paralizado, flaquea, paresia, falta de fuerza]
stiffness:
  synonyms: [rígido, rigidez, tieso, agarrotado, trabado, engarrotado, entiesado, envarado, tullido]
cramp:
  synonyms: [calambre, espasmo, retortijón, cólico, contractura, acalambrado, torzón, retorcijón]
lump:
  synonyms: [bulto, bola, bolita, masa, nódulo, protuberancia, pelota, quiste, chibola, chichote, tolondrón, pelotita, tumoración, bultito, abultamiento, porotito, cototo, turupe]
rash:
  synonyms: [sarpullido, salpullido, erupción, brote, manchas, granitos, exantema, ronchitas, pintitas, granazón, brotado, rosetones]
blister:
  synonyms: [ampolla, vesículas, ampollita, bombitas de agua, vejiguitas, flictena, ampollado]
sore:
  synonyms: [llaga, úlcera, afta]
bleeding:
  synonyms: [sangrado, sangra, sangrando, hemorragia, sale sangre, bota sangre, echa sangre, sangramiento]
discharge:
  synonyms: [secreción, supura, supuración, pus, flujo, sale líquido, bota materia, sale materia, sale agüita, bota líquido, exudado, drena]
dryness:
  synonyms: [seco, sequedad, reseco, resequedad]
pressure:
  synonyms: [presión, opresión, apretado, aprieta]
bruise:
  synonyms: [moretón, hematoma, cardenal, magulladura, morete, equimosis, moradura, magullón, moreteado]
injury:
  synonyms: [golpe, me golpeé, lesión, lastimado, me lastimé, traumatismo, me pegué, porrazo, trancazo, guamazo, chingadazo, totazo, cantazo, contusión]
cut:
  synonyms: [cortada, corte, me corté, herida, tajo]
deformity:
  synonyms: [deformado, deformidad, chueco]
twitching:
  synonyms: [tic, brinca, fasciculaciones]
tremor:
  synonyms: [temblor, tiembla, tembloroso]
heaviness:
  synonyms: [pesadez, pesado]
blueness:
  synonyms: [azul, azulado, morado, amoratado]
yellowness:
  synonyms: [amarillo, amarillento]
clicking:
  synonyms: [chasquido, truena, cruje, crujido, crepita, rechina]
