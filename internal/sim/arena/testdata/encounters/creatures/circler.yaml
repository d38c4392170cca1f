format: instinct/creature
id: circler
extends: idol
abilities:
  - {id: storm, damage: 1, radius: 2, at: {of: self, distance: 10, turn_deg: bb.angle}}
  - {id: flame, damage: 1, radius: 1, lasts_s: 5, drift: 4, turn_deg: 90}
  - {id: mend, heal: 30 / targets_hit, radius: 9}
reactions:
  - event: pull
    steps:
      - {do: cast, ability: flame}
      - {do: set_health, percent: 50}
      - {do: cast, ability: mend}
      - {repeat: 4, child: {steps: [{do: cast, ability: storm}, {set: angle, expr: bb.angle + 90}]}}
