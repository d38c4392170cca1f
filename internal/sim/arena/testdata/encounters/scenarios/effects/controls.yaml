# Each creature stands far from the rest, with a player who puts one control on it.
format: instinct/scenario
world: combat
duration_s: 6
size_m: [2000, 2000]
spawns:
  - {creature: victim, id: slept, at: [0, 0]}
  - {creature: victim, id: rooted, at: [200, 0]}
  - {creature: mage, id: hushed, at: [400, 0]}
  - {creature: victim, id: feared, at: [600, 0]}
  - {creature: victim, id: slowed, at: [800, 0]}
players: [{id: a, at: [2, 0]}, {id: b, at: [208, 0]}, {id: c, at: [402, 0]}, {id: d, at: [602, 0]}, {id: e, at: [840, 0]}]
script:
  - {at_s: 0, do: apply, by: a, target: slept, effect: sleep}
  - {at_s: 0, do: apply, by: b, target: rooted, effect: snare}
  - {at_s: 0, do: apply, by: d, target: feared, effect: dread}
  - {at_s: 0, do: apply, by: e, target: slowed, effect: chill}
  - {at_s: 0.5, do: apply, by: c, target: hushed, effect: hush}
  - {at_s: 1, do: damage, by: a, target: slept, amount: 10}
  - {at_s: 2, do: damage, by: a, target: slept, amount: 5}
expect:
  - {event: ability, agent: slept, between_s: [0, 1.9], count: {max: 0}}
  - {event: ability, agent: slept, t: 2}
  - {event: ability, agent: rooted, between_s: [0, 2.9], count: {max: 0}}
  - {event: ability, agent: rooted, between_s: [3, 3.2]}
  - {event: interrupted, agent: hushed, t: 0.5}
  - {event: ability, agent: hushed, name: jab, between_s: [0.5, 3]}
  - {event: ability, agent: hushed, name: bolt, between_s: [0.5, 3.4], count: {max: 0}}
  - {event: damage, ability: bolt, between_s: [4, 6]}
  - {event: ability, agent: feared, between_s: [0, 3.5], count: {max: 0}}
  - {event: ability, agent: feared, between_s: [3.5, 5]}
  - {value: agents.slowed.at, eq: [820, 0]}
