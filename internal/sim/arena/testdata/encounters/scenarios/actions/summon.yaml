# Adds appear at places, know them, hear signals, and leave by time, by despawn or with their summoner.
format: instinct/scenario
world: combat
duration_s: 7
spawns: [{creature: mother, at: [10, 10]}]
players: [{id: ann, at: [12, 10]}]
script: [{at_s: 5, do: damage, by: ann, target: mother, amount: 1000}]
expect:
  - {event: spawn, kind: whelp, at: [15, 10], count: {min: 2, max: 2}}
  - {event: spawn, kind: whelp, at: [5, 10], count: {min: 2, max: 2}}
  - {event: spawn, agent: whelp-5, at: [12, 10]}
  - {event: spawn, agent: stone-1, at: [12, 14]}
  - {event: spawn, kind: stone, count: {min: 2, max: 2}}
  - {event: dialogue, text: "at {subject}", target: mother, count: {min: 4, max: 4}}
  - {event: dialogue, text: "at {subject}", target: ann, agent: whelp-5}
  - {event: dialogue, text: nested, count: {min: 4, max: 4}}
  - {event: despawn, t: 2, count: {min: 4, max: 4}}
  - {event: signal, agent: mother, name: rise, count: {min: 1, max: 1}}
  - {event: dialogue, text: heard, t: 3.1, count: {min: 1, max: 1}}
  - {event: dialogue, text: "child {subject}", target: whelp-5}
  - {event: despawn, agent: stone-2, t: 3}
  - {event: despawn, agent: stone-1, t: 5}
  - {event: death, count: {min: 1, max: 1}}
  - {event: dialogue, text: "mourns {subject}", target: mother}
  - {value: agents.whelp-5.alive, eq: true}
