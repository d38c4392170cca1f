format: instinct/creature
id: charger
extends: lord
abilities: [{id: swing, damage: 1}]
reactions:
  - event: timer
    first_s: 1
    steps: [{for: {from: players, within: 30, where: subject.distance > 5, by: farthest, count: all}, steps: [{do: go_to, target: subject, speed: 20}, {do: say, text: "at {subject}"}]}]
