format: instinct/behavior
id: scripted
kind: bt
vocabulary: combat
root:
  selector:
    - sequence: [{cond: self.hp <= 0}, {do: die}]
    - cooldown_s: [50, 60]
      child:
        steps:
          - {do: go_to, place: [5, 0]}
          - {for: {from: players, within: 20, count: all}, steps: [{do: cast, ability: dart, target: subject}]}
          - {do: summon, creature: stone}
          - {do: say, text: done}
    - {do: idle}
