format: instinct/species
schema_version: 1
id: Mustela erminea
slug: mustela-erminea
common_names: {en: stoat}
description: Hunts voles by day, and takes carrion when they keep escaping.
prey: [microtus-agrestis]
traits:
  mass_kg: 0.26
  flight: None
  locomotion_modes: [Walk, Gallop]
  speed_ms: {walk: 0.7, gallop: 5.5}
  home_range_ha: 2
  activity_pattern: Diurnal
  social: {structure: Solitary, group_size: [1, 1]}
habitat:
  shelter_tag: den
  resources:
    - {tag: carrion, kind: Scavenging}
    - {tag: den, kind: Shelter}
    - {tag: pond, kind: Water}
behavior: {program: fsm-stalker-v1}
