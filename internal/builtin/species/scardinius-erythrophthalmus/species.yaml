format: instinct/species
schema_version: 1
id: Scardinius erythrophthalmus
slug: scardinius-erythrophthalmus
common_names: {en: rudd}
description: A shoaling fish of still water. It can only swim, so it never leaves its pond.
traits:
  mass_kg: 0.15
  flight: None
  thermoregulation: Ectotherm
  locomotion_modes: [Swim]
  speed_ms: {swim: 0.5}
  home_range_ha: 0.3
  social: {structure: Group, group_size: [4, 40]}
habitat:
  shelter_tag: weed_bed
  resources:
    - {tag: pondweed, kind: Herbivory}
    - {tag: weed_bed, kind: Shelter}
    - {tag: pond, kind: Water}
behavior:
  program: fsm-forager-v1
  params: {food: pondweed, gait: swim, escape_gait: swim, startle_m: 3, safe_m: 6, sociable: true, lonely: 0.05, roam_s: 600, chilled: 0.85}
