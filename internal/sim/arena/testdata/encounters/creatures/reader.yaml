format: instinct/creature
id: reader
extends: idol
tags: [boss]
abilities: [{id: long, damage: 1, cast_s: 9, cooldown_s: [20, 30]}]
reactions:
  - event: timer
    first_s: 1
    when: "count('busy') == 1"
    steps: [{do: say, text: seen}]
targets: {busy: {from: creatures, within: 9, where: "subject.is_casting && subject.has_tag('boss') && subject.hp == 1000 && subject.hp_percent == 100"}}
