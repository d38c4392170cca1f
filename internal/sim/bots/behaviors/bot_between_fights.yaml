format: instinct/behavior
schema_version: 1
id: bot_between_fights
name: Bot between fights
vocabulary: bot
kind: bt
description: Every role rests and gathers, and the leader then pulls, unless there is someone to escort.
params:
  gather_range:
    default: 15
    unit: m
    min: 0
    description: The leader pulls only with all the bots this near.
  patience_s:
    default: 60
    unit: s
    min: 0
    description: This long after a fight, the leader pulls whether the party is ready or not.
  ready_percent:
    default: 95
    unit: "%"
    min: 0
    max: 100
    description: The leader pulls only when every bot has this share of its hit points.
  rest_percent_per_s:
    default: 10
    unit: "%"
    min: 0
    description: The share of its hit points that it regains each second outside a fight.
root:
  selector:
    - name: Recover
      sequence:
        - cond: "!in_combat && self.rest_percent_per_s > 0 && self.hp_percent < 100"
        - act: {do: rest, percent_per_s: self.rest_percent_per_s}
    - name: Escort
      sequence:
        - cond: "!in_combat && has_ward"
        - cond: ward_is_walking || ward_has_set_off && time_since_combat <= self.patience_s || !has_quarry
        - selector:
            - act: {do: escort}
            - act: {do: idle}
    - name: Pull
      sequence:
        - cond: "!in_combat && is_leader && has_quarry"
        - cond: party_hp_percent >= self.ready_percent && party_spread <= self.gather_range || time_since_combat > self.patience_s
        - act: {do: pull}
    - name: Keep Up
      sequence:
        - cond: "!is_leader"
        - act: {do: follow}
    - act: {do: idle}
