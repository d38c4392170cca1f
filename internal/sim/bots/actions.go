package bots

import (
	"math"
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
)

func running(ok bool) instinct.Status {
	if ok {
		return instinct.Running
	}
	return instinct.Failure
}

// enemy returns the one that an action's argument names, or nil.
func (b *Bot) enemy(whom string) *combat.Unit {
	p := b.party
	var u *combat.Unit
	switch whom {
	case "add":
		u = b.view.add
	case "loose":
		u = b.view.loose
	case "stacking":
		u = b.view.stacker
	case "own":
		u = best(p.targets, func(u *combat.Unit) (float64, bool) { return p.killOrder(u), u.Target() == b.unit && !u.Invulnerable() })
	default:
		u = p.focus
	}
	if u == nil || !targetable(u) {
		return nil
	}
	return u
}

// holdsBoss reports whether a boss is going for a player.
func (p *Party) holdsBoss(player *combat.Unit) bool {
	return slices.ContainsFunc(p.foes, func(u *combat.Unit) bool { return u.Target() == player && u.Creature().Role() == combat.RoleBoss })
}

// engage uses the best ability of some sort on a unit, or else walks to where it can.
func (b *Bot) engage(u *combat.Unit, sort func(*Ability) bool, reachM float64) bool {
	if reachM == 0 {
		return false
	}
	if b.casting(sort) || b.use(u, sort) || b.distance(u) <= reachM && b.sees(u) {
		return true
	}
	progress := b.close(u, reachM)
	return b.use(u, sort) || progress != ground.NoPath // by the next tick, one who runs is out of reach again
}

func (b *Bot) attack(call instinct.Call) instinct.Status {
	u := b.enemy(call.Text("whom"))
	if u == nil {
		return instinct.Failure
	}
	b.aim(u)
	spares := b.spares(u)
	if !spares && b.kit.attacksAlongside {
		b.use(u, isAttackAlongside)
	}
	return running(b.Cast != nil || spares || b.fight(u))
}

// fight attacks a unit, from nearer each time that a blow has done nothing.
func (b *Bot) fight(u *combat.Unit) bool {
	reachM := b.workingReachM(isEverydayAttack)
	if b.Futile > 0 {
		reachM = max(reachM*math.Pow(0.7, float64(b.Futile)), min(reachM, nearM))
	}
	return b.engage(u, isEverydayAttack, reachM)
}

// spares reports whether the bot is a tank whose next blow might take an enemy from another.
func (b *Bot) spares(u *combat.Unit) bool {
	holder := u.Target()
	if b.kit.Role != tank || holder == b.unit || !b.party.isTank(holder) {
		return false
	}
	var mine, theirs, blow float64
	for enemy, threat := range u.Threat() {
		switch enemy {
		case b.unit:
			mine = threat
		case holder:
			theirs = threat
		}
	}
	for i := range b.kit.Abilities {
		blow = max(blow, b.kit.Abilities[i].Damage.High+b.kit.Abilities[i].Threat)
	}
	return mine+blow > theirs
}

func (b *Bot) pull(instinct.Call) instinct.Status {
	u := b.party.Quarry
	if u == nil || !targetable(u) || u.Friendly() {
		return instinct.Failure
	}
	b.aim(u)
	return running(b.fight(u))
}

func (b *Bot) heal(instinct.Call) instinct.Status {
	u := b.party.weakest()
	if u == nil || hpPercent(u) == 100 {
		return instinct.Failure
	}
	if b.casting(isAttack) { // it gives way
		b.cancel("abandoned")
		b.Blow = interval{Ends: b.now()}
	}
	return running(b.Cast != nil || b.engage(u, isHeal, b.workingReachM(isHeal)) || b.use(u, isHeal))
}

func (b *Bot) dispel(instinct.Call) instinct.Status {
	if b.casting(isDispel) {
		return instinct.Running
	}
	u, tag := b.view.tainted, b.view.taintTag
	removes := func(a *Ability) bool { return b.dispels(a, u) && a.Dispel == tag }
	return running(u != nil && (b.use(u, removes) || b.engage(u, removes, b.workingReachM(removes))))
}

// bless puts a helpful effect on the lowest player if it protects, and else on the bot.
func (b *Bot) bless(instinct.Call) instinct.Status {
	if b.casting(isBlessing) {
		return instinct.Running
	}
	free := func(a *Ability) bool { return isBlessing(a) && (b.Cast == nil || a.Alongside) }
	return running(b.use(b.party.weakest(), func(a *Ability) bool { return free(a) && a.protects }) ||
		b.use(b.unit, func(a *Ability) bool { return free(a) && (a.forSelf || !a.protects) }))
}

func (b *Bot) heed(call instinct.Call) instinct.Status {
	if call.Node() == b.heeded.node {
		b.Ignores = b.heeded.ignores
		return instinct.Success
	}
	b.Ignores = 0
	for _, c := range concernArgs {
		if !call.Bool(c.name) {
			b.Ignores |= c.concern
		}
	}
	if engine.Call(call).IsConstant() {
		b.heeded = heeded{call.Node(), b.Ignores}
	}
	return instinct.Success
}

// heeded spares a bot reading the same seven arguments in every tick. The node tells their values,
// since each tuning of a bot's program is compiled whole and shares no nodes.
type heeded struct {
	node    instinct.Node
	ignores concerns
}

func (b *Bot) taunt(call instinct.Call) instinct.Status {
	u := b.enemy(call.Text("whom"))
	if u == nil || u.Target() == b.unit || !b.use(u, isTaunt) {
		return instinct.Failure
	}
	b.aim(u)
	return instinct.Success
}

func (b *Bot) interrupt(instinct.Call) instinct.Status {
	u := b.view.caster
	if u == nil {
		return instinct.Failure
	}
	leftS, _ := b.interruptOrder(u)
	return running(b.engage(u, isInterrupt, b.interruptReachM(u, leftS)))
}

func (b *Bot) dodge(instinct.Call) instinct.Status {
	return running(b.view.hasRefuge && b.runTo(b.view.refuge) != ground.NoPath)
}

func (b *Bot) follow(call instinct.Call) instinct.Status {
	leader, withinM := b.party.leader, call.Number("within")
	if leader == nil || leader == b || b.distance(leader.unit) <= withinM && b.sees(leader.unit) {
		return instinct.Failure
	}
	return running(b.close(leader.unit, withinM) != ground.NoPath)
}

func (b *Bot) rest(call instinct.Call) instinct.Status {
	hp, maxHP := b.unit.Health()
	if len(b.party.foes) > 0 || hp >= maxHP {
		return instinct.Failure
	}
	b.unit.SetHealth(min(maxHP, hp+maxHP*max(0, call.Number("percent_per_s"))/100*sim.InSeconds(b.party.stage.Step)))
	return instinct.Running
}
