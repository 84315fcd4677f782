pain:
  synonyms: [dolor, duele, duelen, dolía, doler, adolorido, dolorido, doloroso, molestia, me mata, me está matando, punzadas, dolorcito, dolencia]
tenderness:
  synonyms: [sensible, sensibilidad, duele al tocar, dolor a la palpación]
swelling:
  synonyms: [hinchado, hinchazón, se hincha, inflamado, inflamación, edema, abultado, hinchadito]
redness:
  synonyms: [rojo, enrojecido, enrojecimiento, colorado, eritema, rojizo]
warmth:
  synonyms: [caliente, calor local]
coldness:
  synonyms: [frío al tacto, helado, frialdad]
itch:
  synonyms: [picazón, comezón, pica, picor, prurito, rasquiña, piquiña, escuece, pican]
burning:
  synonyms: [ardor, arde, quema, quemazón, escozor]
numbness:
  synonyms: [entumecido, entumecimiento, adormecido, adormecimiento, se me duerme, entumido, sin sensibilidad, no siento]
tingling:
  synonyms: [hormigueo, cosquilleo, parestesia, hormiguea]
weakness:
  synonyms: [débil, debilidad, sin fuerza, pérdida de fuerza, paralizado]
stiffness:
  synonyms: [rígido, rigidez, tieso, agarrotado, trabado]
cramp:
  synonyms: [calambre, espasmo, retortijón, cólico, contractura]
lump:
  synonyms: [bulto, bola, bolita, masa, nódulo, protuberancia, pelota, quiste]
rash:
  synonyms: [sarpullido, salpullido, erupción, brote, manchas, granitos, exantema, ronchitas]
blister:
  synonyms: [ampolla, vesículas, ampollita]
sore:
  synonyms: [llaga, úlcera, afta]
bleeding:
  synonyms: [sangrado, sangra, sangrando, hemorragia, sale sangre]
discharge:
  synonyms: [secreción, supura, supuración, pus, flujo, sale líquido]
dryness:
  synonyms: [seco, sequedad, reseco, resequedad]
pressure:
  synonyms: [presión, opresión, apretado, aprieta]
bruise:
  synonyms: [moretón, hematoma, cardenal, magulladura, morete]
injury:
  synonyms: [golpe, me golpeé, lesión, lastimado, me lastimé, traumatismo, me pegué]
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
  synonyms: [chasquido, truena, cruje, crujido]
