package bots

import (
	"math/rand/v2"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/sim/ground"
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

	Ready       []time.Duration // when each ability's cooldown ends
	Blow, Trick interval        // a trick neither hurts nor heals, and has an interval of its own
	Cast        *cast

	Luck    rand.PCG // for miss_chance alone, so that other rolls do not change what it notices
	Notices map[occasion]notice
	Ignores concerns // as its program has set them
	heeded  heeded

	// These are worked out again on each tick.
	silenced bool
	view     view
	walked   bool
}

// Role is tank, healer, melee or ranged.
func (b *Bot) Role() string { return b.kit.Role }

// Held reports whether the script holds the bots back.
func (b *Bot) Held() bool { return b.party.Held }

// Casting answers combat.Host.Casting. It may be asked of nil, for a player who is no bot.
func (b *Bot) Casting() (combat.Cast, bool) {
	if b == nil || b.Cast == nil {
		return combat.Cast{}, false
	}
	return b.Cast.Cast, true
}

func (b *Bot) now() time.Duration { return b.party.stage.Now() }

func (b *Bot) distance(u *combat.Unit) float64 { return b.avatar.At.Distance(at(u)) }

func (b *Bot) sees(u *combat.Unit) bool { return b.party.stage.Ground.Sees(b.avatar.At, at(u)) }

func (b *Bot) tick() {
	controls := b.unit.Controls()
	b.silenced, b.walked = controls.Silenced, false
	slowness := b.unit.Modifiers().AttackInterval
	b.shedSlowness(&b.Blow, slowness)
	b.shedSlowness(&b.Trick, slowness)
	// The world has interrupted any cast that a control forbids.
	if controls.Stunned {
		return
	}
	if controls.Feared {
		b.flee(point(controls.FleeFrom))
		return
	}
	b.continueCast()
	if b.Target != nil && (!targetable(b.Target) || b.Target.Friendly() || b.Target != b.party.Quarry && !b.Target.InCombat()) {
		b.aim(nil)
	}
	if b.party.Held {
		return
	}
	b.perceive()
	b.brain.Tick(b, b.now())
	if bridge.Brain(b.brain).Steady() {
		return
	}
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
