nitrous_oxide_use:
  name: Nitrous oxide use
  kind: habit
  parent: drug_use
  means: Breathing in laughing gas for its effect.
  ask: "{Do you} breathe in laughing gas from balloons or canisters?"
  synonyms: [uses nitrous oxide, inhales nitrous oxide, nitrous oxide balloons, nitrous oxide canisters, nos balloons, nangs, laughing gas balloons,
    inhales laughing gas, whipped cream chargers, nitrous oxide]
  background: rare
