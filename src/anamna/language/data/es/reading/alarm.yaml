# When a message that the rules only half read brings a question about danger.
alarm:
  # A danger is asked about from this level, or two margins higher in mid-interview.
  threshold: -0.15
  margin: 0.25
  any_danger: any_danger_sign
