format: instinct/species
schema_version: 1
id: Rana temporaria
slug: rana-temporaria
common_names: {en: common frog}
description: Hunts on mild nights, croaks at the pond in early spring, and hibernates once the days are cold.
traits:
  mass_kg: 0.025
  flight: None
  thermoregulation: Ectotherm
  locomotion_modes: [Walk, Hop, Swim]
  speed_ms: {walk: 0.1, hop: 0.9}
  home_range_ha: 0.1
  social: {structure: Group, group_size: [1, 4]}
habitat:
  shelter_tag: log_pile
  resources:
    - {tag: invertebrate, kind: Predation}
    - {tag: log_pile, kind: Shelter}
    - {tag: pond, kind: Water}
vocalizations:
  - {call_id: purr, duration_s: [1, 3], cooldown_s: 20, season_months: [3, 4], time_windows: [Dusk, Night]}
seasonal:
  triggers:
    enter: {temperature_below_c: 6, days: 5}
    exit: {all: [{temperature_above_c: 6, days: 3}, {day_length_above_h: 10}]}
  phases:
    - {name: dormancy, start: 11-15, end: 02-28}
    - {name: breeding, start: 03-01, end: 04-30}
activity:
  regions: [{region: GB, monthly: [0.05, 0.3, 1, 0.9, 0.6, 0.6, 0.6, 0.6, 0.5, 0.4, 0.15, 0.05]}]
behavior:
  program: fsm-amphibian-v1
  params: {call: purr, call_months: [3, 4], coldest_c: 2}
