format: instinct/species
slug: limpet
traits: {mass_kg: 0.01, thermoregulation: Ectotherm, locomotion_modes: [Crawl], activity_pattern: Nocturnal}
behavior: {program: homebody}
