package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/creature"
)

// ability is an ability or a mechanic of a creature, or an ability of a bot. Its
// file's keys come down to three things: a selector says whom it is for, an area
// where it lands, and operations what it does to each one there.
type ability struct {
	*creature.AbilityKeys
	target *selector
	area   *areaRule // nil if it lands on its targets alone
	// operations follow its damage or its heal, in order, unless the host drops that.
	operations []operation
	// harmful is set if it is enemies that it reaches. It then gives its heal to its caster.
	harmful bool

	damage, heal amount
	castTime     time.Duration
	effect       *Effect
	summons      []summons

	index    int // among the abilities, or the mechanics
	mechanic bool
	phases   phaseSet
	first    amount // in seconds, like the next

	// Of an ability.
	cooldown    amount
	weight      float64
	conditional bool

	// Of a mechanic.
	every   amount
	when    condition
	untimed bool // it has no timer, and only steps or effects set it off
}

func (c *compiler) abilities() []*ability {
	r, named := c.record, c.record.NamedElsewhere(c.tree())
	for _, e := range c.rules.Effects {
		for _, id := range e.Hooks() {
			named[id] = true
		}
	}
	list := make([]*ability, len(r.Abilities))
	for i := range r.Abilities {
		a := c.ability(&r.Abilities[i].AbilityKeys, i)
		a.cooldown = c.amount(r.Abilities[i].CooldownS)
		a.conditional = slices.ContainsFunc(r.AI.AbilityConditions, func(c creature.Condition) bool { return c.Ability == a.ID })
		if weight, given := r.AI.AbilityWeights[a.ID]; given {
			a.weight = weight
		} else if !a.conditional && !named[a.ID] {
			a.weight = 1
		}
		list[i] = a
	}
	return list
}

func (c *compiler) mechanics() []*ability {
	list := make([]*ability, len(c.record.Mechanics))
	named := c.record.NamedElsewhere(c.tree())
	for i := range list {
		m := &c.record.Mechanics[i]
		a := c.ability(&m.AbilityKeys, i)
		a.mechanic, a.every, a.when = true, c.amount(m.EveryS), c.condition(m.When)
		a.untimed = named[a.ID] && m.FirstS.Node == nil && m.EveryS.Node == nil && m.When == nil
		list[i] = a
	}
	return list
}

func (c *compiler) ability(keys *creature.AbilityKeys, index int) *ability {
	a := &ability{
		AbilityKeys: keys, index: index, target: c.selector(keys.Target.Node), area: c.area(keys),
		damage: c.amount(keys.Damage), heal: c.amount(keys.Heal), castTime: durationOf(keys.CastS),
		effect: c.kind.effects[keys.Apply], summons: c.summons(keys.Adds), phases: c.phaseSet(keys.Phases), first: c.amount(keys.FirstS),
	}
	if a.target == nil {
		a.target = commonSelectors["current"]
		if !a.Attacks() && (a.Heals() || len(a.Adds) > 0 && a.effect == nil) {
			a.target = commonSelectors["self"]
		}
	}
	a.harmful, a.operations = a.isHarmful(), operationsOf(a)
	return a
}

func (a *ability) isHarmful() bool {
	whom := a.target
	if a.area != nil && a.area.reaches != nil {
		whom = a.area.reaches
	}
	switch from := whom.origin(); {
	case from == fromSelf || from == fromLowestHPAlly:
		return a.area != nil && (a.Hurts() || a.EndsCasts() || a.PushM != 0 || a.effect != nil && a.effect.Control != "")
	case from.isEnemies():
		return true
	default: // such as its adds, which it may heal or sacrifice
		return a.Attacks() || !a.Heals() && (from == fromPlayers || from == fromSubject)
	}
}

// healsFriend reports whether heal_ally can use it.
func (a *ability) healsFriend() bool { return a.Heals() && a.target.origin().isFriends() }

// alongside reports whether it leaves the body free. A channel never does.
func (a *ability) alongside() bool { return a.Alongside && !a.isChannel() }

func (a *ability) isChannel() bool { return a.Channel && a.LastsS > 0 }

// takesTime reports whether it is announced ahead, and so can be silenced or cancelled.
func (a *ability) takesTime() bool { return a.castTime > 0 || a.isChannel() }

// abilityNamed returns an ability or a mechanic of the unit, or nil. The gone have none.
func (u *Unit) abilityNamed(id string) *ability {
	switch {
	case u == nil || u.isGone():
		return nil
	case u.status.kit != nil:
		return u.status.kit.byID[id]
	case u.isPlayer():
		return nil
	}
	return u.kind.byID[id]
}
