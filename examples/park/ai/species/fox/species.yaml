format: instinct/species
schema_version: 1
slug: fox
id: Vulpes vulpes
# These figures are plausible values, not field measurements.
traits: {mass_kg: 6, speed_ms: {walk: 1, run: 8}}
habitat:
  shelter_tag: den
  resources:
    - {tag: den, kind: Shelter}
behavior: {program: scavenger}
