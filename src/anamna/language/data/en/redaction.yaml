# Words that redaction goes by, in lower case and without apostrophes.
labels: {name: "[NAME]", email: "[EMAIL]", phone: "[PHONE]", address: "[ADDRESS]", birth_date: "[BIRTH_DATE]",
  id: "[ID]", card: "[CARD]", iban: "[IBAN]", ip: "[IP]", url: "[URL]"}
lists:
  # Function words: a name or a street stops at one.
  glue: [a, an, the, and, or, but, so, if, as, at, by, for, from, in, into, of, off, on, onto, to, up, down, out, over, with, without,
    about, after, before, since, until, when, while, because, i, im, ive, id, ill, me, my, we, our, us, you, your, he, his, him, she, her,
    it, its, they, their, them, this, that, these, those, there, here, who, what, which, how, why, is, am, are, was, were, be, been, has,
    have, had, do, does, did, dont, doesnt, didnt, cant, can, could, will, wont, would, should, may, must, not, "no", "yes", very, really,
    just, also, too, now, then, still, all, any, some, please, thanks, said, says, told, got, get, feel, feels, keep, keeps, need, needs]
  # Everyday words that the dictionary lacks or spells with a capital, and words that are seldom names.
  ordinary: [ok, okay, hi, hey, hiya, hello, dear, yeah, yep, yup, nope, nah, idk, dunno, pls, plz, thx, lol, omg, tbh, btw, wanna, gonna,
    gotta, kinda, sorta, tho, cos, coz, cuz, abit, alot, mum, mom, mummy, mommy, mama, papa, dad, nan, nana, gran, granny, grandma, hubby,
    doctor, doc, nurse, god, christmas, easter, ramadan, english, spanish, french, german, american, british, african, asian, caucasian,
    hispanic, latino, latina, indian, chinese, japanese, european, mexican, italian, irish, jewish, muslim, christian, arab, mediterranean,
    white, black, male, female, man, woman, baby, child, history, patient, day, days, night, morning, long, high, low, little, big, bad,
    good, well, new, old, young, left, right, last, first, hospital, urgent, care, emergency, internet, google, facebook, youtube, iphone,
    celsius, fahrenheit, anamna, medicare, medicaid, covid, vaseline, gatorade, pedialyte, coke, pepsi, pilates, crossfit, zumba, mmhg, kgs, lbs]
  calendar: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, weds, thu, thur, thurs, fri, sat, sun,
    january, february, march, april, may, june, july, august, september, october, november, december,
    jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, today, yesterday, tomorrow]
  months: [january, february, march, april, may, june, july, august, september, october, november, december,
    jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
  ordinal_endings: [st, nd, rd, th]
  date_links: [of]
  units: [second, seconds, sec, secs, minute, minutes, min, mins, hour, hours, hr, hrs, h, day, days, week, weeks, wk, wks, month, months,
    year, years, yr, yrs, yo, times, am, pm, mg, mcg, g, kg, kgs, lb, lbs, pounds, kilos, ml, l, litres, liters, units, iu, mmol, mmhg, bpm,
    cm, mm, inches, feet, ft, metres, meters, km, mile, miles, blocks, steps, degrees, percent, tablets, pills, cigarettes, drinks, calories,
    episodes, packs]

  # In the dictionary, but in a message almost always a name.
  mostly_names: [abigail, ana, angelica, ann, anna, ariel, bailey, ben, benjamin, beth, billy, bob, bobby, bonnie, brad, brent, carl, carol,
    cesar, charlie, charlotte, christie, christy, clarence, cole, colleen, dale, derrick, donna, franklin, gemma, gilbert, glen, graham, harry,
    heather, hector, henry, holly, jack, jane, jay, jenny, jerry, jill, jimmy, john, johnny, josh, kelly, kyle, lee, lewis, logan, louis, marc,
    maria, martin, maxwell, mike, nancy, pam, perry, peter, randy, rick, roger, ruth, sally, sheila, shelly, spencer, sue, tammy, terry,
    timothy, tom, tony, troy, veronica, victor, victoria, warren, smith]
  # A name that is also a word is a name before one of these: "Mark has a fever".
  person_verbs: [has, is, was, had, fell, keeps, says, said, feels, woke, cant, wont, here, hasnt, isnt]
  # What a person does, and no medicine, illness or country of the same name.
  person_acts: [has a fever, has a temperature, has a cough, has a cold, has a rash, has a sore, has a runny, has a headache, has a tummy,
    has a stomach, has a cut, has a lump, has an earache, has earache, has diarrhoea, has diarrhea, has pain, had a fall,
    had a fit, had a seizure, has been sick, has been vomiting, has been coughing, has been crying, is vomiting, is coughing, is crying,
    fell, woke, says, said, feels, complains, threw up, vomited, swallowed, ate, cant, cannot, wont eat, wont drink, wont wake,
    wont stop crying, keeps coughing, keeps vomiting, keeps crying, keeps being sick, is sick, is ill, is poorly, is unwell,
    is my son, is my daughter, is my wife, is my husband, "is # and", "is # years", "is # months", "is # weeks"]
  names_too: [will, may]
  titles: [mr, mrs, ms, miss, mx, dr, prof, professor, sir, madam, rev, mister]
  # What follows these is a name.
  name_cues: [name is, names, name, name was, surname, surname is, named, call me, calls me, im called, i am called, hes called, shes called,
    is called, was called, i go by, signed, sincerely, regards]
  # What follows these is a name, unless it is a word.
  person_cues: [im, i am, this is, its, son, daughter, wife, husband, partner, boyfriend, girlfriend, friend, mum, mom, mother, dad, father,
    brother, sister, baby, child, kid, boy, girl, aunt, uncle, cousin, grandson, granddaughter, neighbour, neighbor, doctor, nurse, patient,
    called, thanks, hi, hello, dear]
  self_cues: [im, i am]
  relative_cues: [my son, my daughter, my wife, my husband, my partner, my friend, my brother, my sister, my boyfriend, my girlfriend]
  particles: [de, del, della, di, da, das, dos, du, la, le, van, von, der, den, ten, ter, al, el, bin, binti, ibn, ben, mac, st]
  drug_cues: [take, takes, taking, took, taken, tried, prescribed, started, stopped, using, used, allergic to, im on, am on, is on, was on,
    been on, hes on, shes on, put me on, dose of, treated with, medication, medications, medicine, diagnosed with]
  place_cues: [in, from, visited, visiting, trip to, travel to, travelled to, traveled to, travelling to, traveling to, went to, been to, flew to]
  inside: [in]
  list_links: [and, or]
  eponym_leads: [tetralogy of]
  eponym_heads: [coma, disease, syndrome, palsy, sign, test, lymphoma, sarcoma, cyst, fracture, ulcer, tumour, tumor, thyroiditis, neuroma, tendon,
    esophagus, oesophagus, phenomenon, contracture, angina, reflex, virus, catheter, manoeuvre, maneuver, scale, score, criteria, triad,
    spots, nodes, fever, vaccine, surgery, procedure, deformity, anomaly]
  clinical_endings: [itis, osis, iasis, emia, uria, algia, pathy, ectomy, otomy, ostomy, plasty, scopy, plasia, trophy, phagia, pnea, pnoea,
    rrhea, rrhoea, megaly, oma, cillin, mycin, cycline, oxacin, azole, statin, pril, sartan, olol, dipine, azepam, etine, aline, formin,
    profen, mab, vir, sone, olone, caine, tidine, triptan, oxetine, codone, amine, azine, ing, ness, tion, ally]

  birth_cues: [born, birth, birthday, birthdate, dob, d.o.b, bday]
  event_cues: [since, started, began, from, until, till, "on", period, lmp, due, due date, onset, diagnosed, surgery, operation]
  record_cues: [mrn, record, nhs, ssn, social security, insurance, policy, member, membership, medicare, medicaid, passport, licence, license,
    account, id, patient number, patient no, hospital number, hospital no, chart, reference, ref, claim, case number, group number, sin, pin, cvv]
  phone_cues: [phone, mobile, cell, tel, telephone, fax, call, call me, text me, ring me, reach me, whatsapp, my number]
  postcode_cues: [zip, zipcode, postcode, post code, postal]
  reading_cues: [sugar, sugars, glucose, temp, temps, temperature, temperatures, fever, pulse, rate, pressure, bp, reading, readings, sats,
    oxygen, weight, platelets, count, flow, hr]
  cue_fillers: [is, was, are, were, been, has, have, number, num, "no", code, card, "on", at, the, of, id, its]
  spoken_at: [at]
  spoken_dot: [dot]
  spoken_digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine, double]

  address_cues: [address, address is, address to, live at, lives at, living at, lived at, located at, staying at, reside at, resides at, moved to]
  streets: [street, road, avenue, ave, boulevard, blvd, lane, crescent, terrace, parkway, highway, rd, st, ln, hwy, str, sq, mews]
  # Streets only with a capital: "a 2 Mile Drive" is rare, and "5 Oak Drive" is not.
  # After a word with a capital, these name the place where someone lives.
  homes: [house, lodge, manor, cottage, towers, villas]
  ambiguous_streets: [drive, dr, court, ct, place, pl, way, close, square, circle, gardens, grove, park, hill, row, walk, trail, loop, heights,
    green, view, rise, parade, plaza, alley, ridge, crossing]
  street_starts: [rue, via, viale, corso, piazza, strada, calle, carrera, avenida, avda, av, paseo, camino, rua, travessa, ul, ulica, chemin,
    quai, allee, jalan, utca, kapu]
  street_endings: [strasse, gasse, platz, weg, allee, straat, laan, plein, gracht, gatan, vagen, gade, vej, veien, vegen, gata, katu, tie,
    kuja, stræti, braut, vegur]
  dwellings: [apt, apartment, flat, suite, ste, unit, box, po, psc, apo, fpo, dpo]
  regions: [al, ak, az, ar, ca, co, ct, de, dc, fl, ga, hi, id, il, in, ia, ks, ky, la, me, md, ma, mi, mn, ms, mo, mt, ne, nv, nh, nj, nm, ny,
    nc, nd, oh, ok, or, pa, ri, sc, sd, tn, tx, ut, vt, va, wa, wv, wi, wy, aa, ae, ap]
