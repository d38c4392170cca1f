# Stands in for the Go code of docs/embedding.md.
format: instinct/vocabulary
id: wolf
sensors:
  - {name: self.hp, type: number}
  - {name: prey_m, type: number, min: 0, distance: true}
actions:
  - {name: chase, kind: finite, arguments: [{name: stride, default: 1}]}
  - {name: rest, kind: durative, never_fails: true}
