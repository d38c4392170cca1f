format: instinct/species
slug: gull
traits: {mass_kg: 0.4, flight: Soaring, social: {structure: Colony, group_size: [20, 500]}}
habitat: {resources: [{tag: fish, kind: Predation}, {tag: ledge, kind: Nesting}]}
behavior: {program: thresholds}
