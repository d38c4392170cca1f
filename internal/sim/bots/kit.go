// Package bots plays the players of a combat scenario that have a role. Each
// runs a behaviour program, and its abilities land as a creature's do.
package bots

import (
	"cmp"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/creature"
)

// The roles.
const (
	tank   = "tank"
	healer = "healer"
	melee  = "melee"
	ranged = "ranged"
)

// The default reach of abilities.
const (
	nearM = 4
	farM  = 30
)

// Spec holds the keys of a player that make it a bot.
type Spec struct {
	Role            string         `json:"role" enum:"tank,healer,melee,ranged" doc:"Makes the player a bot that plays this part."`
	Abilities       []Ability      `json:"abilities" doc:"What the bot can do, in place of its role's abilities."`
	ExtraAbilities  []Ability      `json:"extra_abilities" doc:"What the bot can do besides, such as a dispel."`
	ReactionS       float64        `json:"reaction_s" unit:"s" default:"0.5" min:"0" max:"86400" doc:"How long the bot takes to notice marked ground, a zone, a cast, an effect, an add, a loose enemy or a new stack."`
	MissChance      float64        `json:"miss_chance" min:"0" max:"1" doc:"The chance that it does not notice one of those at all."`
	MoveSpeedMS     float64        `json:"move_speed" unit:"m/s" default:"7" min:"0" max:"1000" doc:"How fast the bot moves."`
	AttackIntervalS float64        `json:"attack_interval_s" unit:"s" default:"1.5" min:"0" max:"86400" doc:"The least time from the start of one attack or heal to the next."`
	Program         *document.Node `json:"program" ref:"id" doc:"The id of the bot's program; by default bot_ROLE."`
	Params          *document.Node `json:"params" ref:"params" doc:"Values for that program's params."`
}

// Kit is all about a bot that its scenario says.
type Kit struct {
	Spec
	rules    *creature.Rules
	program  *instinct.Program[*Bot]
	caster   bridge.Kit[*combat.Unit, combat.Cast] // aims and lands the abilities
	reaction time.Duration
	// keenness is the worth of a use that has no amount, such as a slow. It is above that of any plain blow.
	keenness float64
	// These say whether it has an ability of that sort, which spares most bots the search in each tick.
	blesses, dispels, attacksAlongside bool
}

// Outfitter makes the kits of one scenario.
type Outfitter struct {
	pack       *pack.Pack
	rules      *creature.Rules
	names      creature.NameCheck
	report     *document.Report
	vocabulary func() *instinct.Vocabulary[*Bot]
	programs   map[[2]string]*instinct.Program[*Bot] // by id and params
}

// NewOutfitter returns one that finds programs in the pack, and else among the built-in ones.
func NewOutfitter(p *pack.Pack, rules *creature.Rules, names creature.NameCheck, report *document.Report) *Outfitter {
	return &Outfitter{
		pack: p, rules: rules, names: names, report: report,
		vocabulary: sync.OnceValue(NewVocabulary), programs: map[[2]string]*instinct.Program[*Bot]{},
	}
}

// Kit checks and completes the keys of the player written at node. It returns nil for one with no role, or with faulty abilities.
func (o *Outfitter) Kit(spec Spec, node *document.Node) *Kit {
	if spec.Role == "" {
		for _, m := range node.Entries() {
			if shape.Of(reflect.TypeFor[Spec]()).Field(m.Key) != nil && !m.Value.Is(document.Null) {
				o.report.Warn(m.KeyPos, "NeverUsed", "only a bot has a use for %q", m.Key).Hint("give the player a role")
			}
		}
		return nil
	}
	k := &Kit{Spec: spec, rules: o.rules, program: o.program(spec, node), reaction: sim.Seconds(spec.ReactionS)}
	errors := o.report.Errors()
	o.check(spec, node)
	if o.report.Errors() > errors {
		return nil
	}
	if spec.Abilities == nil {
		k.Abilities = abilitiesOf(spec.Role, o.report)
	}
	k.Abilities = slices.Concat(k.Abilities, spec.ExtraAbilities)
	written := make([]creature.Ability, len(k.Abilities))
	for i := range k.Abilities {
		k.Abilities[i].complete(k.Role, o.rules)
		written[i] = k.Abilities[i].Ability
	}
	k.classifyAbilities()
	k.caster = bridge.NewKit(written, o.rules).(bridge.Kit[*combat.Unit, combat.Cast])
	return k
}

// classifyAbilities notes what each ability is used for, given the others.
func (k *Kit) classifyAbilities() {
	isPlainAttack := func(a *Ability) bool { return isAttack(a) && !a.Taunt && !isInterrupt(a) }
	thrifty := false // it has plain attacks, and so keeps taunts and interrupts for their moment
	for i := range k.Abilities {
		a := &k.Abilities[i]
		a.setOff = slices.ContainsFunc(k.Abilities, func(other Ability) bool { return other.ID != a.ID && slices.Contains(other.hooks, a.ID) })
		if a.setOff {
			continue
		}
		thrifty = thrifty || isPlainAttack(a)
		k.blesses = k.blesses || isBlessing(a)
		k.keenness = max(k.keenness, 2*(a.Damage.Mean()+a.Heal.Mean()+a.Threat), 1)
	}
	for i := range k.Abilities {
		a := &k.Abilities[i]
		a.everyday, a.trick = isPlainAttack(a) || isAttack(a) && !thrifty, isTrick(a)
		k.dispels = k.dispels || isDispel(a)
		k.attacksAlongside = k.attacksAlongside || isAttackAlongside(a)
	}
}

// Tuned returns the program of the kit written at node, with other params. It is nil after an error.
func (o *Outfitter) Tuned(k *Kit, params, node *document.Node) *instinct.Program[*Bot] {
	spec := k.Spec
	spec.Params = params
	return o.program(spec, node)
}

func (o *Outfitter) program(spec Spec, node *document.Node) *instinct.Program[*Bot] {
	use := pack.Use{Program: cmp.Or(spec.Program, document.FromValue("bot_"+spec.Role, node.At("role").Pos))}
	if !use.Program.Is(document.String) {
		shape.WrongType(o.report, use.Program, "program", &shape.Shape{Type: shape.Text})
		return nil
	}
	key := [2]string{use.Program.Text}
	if spec.Params != nil {
		key[1], use.Layers = spec.Params.String(), []*document.Node{spec.Params}
	}
	if o.programs[key] == nil {
		o.programs[key] = bridge.Compile(o.vocabulary(), o.pack, use, o.report)
	}
	return o.programs[key]
}
