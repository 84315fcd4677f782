# Words that a saying takes together as {name}. An underscore joins the words of one choice.
word_classes:
  cant: cannot will_not barely hardly scarcely no_can struggling_to struggle_to impossible_to
  hard: hard_to difficult_to difficulty struggling struggle fighting battling
  them: him her them me myself {kin}
  kin: >-
    mum mom mother dad father nan nana gran granny grandma grandad grandpa grandmother grandfather husband wife partner
    boyfriend girlfriend son daughter baby child toddler brother sister friend mate roommate flatmate
    hubby wifey missus mam mummy daddy grandson granddaughter uncle aunt auntie neighbour neighbor colleague coworker resident client newborn
  baby: baby bub bubs bubba
  odd: funny odd strange weird wrong not_right not_straight
  hurt: pain hurt hurts ache aching agony agonising sore killing stabbing painful cramp
  awful: >-
    severe terrible awful horrible horrendous unbearable excruciating agonising agony worst intense extreme blinding unreal insane
    really_bad very_bad so_bad very_strong screaming doubled_over
  sudden: sudden suddenly instantly abruptly out_of_nowhere out_of_the_blue all_at_once in_seconds in_minutes from_nowhere
  lots: >-
    lot lots loads load much heavy heavily massive huge cup cupful bowl bowlful mouthful mouthfuls pint bucket pool puddle
    pure everywhere ton tons plenty clots full_of
  many: >-
    lot lots loads load many all whole entire bottle box packet pack packs strip strips handful bunch too_much too_many extra
    overdose everything 10 12 14 15 16 20 24 25 28 30 32 40 50 60 80 100 dozen dozens
  dozens: 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 40 42 45 48 50 56 60 64 70 80 90 100
  small_child: toddler baby son daughter child kid grandson granddaughter year_old month_old little_1
  took: took take taking swallowed ate eaten eating drank drunk drink downed necked popped chewed chewing gulped injected ingested consumed
  mouthed: "{took} swig sipped sip gulp mouthful licked sucked sucking bit_into bitten_into got_into got_hold_of"
  drugs: >-
    tablet tablets pill pills meds medicine medication medications capsules painkillers paracetamol tylenol acetaminophen calpol ibuprofen advil
    nurofen aspirin codeine cocodamol tramadol morphine oxy oxycodone methadone antidepressants sertraline amitriptyline diazepam valium
    xanax zopiclone benadryl insulin lithium warfarin propranolol quetiapine
  poison: >-
    bleach poison pesticide insecticide weedkiller weed_killer antifreeze screenwash cleaner detergent disinfectant laundry_pod tide_pod
    laundry_capsule washing_capsule dishwasher_tablet dishwasher_pod white_spirit turps turpentine paraffin kerosene petrol gasoline diesel
    lighter_fluid lamp_oil paint_thinner solvent acid lye caustic chemical chemicals vape_liquid vape_juice e_liquid nicotine_liquid
    polish_remover slug_pellets mothballs unblocker rat_killer medicine_of_rat essential_oil methanol meths ammonia sanitiser drano
    dishwasher_gel cleaning_liquid cleaning_product cleaning_fluid washing_liquid fabric_softener brake_fluid coolant acetone mouse_bait rat_bait
    varnish_remover nail_varnish nail_polish reed_diffuser perfume air_freshener hair_dye de_icer paint_stripper
  caustic: "{poison} cement lime plaster mortar alkali superglue glue chlorine peroxide degreaser descaler fertiliser pepper_spray"
  chest: >-
    chest breastbone sternum ribcage rib_cage
    breast_bone
  squeeze: >-
    elephant vice vise fist horse brick bricks a_weight heavy_weight band belt crushed crushing squeezed squeezing squeeze clamp clamped gripping heaviness
    heavy pressure pressing sitting_on sat_on standing_on stood_on kneeling_on tonne truck
    stone rock boulder anvil concrete tight_band clenching parked_on
  limb: arm leg hand foot arms legs hands feet
  side: left right 1_side half
  useless: >-
    useless dead limp paralysed floppy lifeless no_power no_strength not_work not_working stopped_working will_not_move not_moving
    will_not_do hangs hanging dragging
  askew: >-
    droop drooping drooped droopy dropped fall fallen falling sagging sagged lopsided wonky crooked twisted slipped slid melted uneven
    gone_down pulled_down hanging skewed slanted
  swollen: swollen swelling swell swelled ballooned ballooning blown_up blowing_up puffed_up puffing_up huge too_big bigger massive
  blue: blue bluish bluey purple purplish grey greyish dusky
  vomit: vomit vomiting vomited puke puked puking throw_up throwing_up threw_up brought_up bringing_up spewed spewing barfed chucking_up being_sick been_sick my_sick
  stool: poo stool stools shit crap bowel_movement motions pooing pooping
  bottom: bum bottom butt anus rectum backside back_passage arse ass
  pouring: pouring gushing spurting squirting pumping spraying streaming flooding shooting_out
  testicle: testicle testicles testis ball balls nut nuts bollock bollocks scrotum sack nutsack ballsack gonad
  crotch: saddle crotch privates private_parts genitals groin perineum between_my_legs bum buttocks anus down_there down_below
  belly: belly tummy stomach abdomen gut guts bump
  hit: hit banged bumped bashed knocked smacked whacked cracked struck kicked punched blow knock bang smashed slammed
  vehicle: car van truck lorry bus train tractor motorbike motorcycle vehicle taxi suv forklift
  height: ladder roof scaffolding scaffold balcony window tree cliff horse loft attic bridge storey monkey_bars climbing_frame
  eye: eye eyes eyeball
  expecting: pregnant pregnancy expecting weeks trimester due bump womb
  self: myself
  long_ago: years_ago last_year as_a_child for_years for_months
  simile: like as_if as_though
  sweaty: >-
    drenched clammy ashen sweating sweaty dripping_with_sweat pouring_with_sweat cold_sweat
  awake: >-
    awake conscious responsive with_it with_us responding answering
  at_once: at_once in_1_go together die purpose deliberately mistake accident accidentally ago today tonight just overdose
  lifeless: not_breathing stopped_breathing collapsed unconscious unresponsive not_responding not_waking cpr blue limp floppy lifeless
  trigger: >-
    stung sting bee wasp hornet peanut peanuts nuts shellfish prawns shrimp sesame penicillin antibiotic first_dose new_medicine injection
    walnut walnuts almond almonds hazelnut hazelnuts cashew cashews new_tablet
  treats: >-
    chocolate chocolates choc sugar sweets sweeties jelly_beans haribo skittles candy cake cakes cookies biscuits pie pies pudding dessert ice_cream doughnuts donuts eggs
    pizza cheese bread carbs pasta curry chips crisps popcorn turkey takeaway takeaways burgers tacos wings sushi snacks food fruit cherries
    grapes beans sprouts fibre fiber garlic chilli salad veg coffee tea tv telly netflix films movies podcasts youtube tiktok news
    screens screen_time gaming football sunshine fresh_air cuteness
  foods: "{treats} onion lemon lime orange avocado melon pepper tomato bagel"
  # With one of these, the bare name of a poison tells of taking it.
  poisoned: >-
    mouth lips ingestion poisoning overdose had got_at tasted sips missing gone empty found burst popped {vomit} drooling gagging choking coughing
    drowsy sleepy confused vision blind die he she {kin}
  insulin: insulin novorapid humalog novolog fiasp apidra lantus levemir tresiba basaglar rapid_acting fast_acting short_acting mealtime bolus
  stitches: stitches staples sutures incision wound scar
  dyes: >-
    slushie slushy slush lolly lollipop popsicle gobstopper sweets candy bubblegum icing frosting food_colouring dye ink pen marker lipstick
    blueberries blackberries blackcurrant ribena beetroot beets red_wine gatorade kool_aid jelly smoothie
  clothing: tie scarf collar belt seatbelt bra binder shirt jumper sweater turtleneck necklace lanyard
  small_point: thorn thorns splinter pin staple toothpick cactus bramble chip crisp tack drawing_pin sewing_needle underwire mascara
  thinners: warfarin coumadin apixaban eliquis rivaroxaban xarelto dabigatran edoxaban clopidogrel thinner thinners anticoagulant
  gun: gun pistol rifle shotgun revolver handgun firearm
  ligature: cord rope belt noose cable sheet scarf string ligature
  trunk: "{chest} {belly} neck throat back side ribs"
  farm_poison: >-
    crop crops weeds insects pests bugs rats field fields farm cotton paddy plants
  # A sugar that is very low in mg/dL and very high in mmol/L.
  low_or_high: 20 21 22 23 24 25 26 27 28 29 30 31 32 33
