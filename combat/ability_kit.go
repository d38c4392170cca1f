package combat

import (
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/creature"
)

// The bots of the built-in stage are players, so they choose and time their own
// abilities. The world aims and lands them as it does a creature's. No host needs
// this, so it is offered through the bridge and not exported.

func init() {
	bridge.NewKit = func(abilities []creature.Ability) any { return newKit(abilities) }
}

// kit is the abilities of a player. It is a [bridge.Kit].
type kit struct{ abilities []*ability }

// equippedKit is a kit in the hands of one player.
type equippedKit struct {
	*kit
	random func() float64
}

func newKit(abilities []creature.Ability) bridge.Kit[*Unit, Cast] {
	k := &kit{}
	for i := range abilities {
		keys := &abilities[i].AbilityKeys
		a := &ability{AbilityKeys: keys, index: i, target: current, castTime: durationOf(keys.CastS), harmful: !keys.OnlyHeals()}
		a.operations = operationsOf(a)
		k.abilities = append(k.abilities, a)
	}
	return k
}

func (k *kit) Equip(player *Unit, random func() float64) {
	player.mutableStatus().kit = &equippedKit{k, random}
}

func (k *kit) Aim(player *Unit, ability int, target *Unit) Cast {
	return aimCast(player, k.abilities[ability], target).public()
}

func (k *kit) Reached(list []*Unit, player *Unit, ability int, c Cast) []*Unit {
	return appendReached(list, player, k.castOf(ability, c))
}

func (k *kit) Land(player *Unit, ability int, c Cast) { resolveCast(player, k.castOf(ability, c)) }

func (k *kit) castOf(ability int, c Cast) cast {
	return cast{ability: k.abilities[ability], target: c.Target, at: c.At, ends: c.Ends}
}
