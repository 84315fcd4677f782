# What the sentence encoder compares unread words with.
guessing:
  threshold: 0.66
  complaint_threshold: 0.5
  # A rare finding needs this likeness, unless it is a danger sign or its parent is present.
  rare_threshold: 0.8
  # Below this likeness the sign is often the wrong one, so the patient is asked about any danger sign.
  named_threshold: 0.7
  always_named: suicide_plan suicide_attempt reduced_fetal_movements non_blanching_rash saddle_numbness chemical_in_eye sudden_sight_loss acute_testicle_pain
  # The encoder drops a clause that is nearer to one of these than to any symptom.
  small_talk: >-
    hello how are you; thank you very much; i need help; i have a problem; i have a question; what should i do; i am fine; otherwise healthy and well;
    i feel normal; nothing else; everything is normal; i want to see a doctor; i went to work; i was at home; i was watching television;
    he came to the clinic; she presented to the emergency department; the examination was normal; i took some medicine; i live with my family;
    i am worried about it; it started yesterday; it is getting worse; it is getting better; i want to talk to a person; i want to book an appointment;
    i was playing sport; i ate dinner; eating and drinking normally; sleeping well; my name is; i am a woman; i am a man; the weather is nice; the test was normal;
    i ran it under the tap; i held it under cold water; it is just faintly pink; i rinsed it out; i blinked it out; i put a plaster on it
