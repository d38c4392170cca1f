package bots

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
)

// cast is an ability under way.
type cast struct {
	combat.Cast
	Ability int
}

// interval is the wait that follows the start of an ability.
type interval struct {
	Ends     time.Duration
	Slowness float64 // the factor that is in Ends
}

// intervalOf returns the one that an ability has to keep.
func (b *Bot) intervalOf(a *Ability) *interval {
	if a.trick {
		return &b.Trick
	}
	return &b.Blow
}

func (b *Bot) intervalAt(slowness float64) time.Duration {
	return max(sim.Seconds(b.kit.AttackIntervalS*slowness), b.party.stage.Step)
}

// shedSlowness ends a slow with its effect, and not with the interval that began under it.
func (b *Bot) shedSlowness(i *interval, slowness float64) {
	if slowness < i.Slowness {
		*i = interval{i.Ends - b.intervalAt(i.Slowness) + b.intervalAt(slowness), slowness}
	}
}

// isReady reports whether the bot may choose an ability: its cooldown is over, and no silence forbids it.
func (b *Bot) isReady(ability int) bool {
	a := &b.kit.Abilities[ability]
	return !a.setOff && b.now() >= b.Ready[ability] && (!b.silenced || !a.takesTime())
}

func (b *Bot) reachM(a *Ability) float64 {
	if a.RadiusM > 0 && a.Aim == "caster" {
		return a.RadiusM
	}
	return *a.RangeM * b.unit.Modifiers().AttackRange
}

func (b *Bot) reaches(a *Ability, target *combat.Unit) bool {
	return target == b.unit || !a.forSelf && b.distance(target) <= b.reachM(a)
}

// choose returns the ability of some sort that is worth most on a target and can start now, or -1.
func (b *Bot) choose(target *combat.Unit, sort func(*Ability) bool) int {
	chosen, most, now := -1, math.Inf(-1), b.now()
	for i := range b.kit.Abilities {
		a := &b.kit.Abilities[i]
		if !a.Alongside && now < b.intervalOf(a).Ends || !b.isReady(i) || !sort(a) || !b.reaches(a, target) {
			continue
		}
		if worth := b.worth(i, target); worth > most {
			chosen, most = i, worth
		}
	}
	if chosen >= 0 && target != b.unit && !b.sees(target) {
		return -1
	}
	return chosen
}

// worth is what an ability does for each second that it takes. Of equals, the one with the shorter
// cooldown is worth more. One that would only renew its effect is worth -Inf.
func (b *Bot) worth(ability int, target *combat.Unit) (worth float64) {
	a, factor := &b.kit.Abilities[ability], 1.0
	for _, u := range b.reached(&cast{b.kit.caster.Preview(b.unit, ability, target), ability}) {
		if hp, maxHP := u.Health(); isHeal(a) {
			worth += min(a.Heal.Mean()*factor*a.pulses(), maxHP-hp)
		} else {
			worth += (a.Damage.Mean()*factor + a.Threat) * a.pulses()
		}
		shoves := a.PushM > 0 && b.kit.Role != tank && u.Target() == b.unit
		if shoves || b.kit.caster.AddsStack(b.unit, ability, u) {
			worth += b.kit.keenness
		}
		if a.Chain != nil {
			factor *= a.Chain.Factor
		}
	}
	if worth == 0 && a.onlyApplies() {
		return math.Inf(-1)
	}
	return worth/max(a.bodyS(), b.kit.AttackIntervalS, 0.1) - a.CooldownS.Mean()*1e-6
}

// reached lists those whom a cast would reach now. The list is good until the next call.
func (b *Bot) reached(c *cast) []*combat.Unit {
	p := b.party
	p.reached = b.kit.caster.Reached(p.reached[:0], b.unit, c.Ability, c.Cast)
	return p.reached
}

// use starts the best ability of some sort. It reports whether there was one.
func (b *Bot) use(target *combat.Unit, sort func(*Ability) bool) bool {
	i := b.choose(target, sort)
	if i >= 0 {
		b.start(i, target)
	}
	return i >= 0
}

// start begins an ability in place of any cast, unless it goes alongside.
func (b *Bot) start(ability int, target *combat.Unit) {
	a, now := &b.kit.Abilities[ability], b.now()
	cooldownS := a.CooldownS.Low
	if a.CooldownS.High > cooldownS {
		cooldownS += b.brain.Random() * (a.CooldownS.High - cooldownS)
	}
	b.Ready[ability] = now + sim.Seconds(cooldownS)
	slowness := b.unit.Modifiers().AttackInterval
	switch {
	case !a.Alongside:
		b.cancel("replaced")
		*b.intervalOf(a) = interval{now + b.intervalAt(slowness), slowness}
	case cooldownS == 0: // or it would come in every tick
		b.Ready[ability] = now + b.intervalAt(slowness)
	}
	c := &cast{b.kit.caster.Aim(b.unit, ability, target), ability}
	b.party.emit(b.kit.caster.Announcement(b.unit, c.Cast).(combat.Event))
	if a.takesTime() {
		b.Cast = c
		b.continueCast()
	} else {
		b.land(c)
	}
}

// casting reports whether an ability of some sort is under way.
func (b *Bot) casting(sort func(*Ability) bool) bool {
	return b.Cast != nil && sort(&b.kit.Abilities[b.Cast.Ability])
}

// continueCast lands a cast whose time has come, and drops one that has lost its target.
func (b *Bot) continueCast() {
	c := b.Cast
	if c == nil {
		return
	}
	a := &b.kit.Abilities[c.Ability]
	switch {
	case c.Channelling && b.now() >= c.Ends:
		b.Cast = nil
	case a.RadiusM == 0 && (!c.Target.Alive() || c.Harmful && (c.Target.Untargetable() || c.Target.Friendly())):
		b.cancel("no_target")
	case b.avatar.SpeedMS > 0:
		b.cancel("abandoned")
	case b.now() < c.Ends:
	case a.RadiusM == 0 && b.distance(c.Target) > b.reachM(a)+b.kit.rules.CastSlackM:
		b.cancel("out_of_range")
	case a.RadiusM == 0 && b.kit.rules.CastsNeedSight && !b.sees(c.Target):
		b.cancel("out_of_sight")
	case a.Channel:
		c.Channelling, c.Ends = true, b.now()+sim.Seconds(a.LastsS)
		b.land(c)
	default:
		b.Cast = nil
		if !b.land(c) {
			b.announceCancel(c, "no_target")
		}
	}
}

// cancel drops the cast, if there is one. The reasons are those of combat.CancelledEvent.
func (b *Bot) cancel(why string) {
	if c := b.Cast; c != nil {
		b.Cast = nil
		b.announceCancel(c, why)
	}
}

func (b *Bot) announceCancel(c *cast, why string) {
	b.party.emit(combat.Event{Kind: combat.CancelledEvent, Unit: b.unit, Name: c.Name, Text: why})
}

// land gives a cast its effect, and notes whether that got anywhere with the quarry and the target.
func (b *Bot) land(c *cast) bool {
	p, a := b.party, &b.kit.Abilities[c.Ability]
	var watched []*combat.Unit
	if isAttack(a) {
		watched = slices.DeleteFunc(b.reached(c), func(u *combat.Unit) bool { return u != p.Quarry && u != b.Target })
	}
	p.hurt, p.landing = p.hurt[:0], true
	landed := b.kit.caster.Land(b.unit, c.Ability, c.Cast)
	p.landing = false
	for _, u := range watched {
		switch {
		case slices.Contains(p.hurt, u) || u.InCombat() && !a.Hurts():
			p.Struck = p.Struck || u == p.Quarry
		case u == b.Target && !u.Invulnerable():
			b.Futile++
		}
	}
	return landed
}

// workingReachM is how near the bot stands to use abilities of some sort: in reach of the one that
// is ready most often. It is 0 if it has none.
func (b *Bot) workingReachM(sort func(*Ability) bool) (reachM float64) {
	shortestS := math.Inf(1)
	for i := range b.kit.Abilities {
		if a := &b.kit.Abilities[i]; sort(a) && !a.forSelf && !a.setOff && (a.CooldownS.Mean() < shortestS || a.CooldownS.Mean() == shortestS && b.reachM(a) < reachM) {
			reachM, shortestS = b.reachM(a), a.CooldownS.Mean()
		}
	}
	return reachM
}
