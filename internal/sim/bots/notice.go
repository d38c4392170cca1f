package bots

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
)

// occasion is one thing that calls for a response.
type occasion struct {
	Kind        occasionKind
	Unit, Other *combat.Unit
	Serial      int64 // tells apart a unit's casts, or its stacks
}

type occasionKind uint8

const (
	markedGround occasionKind = iota
	interruptibleCast
	newAdd
	looseEnemy
	newStack
	newZone
	newFront
	newEffect
)

// notice is a bot's attention to an occasion, decided once when it arises.
type notice struct {
	Since, Seen time.Duration
	Missed      bool
}

// view is what a bot is aware of in this tick.
type view struct {
	safety
	tainted   *combat.Unit // who bears an effect that it can dispel
	taintTag  string
	caster    *combat.Unit // whose cast it can end
	add       *combat.Unit
	loose     *combat.Unit // an enemy that goes for someone who is no tank
	stacker   *combat.Unit // the enemy of the tank with the most stacks
	stackLead int          // how many more those are than the bot's own
}

// notices reports whether the bot has by now noticed an occasion that is there in this tick.
func (b *Bot) notices(o occasion) bool {
	n, known := b.Notices[o]
	if !known && o.Kind == newZone {
		n, known = b.noticeOfLandedCast(o.Unit)
	}
	if !known {
		n = notice{Since: b.now(), Missed: rand.New(&b.Luck).Float64() < b.kit.MissChance}
	}
	n.Seen = b.now()
	b.Notices[o] = n
	return !n.Missed && b.now()-n.Since >= b.kit.reaction
}

// noticeOfLandedCast lets a bot that has watched a cast know at once the zone that it leaves.
func (b *Bot) noticeOfLandedCast(caster *combat.Unit) (n notice, found bool) {
	var latest int64
	for o, earlier := range b.Notices {
		justLanded := o.Kind == markedGround && o.Unit == caster && o.Serial <= int64(b.now())
		if justLanded && (!found || o.Serial > latest) {
			n, found, latest = earlier, true, o.Serial
		}
	}
	return n, found
}

// perceive fills in the view. It rolls dice, which the program's sensors must not.
func (b *Bot) perceive() {
	p, v := b.party, &b.view
	*v = view{safety: safety{hazards: v.hazards[:0]}}
	b.weighDangers()
	b.findRefuge()
	b.findTainted()
	v.caster = best(p.targets, b.interruptOrder)
	v.add = best(p.targets, func(u *combat.Unit) (float64, bool) {
		if u.Summoner() == nil || !b.notices(occasion{Kind: newAdd, Unit: u}) || u.Invulnerable() {
			return 0, false
		}
		hp, _ := u.Health()
		if !p.Healers[u] {
			hp += 1e15
		}
		return hp, true
	})
	if b.kit.Role == tank {
		v.loose = best(p.targets, func(u *combat.Unit) (float64, bool) {
			victim := u.Target()
			if victim == nil || !victim.Friendly() || p.isTank(victim) || !b.notices(occasion{Kind: looseEnemy, Unit: u, Other: victim}) {
				return 0, false
			}
			if u.Creature().Role() == combat.RoleBoss {
				return -1, true
			}
			return b.distance(u), true
		})
		b.compareStacks()
	}
	if len(b.Notices) > 0 {
		maps.DeleteFunc(b.Notices, func(_ occasion, n notice) bool { return n.Seen != b.now() })
	}
}

// interruptOrder puts first the cast that ends soonest, of those that the bot can end in time.
func (b *Bot) interruptOrder(u *combat.Unit) (soonestS float64, can bool) {
	soonestS = math.Inf(1)
	for c := range u.Casts() {
		leftS := (c.Ends - b.now()).Seconds()
		if c.Interruptible && b.notices(occasion{interruptibleCast, u, nil, int64(c.Ends)}) && b.interruptReachM(u, leftS) > 0 {
			soonestS, can = min(soonestS, leftS), true
		}
	}
	return soonestS, can
}

// findTainted picks, of the effects that the bot can dispel now, the one that runs out first.
// It leaves alone one that a dispel would set off.
func (b *Bot) findTainted() {
	if !b.kit.dispels || b.Ignores.has(taints) {
		return
	}
	var soonest time.Duration
	for _, e := range b.party.borne {
		if e.Hostile != e.bearer.Friendly() || e.BurstsOnDispel || !targetable(e.bearer) {
			continue
		}
		for i := range b.kit.Abilities {
			a := &b.kit.Abilities[i]
			if b.dispels(a, e.bearer) && slices.Contains(e.Tags, a.Dispel) && b.notices(e.occasion()) && b.isReady(i) && (b.view.tainted == nil || e.Ends < soonest) {
				b.view.tainted, b.view.taintTag, soonest = e.bearer, a.Dispel, e.Ends
			}
		}
	}
}

// dispels reports whether an ability has a dispel that can be aimed at a unit.
func (b *Bot) dispels(a *Ability, u *combat.Unit) bool {
	if !u.Friendly() {
		return isDispel(a) && !a.forSelf && !isHeal(a) && !isBlessing(a)
	}
	return isDispel(a) && (!a.forSelf || u == b.unit) && !a.Attacks() && !a.harms
}

// interruptReachM is the longest reach among the abilities that could end a cast within leftS, or 0.
func (b *Bot) interruptReachM(caster *combat.Unit, leftS float64) (reachM float64) {
	for i := range b.kit.Abilities {
		a := &b.kit.Abilities[i]
		walkM := b.speedMS() * (leftS - a.CastS)
		if isInterrupt(a) && b.isReady(i) && leftS >= a.CastS && b.distance(caster) <= b.reachM(a)+walkM {
			reachM = max(reachM, b.reachM(a))
		}
	}
	return reachM
}

// compareStacks finds the other tank who is furthest ahead in some effect. Each stack of the lead
// is an occasion of its own, so one who misses the third may still see the fourth.
func (b *Bot) compareStacks() {
	u := best(b.party.targets, func(u *combat.Unit) (float64, bool) {
		_, maxHP := u.Health()
		return -maxHP, u.Target() != b.unit && b.party.isTank(u.Target()) && b.lead(u.Target()) > 0
	})
	if u == nil {
		return
	}
	for stack := range b.lead(u.Target()) {
		if b.notices(occasion{newStack, u, u.Target(), int64(stack)}) {
			b.view.stacker, b.view.stackLead = u, stack+1
		}
	}
}

func (b *Bot) lead(other *combat.Unit) (lead int) {
	for effect, stacks := range other.Effects() {
		lead = max(lead, stacks-b.unit.Stacks(effect))
	}
	return lead
}
