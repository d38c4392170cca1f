package creature

import (
	"iter"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// AbilityKeys are what a creature's abilities, its mechanics and a bot's abilities have in common.
type AbilityKeys struct {
	ID     string   `json:"id" declares:"ability" required:"true" doc:"Its name in events and elsewhere in this file."`
	Target Target   `json:"target" doc:"Whom it is for: current, self, lowest_hp_ally, random_enemy, subject, owner, a name in targets, or a selector. By default the caster if it only heals or summons, and else the current target."`
	RangeM *float64 `json:"range" unit:"m" min:"0" max:"10000" doc:"How far away its target may be. By default attack_range for an ability, and any distance for a mechanic."`
	CastS  float64  `json:"cast_s" unit:"s" min:"0" max:"86400" doc:"The time from its start to its effect."`

	Interruptible bool `json:"interruptible" doc:"Whether an interrupt ends its cast. A stun ends any."`
	Alongside     bool `json:"alongside" doc:"Whether it goes on beside all else: it ends no cast, and ignores the attack interval."`

	Operations
	AreaKeys
	ZoneKeys

	Phases []string `json:"phases" names:"phase" doc:"The phases in which it is active; all, if left out."`
	FirstS Amount   `json:"first_s" unit:"s" min:"0" max:"86400" doc:"When it can first start: counted from entering a listed phase, or else from the pull. A number, [low, high] or an expression."`
	Data   any      `json:"data" doc:"Anything, for the host."`
}

// Operations say what an ability does to each one whom it reaches.
type Operations struct {
	Damage    Amount  `json:"damage" min:"0" max:"1e15" doc:"The damage to each one hit: a number, [low, high], or an expression that may read subject and targets_hit."`
	Heal      Amount  `json:"heal" min:"0" max:"1e15" doc:"The hit points restored, written as damage is. An attack heals its caster."`
	Threat    float64 `json:"threat" min:"0" max:"1e15" doc:"Threat that it adds on a creature that it hits, beyond that of its damage."`
	Taunt     bool    `json:"taunt" doc:"Whether it taunts a creature that it hits."`
	Apply     string  `json:"apply" matches:"effect" doc:"The id of an effect that it leaves on those that it reaches."`
	Dispel    string  `json:"dispel" doc:"It removes the effects that have this tag."`
	Interrupt bool    `json:"interrupt" doc:"Whether it ends an interruptible cast."`
	StunS     float64 `json:"stun_s" unit:"s" min:"0" max:"86400" doc:"How long it stuns, which ends any cast."`
	PushM     float64 `json:"push_m" unit:"m" min:"-10000" max:"10000" doc:"How far it throws them from the centre, or the caster. A negative one pulls, at most to the centre."`
	Chain     *Chain  `json:"chain" doc:"It goes on to the nearest that it has not reached."`
	Adds      []Add   `json:"adds" doc:"The creatures that it summons."`
}

// Chain makes an ability jump from one to the next.
type Chain struct {
	Jumps  int     `json:"jumps" default:"1" min:"0" max:"1000" doc:"How many more it can reach."`
	RangeM float64 `json:"range" unit:"m" default:"10" min:"0" max:"10000" doc:"How long a jump may be."`
	Factor float64 `json:"factor" default:"1" min:"0" max:"1000" doc:"Each jump multiplies the damage or the heal by this."`
}

// AreaKeys say where an ability lands. Without a radius, that is on its targets alone.
type AreaKeys struct {
	RadiusM      float64 `json:"radius" unit:"m" min:"0" max:"10000" doc:"It reaches everyone this near to its centre. The caster stands still while casting."`
	Aim          string  `json:"aim" default:"caster" enum:"caster,ground,target" doc:"Its centre: the caster; the ground where the target stood at the start; or the target, wherever it goes."`
	At           Place   `json:"at" doc:"Its centre is this place. With a list, there is an area at each."`
	InnerRadiusM float64 `json:"inner_radius" unit:"m" min:"0" max:"10000" doc:"Nobody nearer than this is reached."`
	ConeDeg      float64 `json:"cone_deg" unit:"°" above:"0" max:"360" doc:"It reaches only a wedge of the circle that is so wide."`
	WidthM       float64 `json:"width" unit:"m" above:"0" max:"10000" doc:"It reaches only a strip so wide, from the centre out to the radius."`
	Toward       Place   `json:"toward" doc:"A wedge, a strip or a drift points at this place. By default at the target or, with at alone, along +x."`
	TurnDeg      Amount  `json:"turn_deg" unit:"°" min:"-36000" max:"36000" doc:"It is then turned by this, anticlockwise: a number, [low, high] or an expression."`
	Reaches      Target  `json:"reaches" doc:"A selector over those in the area. It takes all who pass, unless it has a count."`
	NeedsSight   bool    `json:"needs_sight" doc:"Whether it reaches only those whom its centre sees."`
}

// ZoneKeys make an ability land again and again.
type ZoneKeys struct {
	LastsS  float64 `json:"lasts_s" unit:"s" min:"0" max:"86400" doc:"Makes it a zone, which lands at once and then at each pulse for this long."`
	PulseS  float64 `json:"pulse_s" unit:"s" default:"1" above:"0" max:"86400" doc:"The time between the pulses of a zone."`
	DriftMS float64 `json:"drift" unit:"m/s" min:"0" max:"1000" doc:"The zone moves at this speed along its direction or, with aim: target, after the target."`
	Channel bool    `json:"channel" doc:"Whether the caster stands and keeps it up for lasts_s. What would end a cast ends it."`
}

// Ability is an attack or a heal that a creature chooses.
type Ability struct {
	AbilityKeys
	CooldownS Amount `json:"cooldown_s" unit:"s" min:"0" max:"86400" doc:"The least time from one start of it to the next: a number, [low, high] or an expression."`
}

// Mechanic is something that a boss does on a timer.
type Mechanic struct {
	AbilityKeys
	EveryS Amount         `json:"every_s" unit:"s" min:"0" max:"86400" doc:"The time from one start to the next: a number, [low, high] or an expression. Without it, it happens once."`
	When   *document.Node `json:"when" ref:"condition" doc:"A condition. A mechanic that is due waits for it."`
}

// Hurts reports whether it deals damage.
func (a *Operations) Hurts() bool { return a.Damage.Positive() }

// Heals reports whether it restores hit points.
func (a *Operations) Heals() bool { return a.Heal.Positive() }

// EndsCasts reports whether it interrupts or stuns.
func (a *Operations) EndsCasts() bool { return a.Interrupt || a.StunS > 0 }

// Attacks reports whether it does something that is only done to enemies.
func (a *Operations) Attacks() bool {
	return a.Hurts() || a.Taunt || a.Threat > 0 || a.EndsCasts() || a.PushM != 0
}

// OnlyHeals reports whether it heals, and brings neither damage nor threat.
func (a *Operations) OnlyHeals() bool { return a.Heals() && !a.Hurts() && a.Threat == 0 }

// IsZone reports whether it lands again and again.
func (a *AbilityKeys) IsZone() bool { return a.LastsS > 0 && (a.RadiusM > 0 || a.Channel) }

// EachAbility yields the record's abilities and then its mechanics, each with the path to it in the document.
func (r *Record) EachAbility() iter.Seq2[*AbilityKeys, []any] {
	return func(yield func(*AbilityKeys, []any) bool) {
		for i := range r.Abilities {
			if !yield(&r.Abilities[i].AbilityKeys, []any{"abilities", i}) {
				return
			}
		}
		for i := range r.Mechanics {
			if !yield(&r.Mechanics[i].AbilityKeys, []any{"mechanics", i}) {
				return
			}
		}
	}
}

// NamedElsewhere is the ids of the abilities and mechanics that steps cast or effects set off.
func (r *Record) NamedElsewhere(tree *program.Program) map[string]bool {
	named := map[string]bool{}
	for call := range StepsNamed(tree, "cast") {
		named[program.ValueOf(call.Doc("ability")).Text] = true
	}
	for _, effect := range r.Effects {
		for _, id := range effect.Hooks() {
			named[id] = true
		}
	}
	return named
}
