format: instinct/behavior
id: boaster
kind: bt
vocabulary: combat
root:
  selector:
    - sequence: [{cond: has_valid_target}, {cooldown_s: 300, child: {do: say, text: boast}}]
    - subtree: boss_phased
