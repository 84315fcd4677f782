# Regular expressions over a sentence's words, with a space between each. Earlier patterns win.
quantities:
  terms:
    n: '(?P<n>{amount})'
    number: '(?P<n>\d+(?:\.\d+)?)'
    about: '(?:(?:about|around|approximately|approx|almost|nearly|over|roughly|like|just|only|more than|less than|at least|a good|maybe|the|last|past|previous|preceding) ){0,4}'
    time: '(?:\d+ (?:-|to|or) )?(?:an? )?{n} (?:of )?(?:an? )?(?P<unit>{unit})'
    is: '(?:(?:is|was|of|at|reading|reads|read|level|levels|been|has|have|had|up|to|around|about|over|above|like|now|only|just|dropped|down|went|reached|reaching|as high as|says|measured|:|=|-|\() ){0,5}'
    degrees: '(?:degrees? )?(?:c|f|celsius|fahrenheit|centigrade)|degrees?|deg'
    born: '(?:born|dob|birthday|birthdate|birth) (?:(?:is|was|on|in|the|:|-) ){0,3}'
    day: '(?P<day>\d\d?)(?: (?:st|nd|rd|th))?'
    year: '(?P<year>(?:19|20)\d\d)'
    date: '(?P<date>\d{1,4}[./-]\d{1,2}[./-]\d{2,4})'
  patterns:
    - birth: '{born}{date}'
    - birth: '{born}{day} (?:of )?(?P<month>{month}) (?:, )?{year}'
    - birth: '{born}(?:(?P<month>{month}) (?:{day} )?(?:, )?)?{year}'
    - birth: '(?<=^ ){date}(?= \. $)'
    - birth: '(?<=^ ){day} (?:of )?(?P<month>{month}) (?:, )?{year}(?= \. $)'
    - birth: '(?<=^ )(?P<month>{month}) {day} (?:, )?{year}(?= \. $)'
    - other: '(?:at|since|by|from|until) (?:the )?age (?:of )?{number}(?: years?)?'
    - other: '(?:walked|sat|crawled|talked|spoke|stood|weaned|normal|normally) (?:up |alone )?(?:at|until) {time}'
    - other: '(?:when|since) (?:i|he|she) was {number}(?: (?:years?|months?) old)?'
    - delivery: '(?:born|delivered|deliveries|delivery|birth|births) (?:\w+ ){0,4}?at (?:\d+ - )?{number} (?P<unit>weeks)(?: of)?(?: gestation| gestational age)?'
    - other: '(?:miscarriages?|miscarried|abortions?|stillbirth) at {number} weeks(?: of)?(?: gestation)?'
    - gestation: '{number} (?P<unit>{unit})(?: and \d days?)? (?:of |into (?:my|her) )?(?:pregnant|pregnancy|gestation|gestational|along|gone|preg)'
    - gestation: '(?:pregnant|pregnancy|gestation|gestational age|gravida \d|primigravida|multigravida) (?:(?:woman|at|of|is|for|in|her|,|\() ){0,3}{number} (?:st |nd |rd |th )?(?P<unit>weeks?|wks?|months?)'
    - gestation: '{number} (?:st|nd|rd|th) (?P<unit>week|month) of (?:my |her )?(?:pregnancy|gestation)'
    - gestation: '(?:p|para) \d+ (?:[\w,]+ ){0,5}?at {number} (?P<unit>weeks)'
    - gestation: '(?:(?:p|para) \d+|pregnancy|primigravida|multigravida) , (?:at |now )?{number} (?P<unit>weeks)(?= (?:[.,]|and|with) )'
    - gestation: '(?:labour|labor|contractions|antenatal \w+) at {number} (?P<unit>weeks)'
    - gestation: '{number} (?P<unit>weeks) by (?:dates|lmp|scan|ultrasound)'
    - gestation: '(?:is|am) in (?P<unit>week) (?P<n>[1-3]\d|40)(?= (?:and|of pregnancy|of gestation|[.,]) )'
    - births: '(?:g|gravida) \d+ (?:, )?(?:p|para) (?P<n>\d)'
    - coma_scale: '(?:gcs|glasgow coma (?:scale|score))(?: score)? {is}(?P<n>\d\d?)(?: / 15)?'
    - gestation: '(?:(?<=^ )at|i am|she is now at) (?P<n>[23]\d|4[012]) (?P<unit>weeks)(?! (?:old|post|after|into|since|sober|clean|in) )'
    - gestation: '{number} (?:st|nd|rd|th) (?P<unit>week) (?:for|of) gestational'
    - missed_period: '(?:last (?:menstrual |normal )?(?:period|menses|menstruation)|lmp) (?:(?:was|is|:|about|around|approximately|over|occurred|started|ended|began) ){0,3}{n} (?P<unit>{unit})(?: ago)?'
    - since_birth: '(?:gave birth|delivered|had (?:a|my|her) baby|had a (?:c section|caesarean|cesarean))(?: \w+){0,4}? {about}{time} ago'
    - since_birth: '{time} (?:postpartum|post partum|(?:after|since|following) (?:giving birth|childbirth|(?:an? |her |the )?(?:\w+ ){0,2}(?:delivery|caesarean|cesarean)))'
    - age: '{number}(?: and a half)? (?P<unit>{unit}) (?:old|of age)(?: (?:, )?(?P<sex>{sex}))?'
    - age: '(?:age|aged) (?:is |: |of )?{number}(?: (?P<unit>{unit}))?'
    - bmi: '(?:bmi|body mass index) {is}{number}'
    - score: '{number} (?:/|out of) 10(?! / \d)'
    - score: '(?:pain|rate it|rates it) (?:level |score |scale )?(?:is |of |at |as |: )?(?:about )?(?:an? )?(?P<n>10|\d)(?= (?:\.|,|and))'
    - pressure: '(?:bp|pressure|pressures) {is}{number} (?:/|over) (?P<second>\d+)'
    - pressure: '(?P<n>\d{2,3}) (?:/|over) (?P<second>\d{2,3})(?! /)'
    - glucose: '(?:sugar|sugars|glucose|bg|bgl|bs|fingerstick|glucometer) {is}{number}(?: (?:(?P<mmol>mmol)|(?P<mg>mg)))?(?! {unit} )'
    - oxygen: '(?:spo 2|sao 2|o 2(?: sat| sats| saturation)?|sats?|saturations?|oxygen|pulse ox|oximeter|oximetry) {is}(?P<n>\d{2,3})'
    - breathing_rate: '(?:rr|respiratory rate|respirations?|resps?|breathing rate) {is}{number}(?! {unit} )'
    - breathing_rate: '{number} breaths'
    - pulse: '(?:pulse|hr|heart rate|heartrate|heart beat|heartbeat|pulse rate|p) {is}{number}(?! {unit} )'
    - pulse: '{number} (?:bpm|beats)'
    - temperature: '(?:temp|temps|temperature|temperatures|fever|fevers|febrile|t|tmax|thermometer) {is}{number}(?! (?:{unit}|year old) )(?: {degrees})?'
    - age: '(?<=^ )(?P<n>\d\d?) (?:[,/] )?(?P<sex>m|f|male|female)'
    - age: '(?<=, )(?P<n>[1-8]\d) (?P<sex>m|f|male|female)(?= [.,])'
    - age: '(?:dad|father|mum|mom|mother|wife|husband|grandma|grandpa|grandmother|grandfather) (?P<n>[2-9]\d)(?= (?:he|she|is|has|have|with) )'
    - age: '(?:i am|he is|she is) (?:an? )?(?P<n>\d\d?) (?:[,/] )?(?P<sex>m|f)'
    - age: '(?<=^ )(?P<sex>{sex}) (?:[,/] )?(?P<n>\d\d?)(?! {unit} )'
    - age: '(?:i|me|am|he|she) (?:is )?(?:an? )?(?P<sex>man|woman|male|female) (?:, )?(?P<n>[1-9]\d)(?! {unit} )'
    - temperature: '(?<=^ is )(?P<n>(?:3[5-9]|4[012]|9[6-9]|10[0-6])\.\d)(?= (?:too |very |a )?(?:high|fever|temperature) )'
    - temperature: '{number} (?:{degrees}|fever|temp)'
    - age: '(?:i am|(?:he|she|who|patient|dad|father|mum|mom|mother|son|daughter|wife|husband|child|baby|kid|partner|brother|sister|friend|grandma|grandpa|grandmother|grandfather|boy|girl|toddler) (?:is|turned|just turned)) (?:only |just |almost |nearly |about |an? )?(?P<n>\d{1,3})(?: (?P<unit>years?|months?|weeks?|days?))?(?= (?:\.|,|and|but|with|i|he|she|my|his|her|\)|-|now|so|have|has|had|got|{sex}) )'
    - age: '(?:dad|father|mum|mom|mother|son|daughter|wife|husband|child|partner|male|female|man|woman) [,(] (?P<n>\d\d?)(?= [,).])'
    - age: '(?:baby|son|daughter|boy|girl|child|toddler|man|woman|male|female|(?:he|she) is|i am) (?:, )?(?P<n>\d{1,3}) (?P<unit>years?|months?|weeks?|days?)(?! (?:ago|pregnant|along|gone|late|overdue|into|in|after|post|of|without|with|on|off|sober|clean|and a half) )'
    - age: '(?:he|she|i) (?:will be|turns|turn) (?P<n>\d\d)(?! {unit} )'
    - age: '(?<=^ )(?P<n>[1-9]\d) (?:, )?(?P<sex>{sex})'
    - other: '(?:times|twice|once|packs?|cigarettes|drinks|beers|glasses|cups|episodes|stools|movements|pads|nights|days) (?:a|an|per|each|every|/) (?P<unit>{unit})'
    - spell: '(?:goes away|go away|pass|passes|resolves?|settles?|subsides?|eases?|disappears?|stops?|wears off) (?:\w+ ){0,3}?(?:within|in|after) {about}{time}'
    - spell: 'each (?:\w+ ){0,2}?{about}(?:\d+ (?:-|to|or) )?(?:an? )?{n} (?P<unit>seconds?|minutes?|hours?)(?<!each hour)'
    - other: '(?:peaks?|peaked|peaking|maximal) (?:in|within) {about}{time}'
    - other: '(?<!for )(?<!lasts )(?:a|the|her|his|my) (?P<unit>second)(?! (?:or|at|\.|,) )'
    - other: '{time} (?:in bed|to stop|yearly|daily)'
    - other: '(?:every|per|each|after|within|in the next|next) {about}(?:{time}|{unit})'
    - other: '{time} (?:after|later|before|of sleep|a (?:day|night|week)|per|late|apart|early|flight|drive|journey|trip)'
    - spell: '(?:lasts|last for|(?:typically|usually|often|can|may|symptoms) last|lasting|lasted|lasts for|lasting for|lasted for|each lasting|that last|which last|they last|episodes last|attacks last) (?:(?:about|around|only|under|up to|less than|more than|more|over|for|at least|approximately|from|between) ){0,3}(?:\d+ and )?{time}'
    - spell: '{time} (?:at a time|each)'
    - spell: 'for {about}(?:\d+ (?:-|to|or) )?(?:an? )?{n} (?P<unit>seconds?|secs?)'
    - ago: '{about}{time} (?:ago|back|earlier|prior|previously)'
    - duration: '(?:for|since|over|x|in the last|in the past|during the|of) {about}{time}'
    - duration: '(?:for|over|in|during) (?:the )?(?:last|past) (?P<unit>{unit})'
    - duration: 'for (?P<plural>minutes|hours|days|weeks|months|years)'
    - duration: '{time}'
    - duration: '(?<=^ )(?P<plural>hours|days|weeks|months|years) of'
    - duration: '(?:since|from|started|began|starting) (?:on |last |this |in |early |about )?(?:(?P<weekday>{weekday})|(?P<month>{month})|{year})'
    - ago: '(?:on |last )?(?P<weekday>monday|tuesday|wednesday|thursday|friday|saturday|sunday)'
    - duration: '(?:(?:since|from|started|began|starting) (?:the )?)?(?P<moment>{moment})'
  hints: born dob bp yesterday today tonight morning afternoon evening night weekend birth childhood now ages while fortnight overnight christmas
  amounts: {a: 1, an: 1, few: 3, several: 4, some: 3, many: 6, half: 0.5}
  units:
    "0.0000116": second seconds sec secs
    "0.000694": minute minutes min mins
    "0.0417": hour hours hr hrs h
    "1": day days d nights
    "7": week weeks wk wks
    "14": fortnight
    "30.4375": month months mo mos mth mths
    "365.25": year years yr yrs y
  moments: {just now: 0.01, this morning: 0.25, this afternoon: 0.1, this evening: 0.1, earlier today: 0.25, since today: 0.25, started today: 0.25, tonight: 0.1,
    last night: 0.6, yesterday: 1.2, the weekend: 3, last week: 8, since last month: 35, since last year: 365, since childhood: 3650}
  weekdays: [monday mon, tuesday tue tues, wednesday wed weds, thursday thu thur thurs, friday fri, saturday sat, sunday sun]
  months: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec]
  sexes: {male: m male man boy bloke guy, female: f female woman girl lady}
