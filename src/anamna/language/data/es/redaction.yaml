# Palabras por las que se guía la supresión de datos personales. en/redaction.yaml explica cada lista.
labels: {name: "[NOMBRE]", email: "[CORREO]", phone: "[TELEFONO]", address: "[DIRECCION]", birth_date: "[NACIMIENTO]",
  id: "[ID]", card: "[TARJETA]", iban: "[IBAN]", ip: "[IP]", url: "[URL]"}
# Una palabra desconocida con otras letras se toma por un nombre extranjero.
own_letters: áéíóúüñ
lists:
  glue: [a, al, el, la, los, las, lo, un, una, unos, unas, "y", e, o, u, ni, pero, que, si, "no", como, con, sin, de, del, en, por, para, desde,
    hasta, hace, sobre, cuando, donde, porque, yo, me, mi, mis, tu, te, se, le, les, su, sus, nos, ella, ellos, usted, este, esta, esto, ese,
    esa, eso, es, soy, son, era, fue, estoy, estaba, tengo, tiene, tenia, he, ha, hay, muy, mas, ya, tambien, solo, ahora, hoy, todo, gracias,
    dice, dijo, siento, siente, duele, quiero, necesito, puedo, puede, vivo]
  ordinary: [ok, hola, buenas, porfa, xq, pq, tmb, mama, papa, mami, papi, abuela, abuelo, bebe, doctor, doctora, doc, dios, navidad, hospital,
    urgencias, internet, google, facebook, whatsapp, anamna, covid, mmhg, kgs, paciente, hombre, mujer, masculino, femenino, historia,
    antecedentes, dolores, dias, noche, calle, casa, mes]
  mostly_names: [juan, maria, pedro, jose, luis, ana, lucia, carmen, manuel, diego, pablo, marta, teresa, ramon, felipe, catalina, julia,
    camila, mateo, lucas, marcos, martin, sergio, alberto, francisco, rita, elena, andrea, paula, valeria, jesus, hugo, ruben, adrian, mario,
    roberto, ricardo, fernando, guillermo, mariana, carolina, cristina, angela, patricia, veronica, susana, claudia, simon, vicente, rodrigo,
    agustin, alonso, angelica, belen, benito, benjamin, bernardo, bruno, camilo, carla, celia, cesar, cristina, diana, enrique, esteban, federico,
    francisca, helena, isabela, jorge, josefina, juana, juliana, leon, luisa, magdalena, manuela, mariano, martina, mauro, pamela, patricio,
    rebeca, rene, samuel, santiago, valentina, victor, virginia]
  person_verbs: [tiene, esta, se, tuvo, dice, amanecio, lleva, presenta]
  person_acts: [tiene fiebre, tiene tos, tiene dolor, tiene diarrea, tiene vomito, "tiene # anos", "tiene # meses", se cayo, se golpeo, se queja, se siente,
    amanecio, vomito, dice, no quiere, esta enferma, esta enfermo, es mi hija, es mi hijo, es mi esposa, es mi esposo]
  names_too: []
  calendar: [lunes, martes, miercoles, jueves, viernes, sabado, domingo, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre,
    setiembre, octubre, noviembre, diciembre, ayer, anoche, manana]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre, noviembre, diciembre,
    ene, feb, mar, abr, jun, jul, ago, sep, sept, oct, nov, dic]
  ordinal_endings: [ro, do, to, er, ra, da, ta]
  date_links: [de, del]
  units: [segundos, minuto, minutos, min, hora, horas, hrs, h, dia, dias, semana, semanas, mes, meses, ano, anos, veces, am, pm, mg, mcg, g,
    kg, kilos, libras, ml, l, litros, unidades, ui, mmol, mmhg, lpm, cm, mm, metros, km, cuadras, pasos, grados, pastillas, tabletas,
    cigarros, cigarrillos, cervezas, episodios]
  titles: [sr, sra, srta, senor, senora, senorita, don, dona, dr, dra, lic]
  name_cues: [me llamo, se llama, nombre es, nombre, apellido, apellido es, me apellido, llamado, llamada, me dicen, atentamente]
  person_cues: [soy, habla, hijo, hija, esposo, esposa, marido, pareja, novio, novia, amigo, amiga, mama, papa, madre, padre, hermano, hermana,
    bebe, nino, nina, tia, tio, primo, prima, nieto, nieta, vecino, vecina, doctor, doctora, paciente, hola]
  self_cues: [soy]
  relative_cues: [mi hijo, mi hija, mi esposo, mi esposa, mi marido, mi pareja, mi amigo, mi amiga, mi hermano, mi hermana, mi novio, mi novia]
  particles: [de, del, la, las, los, san, van, von, da, di]
  drug_cues: [tomo, toma, tomando, tome, tomar, uso, usa, usando, recetaron, receto, alergico a, alergica a, dosis de, tratado con, medicamento,
    medicamentos, diagnosticaron, enfermedad de, sindrome de, paralisis de, quiste de, linfoma de, signo de, tiroiditis de, mal de]
  place_cues: [en, visite, viaje a, viajo a, fui a, fue a, volvi de, regrese de, regreso de, vengo de, llegue de]
  inside: [en]
  list_links: ["y", e, o, u]
  eponym_leads: [enfermedad de, sindrome de, paralisis de, quiste de, linfoma de, signo de, tiroiditis de, mal de, neuroma de, sarcoma de, tumor de,
    esofago de, contractura de, fractura de, angina de, fenomeno de, tendon de, tetralogia de, corea de]
  eponym_heads: []
  clinical_endings: [itis, osis, iasis, emia, uria, algia, patia, ectomia, otomia, ostomia, plastia, scopia, plasia, trofia, fagia, pnea, rrea,
    megalia, oma, cilina, micina, ciclina, oxacino, azol, statina, pril, sartan, olol, dipino, azepam, etina, formina, profeno, mab, vir,
    sona, caina, tidina, cion, ando, iendo, mente]
  birth_cues: [naci, nacio, nacido, nacida, nacimiento, cumpleanos, fdn]
  event_cues: [desde, empezo, comenzo, inicio, hasta, regla, menstruacion, periodo, fum, parto, operaron, cirugia, diagnosticaron]
  record_cues: [dni, cedula, curp, rfc, rut, cuil, cuit, nie, nss, imss, ine, documento, pasaporte, licencia, expediente, historia clinica,
    afiliado, afiliacion, poliza, seguro, seguro social, cuenta, folio, id]
  phone_cues: [telefono, celular, cel, movil, tel, fax, whatsapp, llameme, llamame, mi numero]
  postcode_cues: [codigo postal, cp, c.p]
  reading_cues: [azucar, glucosa, glucemia, temperatura, fiebre, pulso, frecuencia, presion, tension, saturacion, oxigeno, peso, plaquetas]
  cue_fillers: [es, era, fue, de, del, el, la, al, en, numero, num, "no", fecha, esta, estuvo]
  spoken_at: [arroba]
  spoken_dot: [punto]
  spoken_digits: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
  address_cues: [direccion, direccion es, domicilio, domicilio es, vivo en, vive en, vivo en el, vivo en la, vive en la]
  streets: [street, road, avenue]
  ambiguous_streets: []
  homes: []
  street_starts: [calle, avenida, av, avda, carrera, cra, jiron, pasaje, paseo, calzada, bulevar, boulevard, camino, diagonal, transversal,
    privada, cerrada, carretera, rua, rue]
  street_endings: [strasse, straat, gatan]
  dwellings: [departamento, depto, dpto, apartamento, apto, interior, piso, manzana, lote, colonia, col, barrio, casilla]
  regions: []
