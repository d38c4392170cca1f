package bots

import (
	"math/rand/v2"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Bot is a player that a program plays.
type Bot struct {
	member
	party *Party
	kit   *Kit
	brain *instinct.Brain[*Bot]

	Target   *combat.Unit // the enemy that it last went for
	Activity string
	Walker   ground.Walker
	// Futile counts its blows on the target that did nothing, as from beyond a boss's leash.
	Futile int

	Ready               []time.Duration // when each ability's cooldown ends
	NextBlow, NextTrick time.Duration   // a trick neither hurts nor heals, and has an interval of its own
	Cast                *cast

	Luck    rand.PCG // for miss_chance alone, so that other rolls do not change what it notices
	Notices map[occasion]notice

	view   view
	walked bool // in this tick
}

// Role is tank, healer, melee or ranged.
func (b *Bot) Role() string { return b.kit.Role }

func (b *Bot) now() time.Duration { return b.party.stage.Now() }

func (b *Bot) distance(u *combat.Unit) float64 { return b.avatar.At.Distance(at(u)) }

func (b *Bot) sees(u *combat.Unit) bool { return b.party.stage.Ground.Sees(b.avatar.At, at(u)) }

func (b *Bot) speedMS() float64 { return b.kit.MoveSpeedMS * b.unit.Modifiers().MoveSpeed }

func (b *Bot) tick() {
	if b.unit.Stunned() {
		b.Cast = nil
		return
	}
	b.finishCast()
	if b.Target != nil && (!b.Target.Alive() || b.Target != b.party.Quarry && !b.Target.InCombat()) {
		b.aim(nil)
	}
	b.perceive()
	b.walked = false
	b.brain.Tick(b, b.now())
	if activity := b.brain.Activity(); activity != b.Activity {
		b.Activity = activity
		b.party.emit(combat.Event{Kind: combat.ActionEvent, Unit: b.unit, Name: activity})
	}
}

func (b *Bot) aim(target *combat.Unit) {
	if target != b.Target {
		b.Target, b.Futile = target, 0
		b.party.emit(combat.Event{Kind: combat.TargetEvent, Unit: b.unit, Other: target})
	}
}

// walk takes this tick's step toward a place, and ends any cast. It waits at the edge of marked
// ground, and leaves the legs to a move of the script.
func (b *Bot) walk(goal spatial.Point, stopM float64) ground.Progress {
	if b.walked || b.avatar.SpeedMS > 0 {
		return ground.Moving
	}
	stage, from := b.party.stage, b.avatar.At
	to, progress := b.Walker.Approach(stage.Ground, from, goal, stopM, b.speedMS()*sim.InSeconds(stage.Step))
	if to != from && (b.view.marked(from) || !b.view.marked(to)) {
		b.avatar.At, b.Cast, b.walked = to, nil, true
		b.unit.Teleport(position(to))
	}
	return progress
}

// close walks until a unit is in sight and well within reach.
func (b *Bot) close(u *combat.Unit, reachM float64) ground.Progress {
	stopM := 0.9 * reachM
	if !b.sees(u) {
		stopM = min(stopM, 0.1)
	}
	return b.walk(at(u), stopM)
}
