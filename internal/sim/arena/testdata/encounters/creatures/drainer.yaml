format: instinct/creature
id: drainer
extends: lord
abilities:
  - {id: drain, damage: 5, channel: true, lasts_s: 3, cooldown_s: 5, range: 30, interruptible: true}
