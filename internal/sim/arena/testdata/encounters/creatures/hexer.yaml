format: instinct/creature
id: hexer
extends: idol
abilities:
  - {id: tick, damage: 1}
  - {id: expire, damage: 2, radius: 3, reaches: {where: "!subject.is_bearer"}}
  - {id: end, damage: 3, radius: 3}
  - {id: move, damage: 4}
effects:
  - {id: curse, duration_s: 3, tick_s: 0.5, tags: [curse], on_tick: tick, on_expire: expire, on_end: end}
  - {id: ring, duration_s: 9, on_move: move}
mechanics: [{id: shove, push_m: 3, first_s: 5}]
reactions:
  - event: pull
    steps:
      - {do: apply, effect: curse, target: {from: players, within: 50, where: "subject.has_tag('cursed')", count: all}}
      - {do: apply, effect: ring, target: current}
