format: instinct/behavior
id: regenerating
description: It fights where it stands, heals when left alone, and leaves its death to the rules.
vocabulary: combat
kind: bt
root:
  selector:
    - sequence: [{cond: has_valid_target}, {act: {do: use_weighted_ability}}]
    - act: {do: heal_to_full}
    - act: {do: idle}
