format: instinct/behavior
schema_version: 1
id: bot_ranged
name: Ranged bot
vocabulary: bot
kind: bt
description: It plays as the melee bot does; the reach of its abilities keeps it at a distance.
root: {subtree: bot_melee}
