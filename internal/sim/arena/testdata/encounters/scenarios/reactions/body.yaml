# A cast step has the body, and a later one waits. A stun breaks one off and holds the other, but no wait.
format: instinct/scenario
world: combat
duration_s: 12
spawns: [{creature: juggler, at: [0, 0]}]
players: [{id: ann, at: [2, 0]}]
script:
  - {at_s: 1, do: signal, by: ann, target: juggler, name: go}
  - {at_s: 6, do: signal, by: ann, target: juggler, name: go}
  - {at_s: 7, do: stun, by: ann, target: juggler, for_s: 2}
expect:
  - {event: ability, name: first, t: 1, ends_s: 3}
  - {event: dialogue, text: landed, t: 3}
  - {event: dialogue, text: landed, count: {min: 1, max: 1}}
  - {event: ability, name: second, t: 3}
  - {event: ability, name: swing, between_s: [1.1, 4], count: {max: 0}}
  - {event: ability, name: swing, between_s: [4, 5]}
  - {event: ability, name: first, count: {min: 2, max: 2}}
  - {event: interrupted, name: first, t: 7}
  - {event: dialogue, text: ended, t: 7}
  - {event: dialogue, text: unheld, t: 7.5}
  - {event: ability, name: second, t: 9}
  - {event: damage, ability: second, count: {min: 2, max: 2}}
