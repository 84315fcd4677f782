# Open-ended ways of saying a finding. a|b is either word, a? may be left out, # is a number,
# and ~3 is up to three other words that deny nothing.
sayings:
  weight_loss:
    - "lost|losing|dropped|shed ~3 # kg|kgs|kilos|kilograms|lb|lbs|pounds|stone"
    - "# kg|kgs|kilos|kilograms|lb|lbs|pound|pounds ~2 loss"
    - "clothes|trousers|pants|jeans ~3 loose|looser"
  weight_gain:
    - "gained|gaining|put ~3 # kg|kgs|kilos|kilograms|lb|lbs|pounds|stone"
  suicide_plan:
    - "know|decided|planned|planning|worked|figured out? how|when|where i|he|she|id|to would|will|am|is? going? to? do|end it"
    - "thinking|thought|think|thoughts|going|planning|plan|plans|want|wants|about|tempted|threatening|threatened ~1 of|about|to|on take|taking|swallow|swallowing all ~3 tablets|pills|meds|medication|medicine"
    - "thinking|thought|going|planning|plan|plans|want|wants|about|threatening ~1 of|about|to|on overdose|overdosing"
    - "thinking|thought|going|planning|plan|plans|want|wants|about|threatening ~1 of|about|to|on jump|jumping|step|stepping|drive|driving off|from|into|in ~4 bridge|roof|building|cliff|train|traffic|balcony"
    - "going|planning|plan|plans|about|decided|ready to kill|hang|shoot|drown myself|himself|herself"
    - "written|wrote|left ~2 suicide|goodbye note|notes|letter|letters"
    - "saving|saved|stockpiling|stockpiled|hoarding up? ~2 tablets|pills|meds|medication|medications"
  suicidal_thoughts:
    - "thinking|thought|thoughts|think|thinks|urges|urge|want|wants ~1 of|about|to hurt|hurting|harm|harming|kill|killing|cut|cutting myself|himself|herself"
  cannot_speak_sentences:
    - "cannot|barely|hardly speak|talk|finish|complete|say|get ~4 sentence|sentences"
    - "only speak|talk|say|manage ~4 word|words"
  throat_swelling:
    - "throat ~4 close|closing|closed|closes|tightening"
  road_crash:
    - "vehicle|car|traffic|motorcycle|motorbike|bike|bicycle|road|auto|automobile|bus|truck crash|accident|collision|wreck"
  amnesia:
    - "cannot remember|recall ~2 event|events|accident|crash|fall|happened"
  blood_in_urine:
    - "urine|pee|wee|urinated|peed ~6 pink|red|bloody"
  changing_mole:
    - "mole ~9 darker|bigger|larger|grown|growing|changed|changing"
  very_high_blood_pressure:
    - "pressure|bp ~4 very|extremely|dangerously|sky|really high"
  heavy_drinking:
    - "# beers|drinks|pints|shots|cans|bottles ~3 a|per|every|each day|night|evening"
    - "bottle|pint|litre|liter of wine|vodka|whisky|whiskey|gin|spirits|rum a|per|every|each|daily|most"
  postmenopausal:
    - "menopause ~2 at|ago|years"
  born_premature:
    - "born|delivered ~1 at 24|25|26|27|28|29|30|31|32|33|34|35|36 weeks"
  smoking:
    - "# cigarettes|packs|pack a|per|/ day"
