replies:
  # A whole reply, or what follows an item's label.
  choices:
    present: >-
      yes|y|yeah|yea|yep|yup|ya|yah|aye|sure|correct|right|ok|okay|true|definitely|absolutely|exactly|indeed|sometimes|occasionally|slightly|somewhat|often|mhm|probably|confirmed;
      uh huh; a? little|bit|lot; a little bit; kind|sort of; kinda|sorta; i think|guess|believe|suppose so; of course; very much? so?; now and then; at times;
      i|he|she|it|they do|does|did|have|has|am|is|are|was; that is all? right|correct|it|all|true|fine|everything; looks|sounds|seems about? good|right|correct|fine|ok;
      all good|correct|right; spot on; perfect; afraid so; a few times; once or twice; go on|ahead; continue
    absent: >-
      no|n|nope|nah|none|never|negative|neither|nothing|false|wrong|incorrect|nay|naw; not really|quite|exactly|yet|now|anymore|at; not at all; not that i know|noticed|remember of?;
      none|neither of these|those|them|that|it; none of the above; nothing else|more|like; nothing like that; i? do not think|believe so;
      i|he|she|it|they do|does|did|have|has|am|is|are|was not; that is wrong|incorrect; that is not right|correct|it; no to all|everything|both; not any of these|those|them; do not have any of? these|those|them?
    unknown: >-
      i? am? not really|too|quite? sure|certain; unsure|unknown|idk|dunno|maybe|perhaps|possibly|uncertain; i? do not really? know|remember; i? have? no idea|clue;
      i? cannot really? tell|say|remember; hard to say|tell; i? would? rather|prefer not to? say|answer; i? have not checked|measured|noticed|looked; could be
  # These answer even when more words follow with no comma: "nope my ear hurts".
  openers:
    present: yes|yeah|yep|yup|yea
    absent: nope|nah; none|neither of these|those|them; none of the above
    unknown: dunno|idk
  padding: dear love mate doctor good heavens goodness god gosh lol um umm uh er erm hmm hm oh well ah thanks please actually honestly sorry
  # An answer may run straight into one of these.
  breaks: just only i my he she it though except because thanks thank
  every: all of? them|these|those?; all 3|4|5; all of the above; both of? them|these|those?; everything; yes to all; every 1
  but_not: all of? them|these|those? but|except|apart|besides from|for?; everything but|except
  only: only|just; the rest no; nothing else; not the others|rest; none of the others|rest; no to the rest|others; that is all|it
  ordinals: [first 1st, second 2nd, third 3rd, fourth 4th, fifth 5th]
  ordinal_endings: st nd rd th
  last: last final bottom
  option_words: "1 ones option options number numbers item no only just yes top and but all except of them"
  intents:
    greeting: hi|hello|hey|hiya|howdy|greetings; good morning|afternoon|evening
    thanks: thanks|thx|cheers|ty; thank you
    define: >-
      what do|does that|this|it|you mean; what is that|this|a|an; what are those|these|they; not understand; i not|no understand; what is meant by; mean by; meaning of; explain|define;
      do not know what that|this|it|those means|is|are|mean; huh
    why: why do|are|would|did you ask|asking|need|want; why does|is that|this|it matter|relevant|important; what has|does that|this got|have to do; why ask|that|this; how is that relevant
    repeat: say that|it again; repeat that|it|the|please; can|could you repeat; come again; pardon; what was the question; what did you say; 1 more time; ask me? again
    go_back: go back; previous|last question; undo; change my last|previous? answer; step back
    skip: skip; next question; move on; pass on that|this
    finish: >-
      just tell me; tell me now; tell me what to do; enough questions; no more questions; too many questions; get to the point; give|show me the|my result|results|answer|recommendation|diagnosis;
      skip to the end; wrap it? up; i am done; finish now
    dose: >-
      what|which dose|dosage|medicine|medication|tablets|pills|painkiller|painkillers|antibiotic|antibiotics|drug; how much|many|often mg|ml|tablets|pills|paracetamol|ibuprofen|tylenol|advil|calpol|aspirin|acetaminophen|medicine;
      what can|should|do i take|give; can|should i take|give; can you prescribe; how much can|should|to i? take|give
    off_topic: >-
      are you a|an? real|human|bot|robot|ai|doctor|person|nurse|machine; who are|made you; what is your name; tell me a joke|story; the weather like|today|forecast; how are you;
      who won; write me? a|an; what time is it; what can you do; recipe for; capital of
    progress: how many more; how many questions; how much longer; how long will|does this take; are we nearly|almost done|finished
    worried: i am so|really|very|quite? worried|scared|frightened|terrified; freaking out; is it|this serious|cancer|dangerous; am i dying; am i going to die; should i be? worry|worried; please help
  # How a question back begins, and the words that begin one even with no question mark.
  asks_back: what|which|is|are|does|would; do? you mean; what about
  asks_unmarked: what which
  # Answers about an earlier illness that do not name it.
  of_history:
    absent: never had it|that|this|them|1|any; never been? diagnosed; not been diagnosed; have not had it|that|them before; never before
    present: once|twice before; 1|2|3|few|several time|times before; had it|that|them|1 before|once|twice; had it|that|them as a child|kid|baby
  # Statements that deny a finding by saying its opposite.
  denials:
    pregnant: pregnancy test is|was|came? back? negative; negative pregnancy test
    cannot_bear_weight: can still? walk|stand on it; can still? put|bear weight; can still? walk fine|ok|okay|normally|but|though; can still walk
  # Intents that count only as the whole reply.
  alone: {why: why; how come, repeat: what; sorry; repeat; again, go_back: back, skip: pass; next, finish: done; finish; enough}
