# A player's poison runs its course and is theirs. A shield takes its share, and ends.
format: instinct/scenario
world: combat
duration_s: 6
spawns: [{creature: victim, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}, {id: bo, at: [2, 1]}]
script:
  - {at_s: 0, do: taunt, by: ann, target: victim}
  - {at_s: 0, do: apply, by: victim, target: victim, effect: ward}
  - {at_s: 0, do: apply, by: bo, target: victim, effect: venom}
  - {at_s: 0, do: apply, by: bo, target: victim, effect: venom}
  - {at_s: 2.5, do: damage, by: ann, target: bo, amount: 1000}
expect:
  - {event: absorbed, agent: bo, target: victim, ability: venom, amount: 20, t: 1}
  - {event: absorbed, amount: 5, t: 2}
  - {event: damage, agent: bo, ability: venom, amount: 15, t: 2}
  - {event: effect, name: ward, stacks: 0, t: 2}
  - {event: damage, agent: bo, ability: venom, amount: 20, t: 3}
  - {value: agents.bo.damage, eq: 35}
