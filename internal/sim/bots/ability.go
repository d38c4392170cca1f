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

// timer returns the interval that an ability has to keep.
func (b *Bot) timer(a *Ability) *time.Duration {
	if a.Hurts() || a.Heals() || !a.Taunt && !isInterrupt(a) {
		return &b.NextBlow
	}
	return &b.NextTrick
}

func (b *Bot) reachM(a *Ability) float64 {
	if a.RadiusM > 0 && a.Aim != "ground" {
		return a.RadiusM
	}
	return *a.RangeM * b.unit.Modifiers().AttackRange
}

// choose returns the ability of some sort that is worth most on a target and can start now, or -1.
func (b *Bot) choose(target *combat.Unit, sort func(*Ability) bool) int {
	chosen, most := -1, math.Inf(-1)
	for i := range b.kit.Abilities {
		a := &b.kit.Abilities[i]
		if !sort(a) || b.now() < max(b.Ready[i], *b.timer(a)) || b.distance(target) > b.reachM(a) {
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
// cooldown is worth more.
func (b *Bot) worth(ability int, target *combat.Unit) (worth float64) {
	a := &b.kit.Abilities[ability]
	for _, u := range b.reached(&cast{b.kit.caster.Aim(b.unit, ability, target), ability}) {
		if hp, maxHP := u.Health(); isHeal(a) {
			worth += min(a.Heal.Mean(), maxHP-hp)
		} else {
			worth += a.Damage.Mean() + a.Threat
		}
	}
	return worth/max(a.CastS, b.kit.AttackIntervalS, 0.1) - a.CooldownS.Mean()*1e-6
}

// reached lists those whom a cast would reach now. The list is good until the next call.
func (b *Bot) reached(c *cast) []*combat.Unit {
	p := b.party
	p.reached = b.kit.caster.Reached(p.reached[:0], b.unit, c.Ability, c.Cast)
	return p.reached
}

// use starts the best ability of some sort, in place of any cast. It reports whether there was one.
func (b *Bot) use(target *combat.Unit, sort func(*Ability) bool) bool {
	i := b.choose(target, sort)
	if i < 0 {
		return false
	}
	a, now := &b.kit.Abilities[i], b.now()
	b.Ready[i] = now + sim.Seconds(a.CooldownS.Mean())
	*b.timer(a) = now + max(sim.Seconds(b.kit.AttackIntervalS*b.unit.Modifiers().AttackInterval), b.party.stage.Step)
	b.Cast = &cast{b.kit.caster.Aim(b.unit, i, target), i}
	b.party.emit(b.kit.caster.Announcement(b.unit, b.Cast.Cast).(combat.Event))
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
		b.land(c)
	}
}

// land gives a cast its effect, and notes whether that got anywhere with the quarry and the target.
func (b *Bot) land(c *cast) {
	p, a := b.party, &b.kit.Abilities[c.Ability]
	var watched []*combat.Unit
	if isAttack(a) {
		watched = slices.DeleteFunc(b.reached(c), func(u *combat.Unit) bool { return u != p.Quarry && u != b.Target })
	}
	p.hurt, p.landing = p.hurt[:0], true
	b.kit.caster.Land(b.unit, c.Ability, c.Cast)
	p.landing = false
	for _, u := range watched {
		switch {
		case slices.Contains(p.hurt, u) || u.InCombat() && !a.Hurts():
			p.Struck = p.Struck || u == p.Quarry
		case u == b.Target && !u.Invulnerable():
			b.Futile++
		}
	}
}

// workingReachM is how near the bot stands to use abilities of some sort: in reach of the one that
// is ready most often. It is 0 if it has none.
func (b *Bot) workingReachM(sort func(*Ability) bool) (reachM float64) {
	shortestS := math.Inf(1)
	for i := range b.kit.Abilities {
		if a := &b.kit.Abilities[i]; sort(a) && (a.CooldownS.Mean() < shortestS || a.CooldownS.Mean() == shortestS && b.reachM(a) < reachM) {
			reachM, shortestS = b.reachM(a), a.CooldownS.Mean()
		}
	}
	return reachM
}
