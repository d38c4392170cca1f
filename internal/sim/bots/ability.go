package bots

import (
	"math"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/spatial"
)

// cast is an ability under way.
type cast struct {
	Ability int
	Target  *combat.Unit
	At      spatial.Point // the centre of its radius
	Ends    time.Duration
}

// timer returns the interval that an ability has to keep.
func (b *Bot) timer(a *Ability) *time.Duration {
	if a.Damage[1] > 0 || a.Heal[1] > 0 || !a.Taunt && !a.silences() {
		return &b.NextBlow
	}
	return &b.NextTrick
}

func (b *Bot) reachM(a *Ability) float64 {
	if a.roundSelf() {
		return a.RadiusM
	}
	return a.RangeM * b.unit.Modifiers().AttackRange
}

// choose returns the ability of some sort that is worth most on a target and can start now, or -1.
func (b *Bot) choose(target *combat.Unit, sort func(*Ability) bool) int {
	chosen, most := -1, math.Inf(-1)
	for i := range b.kit.Abilities {
		a := &b.kit.Abilities[i]
		if !sort(a) || b.now() < max(b.Ready[i], *b.timer(a)) || b.distance(target) > b.reachM(a) {
			continue
		}
		if worth := b.worth(a, target); worth > most {
			chosen, most = i, worth
		}
	}
	if chosen >= 0 && target != b.unit && !b.sees(target) {
		return -1
	}
	return chosen
}

// worth is what an ability does for each second that it takes. Of equals, the one with the shorter
// cooldown is worth more.
func (b *Bot) worth(a *Ability, target *combat.Unit) (worth float64) {
	for _, u := range b.reached(a, target, b.centre(a, target)) {
		if hp, maxHP := u.Health(); a.mends() {
			worth += min(mean(a.Heal), maxHP-hp)
		} else {
			worth += mean(a.Damage) + a.Threat
		}
	}
	return worth/max(a.CastS, b.kit.AttackIntervalS, 0.1) - a.CooldownS*1e-6
}

func mean(span [2]float64) float64 { return (span[0] + span[1]) / 2 }

func (b *Bot) centre(a *Ability, target *combat.Unit) spatial.Point {
	if a.roundSelf() {
		return b.avatar.At
	}
	return at(target)
}

// reached lists those whom an ability would reach. A radius spares creatures that are not in the fight.
func (b *Bot) reached(a *Ability, target *combat.Unit, centre spatial.Point) []*combat.Unit {
	if a.RadiusM == 0 {
		return []*combat.Unit{target}
	}
	among := b.party.foes
	if a.mends() {
		among = b.party.living
	} else if len(among) == 0 {
		among = []*combat.Unit{target}
	}
	var units []*combat.Unit
	for _, u := range among {
		if u.Alive() && at(u).Distance(centre) <= a.RadiusM {
			units = append(units, u)
		}
	}
	return units
}

// use starts the best ability of some sort, in place of any cast. It reports whether there was one.
func (b *Bot) use(target *combat.Unit, sort func(*Ability) bool) bool {
	i := b.choose(target, sort)
	if i < 0 {
		return false
	}
	a, now := &b.kit.Abilities[i], b.now()
	b.Ready[i] = now + sim.Seconds(a.CooldownS)
	*b.timer(a) = now + max(sim.Seconds(b.kit.AttackIntervalS*b.unit.Modifiers().AttackInterval), b.party.stage.Step)
	b.Cast = &cast{Ability: i, Target: target, At: b.centre(a, target), Ends: now + sim.Seconds(a.CastS)}
	e := combat.Event{Kind: combat.AbilityEvent, Unit: b.unit, Other: target, Name: a.ID, At: position(b.Cast.At), RadiusM: a.RadiusM}
	if b.Cast.Ends > now {
		e.Ends = b.Cast.Ends
	}
	b.party.emit(e)
	b.finishCast()
	return true
}

// casting reports whether an ability of some sort is under way.
func (b *Bot) casting(sort func(*Ability) bool) bool {
	return b.Cast != nil && sort(&b.kit.Abilities[b.Cast.Ability])
}

// finishCast lands a cast whose time has come, and drops one that has lost its target.
func (b *Bot) finishCast() {
	c := b.Cast
	if c == nil {
		return
	}
	a := &b.kit.Abilities[c.Ability]
	switch {
	case a.RadiusM == 0 && !c.Target.Alive() || b.avatar.SpeedMS > 0 && a.CastS > 0:
		b.Cast = nil
	case b.now() >= c.Ends:
		b.Cast = nil
		for _, u := range b.reached(a, c.Target, c.At) {
			b.land(a, u)
		}
		if a.Heal[1] > 0 && !a.mends() {
			b.land(&Ability{ID: a.ID, Heal: a.Heal}, b.unit)
		}
	}
}

func (b *Bot) land(a *Ability, u *combat.Unit) {
	w, blow := b.party.world, combat.Blow{By: b.unit, Target: u, Ability: a.ID}
	if a.mends() {
		blow.Amount = b.roll(a.Heal)
		w.Heal(blow)
		return
	}
	if a.hurts() {
		blow.Amount, blow.Threat = b.roll(a.Damage), a.Threat
		shielded := u.Invulnerable()
		switch dealt := w.Hit(blow); {
		case dealt > 0 || u.InCombat() && a.Damage[1] == 0:
			b.party.Struck = b.party.Struck || u == b.party.Quarry
		case u == b.Target && !shielded:
			b.Futile++
		}
	}
	if a.Taunt {
		w.Taunt(b.unit, u)
	}
	if a.Interrupt {
		w.Interrupt(b.unit, u)
	}
	if a.StunS > 0 {
		w.Stun(b.unit, u, sim.Seconds(a.StunS))
	}
}

// roll draws from a span: a whole number, if both ends are.
func (b *Bot) roll(span [2]float64) float64 {
	low, high := span[0], span[1]
	if low == math.Trunc(low) && high == math.Trunc(high) {
		return low + math.Floor(b.brain.Random()*(high-low+1))
	}
	return low + b.brain.Random()*(high-low)
}

// workingReachM is how near the bot stands to use abilities of some sort: in reach of the one that
// is ready most often. It is 0 if it has none.
func (b *Bot) workingReachM(sort func(*Ability) bool) (reachM float64) {
	shortestS := math.Inf(1)
	for i := range b.kit.Abilities {
		if a := &b.kit.Abilities[i]; sort(a) && (a.CooldownS < shortestS || a.CooldownS == shortestS && b.reachM(a) < reachM) {
			reachM, shortestS = b.reachM(a), a.CooldownS
		}
	}
	return reachM
}
