# How an illness is going: treatment that fails, a flare, a spread.
word_classes:
  remedy: >-
    cream creams ointment gel drops spray shampoo treatment antibiotics antihistamine antihistamines antacids gaviscon omeprazole laxatives
    clotrimazole canesten hydrocortisone moisturiser moisturizer physio physiotherapy exercises insoles soaks inhaler
sayings:
  treatment_failed: >-
    {remedy} ~2 not|barely|hardly helping|helped|working|worked|cleared|shifted|touched|holding; {remedy} ~2 did_nothing|done_nothing|no_difference;
    despite|even_with ~3 {remedy} +weeks|months;
    nothing ~3 helps|works|shifts +weeks|months;
    not|barely|hardly helping|helped|working|worked +ibuprofen|paracetamol|painkillers|tablets +weeks|months;
    comes|coming back +{remedy} +always|keeps|every_time
  needs_emergency_contraception: >-
    condom ~1 split|broke|burst|slipped|came_off|tore +pregnant|pregnancy|contraception|pill|last_night|yesterday|nights_ago !weeks|month|months|late|missed_period;
    unprotected sex +last_night|yesterday|nights_ago|this_morning +pregnant|pregnancy|contraception !trying|weeks|months|late
  drooping_fingertip: tip|fingertip|end ~2 droops|drooping|hangs|hanging_down +finger !off
  sudden_hearing_loss: hearing ~4 dropped|went|gone|vanished +woke|overnight|{sudden} !cold|swimming|flight|back
  irregular_heartbeat: machine|monitor|watch|cuff ~2 saying|says|showing|shows|flashing irregular
  tearfulness: crying ~1 all_day|every_day|all_the_time +i_have_been|i_keep|i_am !he|baby_is|baby_has
  skin_ulcer: patch|skin|sore|area ~4 broke_open|broken_open|broken_down|opened_up +tailbone|heel|hip|buttock|sacrum|bed
