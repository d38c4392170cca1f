format: instinct/creature
id: guard
extends: idol
reactions:
  - {event: hurt, once: true, steps: [{do: signal, name: help}]}
  - {event: signal, name: help, steps: [{do: say, text: "coming, {subject}"}]}
