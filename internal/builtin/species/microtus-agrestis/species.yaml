format: instinct/species
schema_version: 1
id: Microtus agrestis
slug: microtus-agrestis
common_names: {en: field vole}
description: Grazes in short bouts by day and night, and squeaks and dives into a tussock when it sees a hunter.
traits:
  mass_kg: 0.03
  flight: None
  locomotion_modes: [Walk, Gallop]
  speed_ms: {walk: 0.25, gallop: 2.2}
  home_range_ha: 0.08
  activity_pattern: Cathemeral
  social: {structure: Group, group_size: [2, 6]}
habitat:
  shelter_tag: tussock
  resources:
    - {tag: grass, kind: Herbivory}
    - {tag: tussock, kind: Shelter}
vocalizations:
  - {call_id: squeak, duration_s: [0.3, 1], cooldown_s: 60}
behavior: {program: fsm-vole-v1}
