# The keys of a selector. Threat falls from ann to di.
format: instinct/scenario
world: combat
duration_s: 4
spawns: [{creature: picker, at: [0, 0], group: g}, {creature: stone, id: mate, at: [0, 8], group: g}, {creature: stone, at: [0, -30]}]
players:
  - {id: ann, at: [2, 0], max_hp: 500}
  - {id: bo, at: [1, 0], max_hp: 800}
  - {id: cy, at: [10, 0], max_hp: 100}
  - {id: di, at: [30, 0], max_hp: 900}
  - {id: ed, at: [60, 0], tags: [bard]}
script:
  - {at_s: 0, do: damage, by: ann, target: picker, amount: 40}
  - {at_s: 0, do: damage, by: bo, target: picker, amount: 30}
  - {at_s: 0, do: damage, by: cy, target: picker, amount: 20}
  - {at_s: 0, do: damage, by: di, target: picker, amount: 10}
  - {at_s: 3, do: move, by: di, to: [40, 0]}
expect:
  - {event: mechanic, name: top, target: ann, targets: [ann, bo, cy]}
  - {event: damage, ability: top, count: {min: 3, max: 3}}
  - {event: mechanic, name: second, targets: [bo]}
  - {event: mechanic, name: nearest, targets: [bo]}
  - {event: mechanic, name: farthest, targets: [cy]}
  - {event: mechanic, name: weakest, targets: [cy]}
  - {event: mechanic, name: healthiest, targets: [bo]}
  - {event: damage, ability: any_two, count: {min: 2, max: 2}}
  - {event: mechanic, name: fallback, targets: [bo]}
  - {event: mechanic, name: nobody, count: {max: 0}}
  - {event: mechanic, name: onlooker, targets: [ed]}
  - {event: mechanic, name: mate, targets: [mate]}
  - {event: mechanic, name: ally, targets: [stone]}
  - {event: mechanic, name: beast, targets: [mate]}
  - {event: mechanic, name: walker, targets: [di], between_s: [3, 3.2]}
  - {event: ability, name: in_reach, targets: [ann, bo]}
  - {event: dialogue, text: counted}
