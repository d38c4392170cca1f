format: instinct/creature
id: whelp
extends: stone
reactions:
  - {event: spawn, steps: [{do: say, text: "at {subject}"}, {cond: "distance_to('nests') == 0"}, {do: say, text: nested}]}
  - {event: signal, name: rise, steps: [{do: say, text: heard}, {do: signal, name: answer, target: owner}]}
  - {event: ally_death, steps: [{do: say, text: "mourns {subject}"}]}
