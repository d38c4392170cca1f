package bots

import (
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

// Rank is what sort of opponent a creature is.
type Rank uint8

// The ranks.
const (
	Common Rank = iota
	Boss
	Dummy // it cannot die
)

// RankOf tells a creature's rank from the actions of its tree, as the combat rules do.
func RankOf(c *combat.Creature) Rank {
	switch root := c.Program().Root(); {
	case uses(root, "reset_boss"):
		return Boss
	case uses(root, "heal_to_full") && !uses(root, "die") && !uses(root, "boss_death"):
		return Dummy
	}
	return Common
}

func uses(n instinct.Node, action string) bool {
	return n.Action() == action || slices.ContainsFunc(n.Children(), func(child instinct.Node) bool { return uses(child, action) })
}
