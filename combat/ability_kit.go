package combat

import (
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/creature"
)

// The bots of the built-in stage are players, so they choose and time their own
// abilities. The world aims and lands them as it does a creature's. No host needs
// this, so it is offered through the bridge and not exported.

func init() {
	bridge.NewKit = func(abilities []creature.Ability, rules *creature.Rules) any { return newKit(abilities, rules) }
}

// kit is the abilities of a player. It is a [bridge.Kit].
type kit struct {
	// Each ability is there twice, since one that only dispels or applies an effect can be for either side.
	forEnemies, forAllies []*ability
	byID                  map[string]*ability
}

// equippedKit is a kit in the hands of one player.
type equippedKit struct {
	*kit
	random func() float64
}

// newKit takes abilities that need no tree: they have no expression, selector, place or adds.
func newKit(abilities []creature.Ability, rules *creature.Rules) bridge.Kit[*Unit, Cast] {
	c := &compiler{loader: &loader{rules: rules}, kind: &Creature{}}
	c.kind.effects = c.effects()
	k := &kit{byID: map[string]*ability{}}
	for i := range abilities {
		harmful := c.ability(&abilities[i].AbilityKeys, i)
		helpful := *harmful
		harmful.harmful, helpful.harmful = !harmful.OnlyHeals(), harmful.Attacks() && !harmful.OnlyHeals()
		k.forEnemies, k.forAllies, k.byID[harmful.ID] = append(k.forEnemies, harmful), append(k.forAllies, &helpful), harmful
	}
	return k
}

func (k *kit) Equip(player *Unit, random func() float64) {
	player.mutableLinks().kit = &equippedKit{k, random}
}

func (k *kit) abilityFor(player *Unit, index int, target *Unit) *ability {
	if target == player || player.isAlly(target) {
		return k.forAllies[index]
	}
	return k.forEnemies[index]
}

func (k *kit) Aim(player *Unit, ability int, target *Unit) Cast {
	c, _ := k.abilityFor(player, ability, target).aimAt(player, target)
	return c.public()
}

func (k *kit) Preview(player *Unit, ability int, target *Unit) Cast {
	equipped := player.status.kit
	random := equipped.random
	equipped.random = func() float64 { return 0.5 }
	defer func() { equipped.random = random }()
	return k.Aim(player, ability, target)
}

func (k *kit) Announcement(player *Unit, c Cast) any {
	e := Event{Kind: AbilityEvent, Unit: player, Other: c.Target, Name: c.Name, At: c.At, RadiusM: c.RadiusM, detail: c.detail}
	if c.Ends > player.now() {
		e.Ends = c.Ends
	}
	return e
}

func (k *kit) Reached(list []*Unit, player *Unit, ability int, c Cast) []*Unit {
	var room [1]spot
	whole := k.castOf(player, ability, c)
	l := newLanding(player, whole.ability, nil)
	start := len(list)
	list = l.appendReached(list, whole.appendSpots(room[:0]))
	if whole.ability.Chain != nil && whole.ability.area == nil {
		all, _ := l.chain(list[start:])
		return append(list[:start], all...)
	}
	return list
}

func (k *kit) AddsStack(player *Unit, ability int, target *Unit) bool {
	e := k.forEnemies[ability].effect
	return e != nil && target.accepts(player, e) && target.Stacks(e.Name) < e.MaxStacks
}

func (k *kit) Land(player *Unit, ability int, c Cast) bool {
	defer player.world.flush()
	return resolveCast(player, k.castOf(player, ability, c), nil)
}

func (k *kit) Resume(player *Unit, ability int, target *Unit, at [2]float64, directionDeg float64) Cast {
	c := cast{ability: k.abilityFor(player, ability, target), target: target, at: Position{X: at[0], Y: at[1]}}
	if rule := c.ability.area; rule != nil && (!rule.isPlainCircle() || c.ability.followsTarget()) {
		s := spot{rule.shape, target}
		s.At, s.DirectionDeg = c.at, directionDeg
		c.detail = &castDetail{targets: []*Unit{target}, spots: []spot{s}}
	}
	return c.public()
}

func (k *kit) castOf(player *Unit, ability int, c Cast) cast {
	return cast{ability: k.abilityFor(player, ability, c.Target), target: c.Target, at: c.At, ends: c.Ends, detail: c.detail}
}
