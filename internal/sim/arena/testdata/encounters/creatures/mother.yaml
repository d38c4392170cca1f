format: instinct/creature
id: mother
extends: idol
places: {nests: [[5, 0], [-5, 0]], some: {any: [[0, 7], [0, -7]]}}
reactions:
  - event: pull
    steps:
      - {do: summon, creature: whelp, count: 2, place: nests, lasts_s: 2}
      - {do: summon, creature: whelp, target: current, stays: true}
      - {do: summon, creature: stone, place: {of: current, distance: 4, turn_deg: 90}}
      - {do: summon, creature: stone, place: some}
      - {wait_s: 3}
      - {do: signal, name: rise}
      - {do: despawn, target: {from: adds, by: farthest}}
  - {event: signal, name: answer, steps: [{do: say, text: "child {subject}"}]}
