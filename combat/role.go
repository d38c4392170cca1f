package combat

import (
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// Role says what sort of opponent a creature is, and so which rules hold for it.
// Later releases may add roles.
type Role uint8

// The roles.
const (
	RoleNormal     = Role(creature.Normal)     // it evades when its fight is over
	RoleBoss       = Role(creature.Boss)       // it resets instead, and ignores whoever is beyond its leash
	RoleDummy      = Role(creature.Dummy)      // it cannot die, and has no enemies
	RoleStationary = Role(creature.Stationary) // it just leaves combat, wounds and all
	RoleHealer     = Role(creature.Healer)     // it keeps its heals for allies who need them
)

// String is the role as a creature file writes it.
func (r Role) String() string { return creature.Role(r).String() }

// Role is the one that its file states, or else the one that its tree can play
// with the params that it has.
func (c *Creature) Role() Role { return Role(c.can.Role) }

// isBoss and isDummy may be asked of nil, which is a player's kind.
func (c *Creature) isBoss() bool  { return c != nil && c.can.Role == creature.Boss }
func (c *Creature) isDummy() bool { return c != nil && c.can.Role == creature.Dummy }

// ruleParams are the params of a tree that the rules read.
var ruleParams = []string{
	"aggro_on_sight", "call_for_help", "help_range", "leash_range", "enrage_timer",
	"enrage_damage_multiplier", "kite_speed_multiplier", "track_dps", "show_damage_numbers", "assist_owner", "defend_owner",
}

// defaultEnrageFactor is the factor on damage if a tree has only enrage_timer.
const defaultEnrageFactor = 5

// traits are what the rules take from a creature's role, tree and params.
type traits struct {
	can           creature.Traits
	aggroOnSight  bool
	pulledBySight bool // by the rules, with no help from its tree
	waitsForReset bool // with an empty table, it stays until its tree resets it
	callsForHelp  bool
	assistsOwner  bool
	defendsOwner  bool
	tracksDPS     bool
	showsNumbers  bool

	leashM, helpM float64
	kiteFactor    float64
	enrageFactor  float64
	enrageAfter   time.Duration // 0 is never
}

func readTraits(tree *program.Program, record *creature.Record, rules *creature.Rules) traits {
	flag := func(name string, otherwise bool) bool {
		if value := tree.Param(name); value.Is(document.Bool) {
			return value.Bool
		}
		return otherwise
	}
	number := func(name string, otherwise float64) float64 {
		if value := tree.Param(name); value.Is(document.Number) {
			return max(value.Number, 0)
		}
		return otherwise
	}
	leashM := rules.LeashRangeM
	if given := record.AI.LeashRangeM; given != nil {
		leashM = *given
	}
	can := record.Traits(tree)
	watches := can.Role == creature.Boss || can.Resets
	return traits{
		can:           can,
		aggroOnSight:  (watches || can.Acquires) && flag("aggro_on_sight", true),
		pulledBySight: watches && flag("aggro_on_sight", true),
		waitsForReset: can.Role == creature.Boss && can.Resets,
		callsForHelp:  flag("call_for_help", false),
		assistsOwner:  can.Follows && flag("assist_owner", true),
		defendsOwner:  can.Follows && flag("defend_owner", true),
		tracksDPS:     flag("track_dps", false),
		showsNumbers:  flag("show_damage_numbers", false),
		leashM:        number("leash_range", leashM),
		helpM:         number("help_range", defaultHelpM),
		kiteFactor:    number("kite_speed_multiplier", 1),
		enrageFactor:  number("enrage_damage_multiplier", defaultEnrageFactor),
		enrageAfter:   durationOf(number("enrage_timer", 0)),
	}
}
