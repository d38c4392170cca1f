format: instinct/creature
id: herald
extends: idol
abilities:
  - {id: tap, damage: 7, cooldown_s: 99, radius: 5}
  - {id: chant, damage: 1, cast_s: 2, interruptible: true, first_s: 3, cooldown_s: 99}
reactions:
  - {event: spawn, steps: [{do: say, text: spawn}]}
  - {event: pull, steps: [{do: say, text: "pull {subject}"}]}
  - {event: hit, name: tap, when: amount >= 5, steps: [{do: say, text: "hit {subject}"}]}
  - {event: kill, name: player, steps: [{do: say, text: "kill {subject}"}]}
  - {event: hurt, when: amount >= 50, steps: [{do: say, text: "hurt {subject}"}]}
  - {event: interrupted, name: chant, steps: [{do: say, text: "interrupted {subject}"}]}
  - {event: effect, name: chill, steps: [{do: say, text: "effect {subject}"}]}
  - {event: effect_end, name: chill, steps: [{do: say, text: "effect_end {subject}"}]}
  - {event: signal, name: go, steps: [{do: say, text: "signal {subject}"}]}
  - {event: signal, name: other, steps: [{do: say, text: other}]}
  - {event: condition, when: self.hp_percent < 50, steps: [{do: say, text: condition}]}
  - {event: ally_death, name: stone, when: "subject.kind == 'stone' && subject.distance == 9", steps: [{do: say, text: "ally_death {subject}"}]}
  - {event: death, steps: [{do: say, text: "death {subject}"}]}
