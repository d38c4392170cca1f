format: instinct/creature
schema_version: 1
id: weir_sentry
name: Weir Sentry
description: Guards a crossing. It gives two warnings before it attacks.
venery_category: outlaw
stats: {max_hp: 600}
abilities:
  - {id: boathook, damage: [20, 30]}
ai:
  behavior_tree: warning_sentry
  params: {warning: The weir is closed. Turn back.}
