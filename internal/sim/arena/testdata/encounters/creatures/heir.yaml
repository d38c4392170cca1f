format: instinct/creature
id: heir
extends: elder
reactions:
  - {id: greet, steps: [{do: say, text: new}]}
  - {event: pull, steps: [{do: say, text: own}]}
