format: instinct/creature
id: gazer
extends: lord
abilities:
  - {id: swing, damage: 1}
  - {id: breath, damage: 5, radius: 30, width: 2, at: west, toward: east, cast_s: 1}
places: {west: [-10, 5], east: [10, 5], perch: [0, 12]}
effects: [{id: aloft, untargetable: true}]
phases: {phase_list: [{id: ground}, {id: air, trigger: {hp_percent: 65}}, {id: down, trigger: {hp_percent: 40}}]}
reactions:
  - event: phase
    name: air
    scene: true
    steps: [{do: apply, effect: aloft}, {do: go_to, place: perch}, {repeat: forever, child: {do: cast, ability: breath}}]
    finally: [{do: remove, effect: aloft}, {do: say, text: down}]
  - {event: timer, phases: [air], first_s: 5, steps: [{do: set_health, percent: 40}]}
