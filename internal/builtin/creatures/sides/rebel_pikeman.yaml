format: instinct/creature
schema_version: 1
id: rebel_pikeman
extends: levy_pikeman
name: Rebel Pikeman
description: The same soldier, on the other side.
friendly: false
