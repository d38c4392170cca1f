// Package creature reads creature files: a creature's stats, abilities, tree,
// phases and mechanics.
package creature

import (
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Record is a creature file.
type Record struct {
	shape.Header
	ID             string              `json:"id" declares:"creature" required:"true" doc:"What scenarios and other creatures call it."`
	Extends        string              `json:"extends" uses:"creature" doc:"The id of a creature that it starts from. Maps merge, lists of things with ids merge by id, and other lists are replaced."`
	Abstract       bool                `json:"abstract" doc:"Whether it is only for others to extend. This is not inherited."`
	Name           string              `json:"name" doc:"Its name, for people."`
	Description    string              `json:"description" doc:"What it is and how it fights, for people."`
	Role           string              `json:"role" enum:"normal,boss,dummy,stationary,healer" doc:"Which rules hold for it. By default, the role that its tree can play with its params."`
	Faction        string              `json:"faction" default:"monsters" doc:"Its side."`
	HostileTo      []string            `json:"hostile_to" doc:"The factions whose creatures are its enemies. Players are too, unless it is friendly."`
	Friendly       bool                `json:"friendly" doc:"Whether it is the players' ally, and the enemy of every creature that would attack them."`
	VeneryCategory string              `json:"venery_category" doc:"Its kind. A call for help reaches creatures of the same one."`
	Stats          Stats               `json:"stats" doc:"Its numbers."`
	Data           any                 `json:"data" doc:"Anything, for the host."`
	Abilities      []Ability           `json:"abilities" doc:"Its attacks and heals."`
	AI             AI                  `json:"ai" required:"true" doc:"Its tree, and how that is tuned."`
	Phases         Phases              `json:"phases" doc:"The stages of a boss fight."`
	Mechanics      []Mechanic          `json:"mechanics" doc:"What a boss does on a timer."`
	Effects        []Effect            `json:"effects" doc:"What its abilities and mechanics can leave on those that they reach."`
	Reactions      []Reaction          `json:"reactions" doc:"Steps that events set off. They need no particular tree."`
	Targets        map[string]Selector `json:"targets" declares:"selector" doc:"Selectors, by the names that abilities and steps call them."`
	Places         map[string]Place    `json:"places" declares:"place" doc:"Places, by name: [x, y] from its spawn, a list of places, {any: LIST}, or {of: TARGET, distance, turn_deg}."`
	Tags           []string            `json:"tags" doc:"Words that selectors can ask for with subject.has_tag."`
	Immune         []string            `json:"immune" doc:"What has no hold on it: controls, the tags of effects, taunt, interrupt and push."`

	// Summons are the creatures that its steps summon, by id, once loaded.
	Summons map[string]*Record
	// known is what its pack offers, for checking it again with other params.
	known *surroundings
	// Path is the file's path in its pack, and Root its whole document.
	Path string
	Root *document.Node
}

// Stats are a creature's numbers.
type Stats struct {
	MaxHP            float64  `json:"max_hp" default:"100" above:"0" max:"1e15" doc:"Its hit points."`
	MoveSpeedMS      float64  `json:"move_speed" unit:"m/s" default:"5" min:"0" max:"1000" doc:"How fast it moves."`
	AttackRangeM     float64  `json:"attack_range" unit:"m" default:"3" min:"0" max:"10000" doc:"How far its attacks reach."`
	AttackIntervalS  float64  `json:"attack_interval_s" unit:"s" default:"2" min:"0" max:"86400" doc:"The least time from the start of one ability to the next."`
	RegenPercentPerS *float64 `json:"regen_percent_per_s" unit:"%" min:"0" max:"100" doc:"With this, an evade does not heal it. It regains this share of its hit points in each second outside a fight."`
}

// AI names a creature's tree and tunes it.
type AI struct {
	Tree              *document.Node     `json:"behavior_tree" ref:"id" required:"true" doc:"The id of a built-in tree, or of one in the pack."`
	Params            *document.Node     `json:"params" ref:"params" doc:"Values for the tree's params."`
	AggroRangeM       float64            `json:"aggro_range" unit:"m" default:"15" min:"0" max:"10000" doc:"How far it sees enemies."`
	LeashRangeM       *float64           `json:"leash_range" unit:"m" above:"0" max:"1e7" doc:"How far from home it fights. By default the tree's param of that name, or else 40."`
	DisengageAfterS   float64            `json:"disengage_after_secs" unit:"s" min:"0" max:"86400" doc:"It forgets an enemy who has done nothing for this long. 0 is never."`
	SightDeg          float64            `json:"sight_deg" unit:"°" default:"360" min:"0" max:"360" doc:"Outside a fight it sees only this wedge, round the way that it faces."`
	ForgetS           float64            `json:"forget_s" unit:"s" min:"0" max:"86400" doc:"It forgets an enemy whom it has not seen for this long, and meanwhile goes to where it last saw them. 0 is never."`
	AttackWhileMoving bool               `json:"attack_while_moving" doc:"Whether it fires while it backs away."`
	Patrol            Patrol             `json:"patrol" doc:"How it moves outside a fight."`
	AbilityWeights    map[string]float64 `json:"ability_weights" names:"ability" min:"0" max:"1e15" doc:"How often each ability is drawn. One that is not listed has 1, or 0 if it has a condition or steps or effects name it."`
	AbilityConditions []Condition        `json:"ability_conditions" doc:"Abilities that come before all others while a condition holds, in this order."`
}

// Patrol is how a creature moves outside a fight.
type Patrol struct {
	Type    string       `json:"type" default:"stationary" enum:"stationary,wander,waypoints" doc:"It stands, roams round its spawn, or walks a loop."`
	RadiusM float64      `json:"radius" unit:"m" default:"10" min:"0" max:"1e7" doc:"For wander: how far from its spawn it roams."`
	Points  [][2]float64 `json:"points" unit:"m" min:"-1e9" max:"1e9" doc:"For waypoints: places [x, y] in the world. After the last comes the first."`
	SpeedMS float64      `json:"speed" unit:"m/s" min:"0" max:"1000" doc:"How fast it patrols, if not at its move_speed."`
	PauseS  *float64     `json:"pause_s" unit:"s" min:"0" max:"86400" doc:"How long it stands at each place. By default a few seconds for wander, and not at all for waypoints."`
}

// Pause is how long it stands at each place.
func (p Patrol) Pause() time.Duration {
	switch {
	case p.PauseS != nil:
		return program.Seconds(*p.PauseS)
	case p.Type == "wander":
		return 3 * time.Second
	}
	return 0
}

// Condition makes an ability conditional.
type Condition struct {
	Ability string         `json:"ability" names:"ability" required:"true" doc:"The ability's id."`
	When    *document.Node `json:"when" ref:"condition" required:"true" doc:"A condition, as in a tree."`
}

// Phases holds a boss's phases.
type Phases struct {
	List []Phase `json:"phase_list" doc:"The phases, in order. A fight starts in the first."`
}

// Phase is one stage of a boss fight.
type Phase struct {
	ID         string     `json:"id" declares:"phase" required:"true" doc:"Its name in events and elsewhere in this file."`
	Trigger    Trigger    `json:"trigger" doc:"What starts it. Of several keys, the first to hold does. With none, only enter_phase does."`
	Gate       bool       `json:"gate" doc:"Whether hit points stop at the trigger's hp_percent until this phase is entered."`
	Enable     []string   `json:"enable_abilities" names:"ability" doc:"Abilities that are off until this phase."`
	Disable    []string   `json:"disable_abilities" names:"ability" doc:"Abilities that are off from this phase on."`
	Modifiers  Modifiers  `json:"stat_modifiers" doc:"Factors on its stats, for this phase alone."`
	Transition Transition `json:"transition" doc:"What happens on the way into it."`

	Invulnerable bool `json:"invulnerable" doc:"Whether it takes no damage throughout."`
}

// Trigger says when a phase starts.
type Trigger struct {
	HPPercent  *float64       `json:"hp_percent" unit:"%" min:"0" max:"100" doc:"Hit points are at or below this."`
	TimeS      *float64       `json:"time_s" unit:"s" min:"0" max:"86400" doc:"The phase before has lasted this long."`
	Mechanic   string         `json:"mechanic" names:"ability" doc:"The mechanic with this id has ended, in the phase before."`
	AddsKilled bool           `json:"adds_killed" doc:"The adds are all dead."`
	When       *document.Node `json:"when" ref:"condition" doc:"This condition holds."`
}

// IsSet reports whether anything but enter_phase can start the phase.
func (t *Trigger) IsSet() bool { return *t != Trigger{} }

// Modifiers are factors on stats; 1 changes nothing.
type Modifiers struct {
	Damage         float64 `json:"damage" default:"1" min:"0" max:"1e6" doc:"On the damage that it deals."`
	DamageTaken    float64 `json:"damage_taken" default:"1" min:"0" max:"1e6" doc:"On the damage that it takes."`
	MoveSpeed      float64 `json:"move_speed" default:"1" min:"0" max:"1e6" doc:"On its speed."`
	AttackRange    float64 `json:"attack_range" default:"1" min:"0" max:"1e6" doc:"On its reach."`
	AttackInterval float64 `json:"attack_interval_s" default:"1" min:"0" max:"1e6" doc:"On the time between its abilities."`
	HealingTaken   float64 `json:"healing_taken" default:"1" min:"0" max:"1e6" doc:"On the healing that it gets."`
	Threat         float64 `json:"threat" default:"1" min:"0" max:"1e6" doc:"On the threat of its blows and heals."`
}

// Transition is what happens between two phases.
type Transition struct {
	Invulnerable bool    `json:"invulnerable" doc:"Whether it takes no damage meanwhile."`
	Animation    string  `json:"animation" doc:"An animation for the game to play."`
	Dialogue     string  `json:"dialogue" doc:"What it says."`
	DurationS    float64 `json:"duration" unit:"s" min:"0" max:"86400" doc:"How long it takes."`
	Adds         []Add   `json:"adds" doc:"The creatures that it summons."`
}

// Add is some creatures that another summons.
type Add struct {
	Creature string      `json:"creature" names:"creature" required:"true" doc:"The id of a creature."`
	Count    int         `json:"count" default:"1" min:"1" max:"1000" doc:"How many."`
	At       *[2]float64 `json:"at" unit:"m" min:"-10000" max:"10000" doc:"Where, as [x, y] from the summoner. By default they stand in a ring round it."`

	// Record is the creature that it names, once loaded.
	Record *Record
}

// Rules are the numbers that hold for all the creatures of a pack. An
// instinct/rules file changes them.
type Rules struct {
	shape.Header
	ThreatPerDamage    float64  `json:"threat_per_damage" default:"1" min:"0" max:"1e6" doc:"The threat for each point of damage."`
	ThreatPerHeal      float64  `json:"threat_per_heal" default:"0.5" min:"0" max:"1e6" doc:"The threat for each point healed, split over the creatures that fight the healed one."`
	MeleeSwitchPercent float64  `json:"melee_switch_percent" unit:"%" default:"110" min:"100" max:"1e6" doc:"Someone within attack_range takes the target with more than this share of its threat."`
	RangeSwitchPercent float64  `json:"ranged_switch_percent" unit:"%" default:"130" min:"100" max:"1e6" doc:"The same for someone farther away."`
	TauntHoldS         float64  `json:"taunt_hold_s" unit:"s" default:"3" min:"0" max:"86400" doc:"How long a taunt holds the target."`
	NoPathS            float64  `json:"no_path_s" unit:"s" default:"5" min:"0" max:"86400" doc:"How long a creature puts up with being unable to reach or hit anyone."`
	LeashRangeM        float64  `json:"leash_range" unit:"m" default:"40" above:"0" max:"1e7" doc:"The leash of a creature that has no other."`
	KiteRetryS         float64  `json:"kite_retry_s" unit:"s" default:"4" min:"0" max:"86400" doc:"How long a kiter that gains no ground stands and fights before it tries again."`
	MaxAdds            int      `json:"max_adds" default:"1000" min:"0" max:"100000" doc:"The most living adds that one summoner has, with all of theirs."`
	MaxWorldAdds       int      `json:"max_world_adds" default:"200000" min:"0" max:"100000000" doc:"The most living adds in one world."`
	CastSlackM         float64  `json:"cast_slack" unit:"m" default:"2" min:"0" max:"1e7" doc:"How far beyond its range the target of a cast may be when that lands."`
	SpacingM           float64  `json:"attacker_spacing" unit:"m" default:"1.2" min:"0" max:"100" doc:"How far apart those who attack one target stand. With 0 they may share a spot."`
	CastsNeedSight     bool     `json:"landing_needs_sight" default:"true" doc:"Whether a cast is cancelled if its target is out of sight when it lands."`
	WallsStopCalls     bool     `json:"walls_stop_calls" default:"true" doc:"Whether a call for help reaches only those whom the caller sees."`
	NoPathShields      bool     `json:"no_path_shields" default:"true" doc:"Whether a creature takes no damage while it can neither reach nor hit anyone."`
	Effects            []Effect `json:"effects" doc:"Effects that anyone can apply: creatures, bots, scripts and hosts."`
}
