# Regular expressions over one sentence of lower-case words. <name> stands for the pattern of that name under `words`.
words:
  gap: (?:\w+ ){0,4}
  staff: humans?|human being|persons?|people|someone|somebody|anyone|anybody|agents?|operators?|representatives?|rep|assistants?|advis[eo]rs?|staff|employees?|receptionist|reception|manager|supervisor|front desk|your team|customer (?:service|support|care)|support team|help ?desk
  clinician: doctors?|dr|nurses?|clinicians?|physicians?|gp|pharmacist|professional
  real: real|live|actual|human|proper
  talk: talk|talking|speak|speaking|chat|chatting
  reach: contact|contacting|reach|get hold of|get through to|get in touch with|call|connect (?:to|with)
  pass: transfer|transferred|connect|connected|direct|directed|redirect|put|pass|switch|forward|escalate|patch
  machine: bots?|chatbots?|robots?|ai|machines?|computers?|automated \w+|algorithm
  refuse: dont want|do not want|dont wanna|dont like|dont trust|refuse|rather not|sick of|tired of|done with|hate|no more|wont
  wish: want|wanna|need|like|prefer|rather|can i|could i|may i|let me|how (?:do|can|could) i|trying to|help me|please|must|have to|got to
  this: check|checker|chat|conversation|triage|interview|assessment|questions|questionnaire|survey

stop:
  - '<talk> (?:directly )?(?:to|with) <gap><staff>'
  - '<wish> <gap><talk> (?:directly )?(?:to|with) <gap><clinician>'
  - '<pass> (?:to )?me (?:an? )?<staff>'
  - '^(?:please )?<talk> (?:to|with) <gap><clinician>'
  - '<reach> <gap>(?:humans?|agents?|operators?|representatives?|assistants?|advis[eo]rs?|customer \w+|<real> <staff>|reception\w*)'
  - '(?:contact|contacting|reach|get in touch with) (?:an? |the |one of |your |some )*(?:<real> )?<staff>'
  - '<pass> (?:me |us |this )?(?:\w+ )?(?:to|with) <gap>(?:<staff>|<clinician>) ?(?:please|now|instead|right now)?$'
  - '<pass> me (?:\w+ )?(?:to|with) <gap>(?:<staff>|<clinician>)'
  - '(?:want|need|prefer|like|get me|give me|find me|is there) (?:an? |some |the )?(?:<real> (?:<staff>|<clinician>)|humans?|agent|operator|representative)'
  - '(?:get|give) me (?:an? |the )?(?:<staff>|<clinician>)'
  - '^(?:an? )?(?:<real> )?(?:human|person|agent|operator|representative|customer \w+|nurse|receptionist)(?: please| now| pls)*$'
  - '<refuse> (?:to )?(?:<talk>|use|using|deal|dealing|be \w+|answer\w*)? ?(?:to |with |by )?(?:an? |this |some |the )?(?:\w+ )?<machine>'
  - '(?:stop|end|cancel|quit|exit|leave) (?:this|the|these|with the|asking|asking me) (?:\w+ )?<this>'
  - '^(?:please |just |i want to |id like to )?(?:stop|quit|exit|cancel|opt out|i quit|leave me alone)(?: please| now| this)*$'
  - '(?:dont|do not) (?:want|wish) to (?:continue|do this|answer (?:any|these|your|more)(?: \w+)?)(?: with)?(?: this| the)?(?: <this>)?$'
  - '(?:have|get|ask) <gap>(?:<staff>|<clinician>) (?:to )?(?:call|ring|phone) me'
not_stop:
  - '(?:when|whenever|while|if|after) (?:i |im |he |she |they )?(?:\w+ ){0,2}<talk>'
  - '(?:hurts?|painful|hard|difficult|difficulty|trouble|struggle|struggles|struggling|afraid|scared|anxious|nervous|avoid|avoids|avoiding|was|were|been) (?:\w+ ){0,2}<talk>'
  - '(?:dont|do not|doesnt|didnt|no) (?:\w+ )?(?:want|need|wish|like|feel like) (?:to )?(?:<talk> (?:to|with) )?(?:an? |any )?(?:<real> )?(?:<staff>|<clinician>)'
  - '(?:he|she|they) (?:\w+ ){0,2}<talk>'
  - '(?:should|do) i (?:need to |have to )?(?:<talk>|<reach>)'
  - '(?:in|had|close|sexual|skin|eye) contact with'
  - '(?:nobody|no one|noone) to <talk>'
something_else:
  - '(?:book|booking|schedule|make|cancel|change|move|reschedule|rebook|confirm|need|want|when is) <gap>(?:appointments?|appt|booking|visit|check ?up)'
  - '(?:refill|renew|renewal|repeat|reorder|order|collect) <gap>(?:prescriptions?|medications?|meds|script)'
  - '(?:prescriptions?|medication) (?:refill|renewal)'
  - '(?:need|want|get) an? (?:new )?(?:refill|referral|vaccine|vaccination|flu (?:shot|jab))'
  - 'bills?|billing|invoices?|refunds?|payments?|co ?pay|deductible|insurance|premiums?|reimburs\w+|my (?:claim|coverage|policy|account|order)'
  - 'how much (?:does|do|will|is) <gap>(?:cost|charge|visit|appointment)'
  - '(?:opening|office|visiting|business) (?:hours|times)'
  - '(?:when|what time) (?:are|do|does|is) <gap>(?:open|close)'
  - 'are you open|your (?:address|hours|phone number|location)|parking|directions to'
  - 'where (?:is|are) (?:you|your|the) (?:\w+ )?(?:located|clinic|office|hospital|pharmacy|surgery)'
  - '(?:my|the) (?:\w+ ){0,2}results|medical records?|(?:sick|doctors|fit) note|medical certificate'
  - 'password|log ?in|sign ?up|register|unsubscribe'
  - '(?:change|update) my (?:\w+ )?(?:address|details|phone|email|doctor|gp)'
  - '(?:make|file|lodge) a (?:formal )?complaint'
  - 'find (?:me )?an? (?:\w+ )?(?:doctor|dentist|specialist|clinic|provider|pharmacy)'
often_mistyped: [talk, chat, with, want, need, contact, speak, speaking, someone, somebody, operator, person, agent, human, assistant, representative,
  transfer, connect, talking, appointment, prescription]
