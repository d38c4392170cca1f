format: instinct/behavior
schema_version: 1
id: bot_reflexes
name: Bot reflexes
vocabulary: bot
kind: bt
description: What comes before all else for every role. It fails when nothing is urgent.
params:
  leave_marked_ground: {default: true, description: Whether it steps out of ground that a cast is going to hit.}
  leave_zones: {default: true, description: Whether it keeps out of zones.}
  leave_fronts: {default: true, description: Whether it keeps out of the wedges and strips that turn with an enemy.}
  spread: {default: true, description: Whether the bearer of something that will burst and the others keep apart.}
  stand_still: {default: true, description: Whether it stands still under an effect that bursts on a move.}
  share: {default: true, description: Whether it stands in a blow that is divided among those hit.}
  dispel: {default: true, description: Whether it dispels what it can.}
root:
  sequence:
    - do: heed
      marked_ground: self.leave_marked_ground
      zones: self.leave_zones
      fronts: self.leave_fronts
      bursts: self.spread
      move_traps: self.stand_still
      shared_blows: self.share
      dispels: self.dispel
    - selector: # instinct:ignore BtMissingFallback
        - name: Step Out
          sequence:
            - cond: on_marked_ground
            - act: {do: dodge}
        - name: Interrupt
          sequence:
            - cond: can_interrupt
            - act: {do: interrupt}
        - name: Dispel
          sequence:
            - cond: can_dispel
            - act: {do: dispel}
        - name: Bless
          sequence:
            - cond: in_combat && can_bless
            - act: {do: bless}
