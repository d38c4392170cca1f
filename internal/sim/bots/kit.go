// Package bots plays the players of a combat scenario that have a role. Each
// runs a behaviour program, on a vocabulary made with the public API alone.
package bots

import (
	"cmp"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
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
	ReactionS       float64        `json:"reaction_s" unit:"s" default:"0.5" min:"0" max:"86400" doc:"How long the bot takes to notice marked ground, a cast, an add, a loose enemy or a new stack."`
	MissChance      float64        `json:"miss_chance" min:"0" max:"1" doc:"The chance that it does not notice one of those at all."`
	MoveSpeedMS     float64        `json:"move_speed" unit:"m/s" default:"7" min:"0" max:"1000" doc:"How fast the bot moves."`
	AttackIntervalS float64        `json:"attack_interval_s" unit:"s" default:"1.5" min:"0" max:"86400" doc:"The least time from the start of one attack or heal to the next."`
	Program         *document.Node `json:"program" ref:"id" doc:"The id of the bot's program; by default bot_ROLE."`
	Params          *document.Node `json:"params" doc:"Values for that program's params."`
}

// Ability is something that a bot can do.
type Ability struct {
	ID        string     `json:"id" required:"true" doc:"Its name in events."`
	Damage    [2]float64 `json:"damage" shape:"span" min:"0" max:"1e15" doc:"The damage to each one hit: a number, or [low, high]."`
	Heal      [2]float64 `json:"heal" shape:"span" min:"0" max:"1e15" doc:"The hit points restored to each one reached: a number, or [low, high]. An attack heals the bot itself."`
	CastS     float64    `json:"cast_s" unit:"s" min:"0" max:"86400" doc:"The time from its start to its effect. Moving ends the cast."`
	CooldownS float64    `json:"cooldown_s" unit:"s" min:"0" max:"86400" doc:"The least time from one start of it to the next."`
	RangeM    float64    `json:"range" unit:"m" above:"0" max:"10000" doc:"How far away its target may be. By default 4 for the blows of a tank or a melee bot, and else 30."`
	RadiusM   float64    `json:"radius" unit:"m" min:"0" max:"10000" doc:"It reaches every enemy in the fight, or for a heal every player, this near to the bot."`
	Aim       string     `json:"aim" default:"caster" enum:"caster,ground" doc:"With ground, the radius lies round the place where the target stood at the start."`
	Threat    float64    `json:"threat" min:"0" max:"1e15" doc:"Threat that it adds beyond that of its damage."`
	Taunt     bool       `json:"taunt" doc:"Whether it taunts."`
	Interrupt bool       `json:"interrupt" doc:"Whether it ends an interruptible cast."`
	StunS     float64    `json:"stun_s" unit:"s" min:"0" max:"86400" doc:"How long it stuns, which ends any cast."`
}

func (a *Ability) hurts() bool    { return a.Damage[1] > 0 || a.Threat > 0 }
func (a *Ability) mends() bool    { return a.Heal[1] > 0 && !a.hurts() }
func (a *Ability) taunts() bool   { return a.Taunt }
func (a *Ability) silences() bool { return a.Interrupt || a.StunS > 0 }

// roundSelf reports whether its radius lies round the bot.
func (a *Ability) roundSelf() bool { return a.RadiusM > 0 && a.Aim != "ground" }

// defaultAbilities suit players of 1000 hit points. A tank outdoes the others' threat by half.
var defaultAbilities = map[string][]Ability{
	tank: {
		{ID: "strike", Damage: [2]float64{35, 45}, Threat: 160},
		{ID: "sweep", Damage: [2]float64{15, 25}, Threat: 200, RadiusM: 8, CooldownS: 4.5},
		{ID: "throw", Damage: [2]float64{10, 10}, Threat: 150, RangeM: 25, CooldownS: 4.5},
		{ID: "taunt", Taunt: true, CooldownS: 8},
		{ID: "bash", Interrupt: true, CooldownS: 15},
	},
	healer: {
		{ID: "mend", Heal: [2]float64{180, 220}, CastS: 1.5},
		{ID: "salve", Heal: [2]float64{250, 250}, CooldownS: 10},
		{ID: "chorus", Heal: [2]float64{110, 130}, RadiusM: 30, CooldownS: 10},
		{ID: "smite", Damage: [2]float64{25, 35}, CastS: 1.5},
	},
	melee: {
		{ID: "slash", Damage: [2]float64{80, 100}},
		{ID: "rend", Damage: [2]float64{160, 200}, CooldownS: 9},
		{ID: "kick", Interrupt: true, CooldownS: 12},
	},
	ranged: {
		{ID: "bolt", Damage: [2]float64{75, 95}, CastS: 1.5},
		{ID: "burst", Damage: [2]float64{140, 180}, CooldownS: 9},
		{ID: "hush", Interrupt: true, CooldownS: 20},
	},
}

// Kit is all about a bot that never changes.
type Kit struct {
	Spec
	program            *instinct.Program[*Bot]
	reaction, interval time.Duration
	// thrifty is set when it has plain attacks, and so keeps taunts and interrupts for their moment.
	thrifty bool
}

// attacks reports whether an ability is one for everyday use on an enemy.
func (k *Kit) attacks(a *Ability) bool { return a.hurts() && (!k.thrifty || !a.Taunt && !a.silences()) }

// Outfitter makes the kits of one scenario.
type Outfitter struct {
	pack       *pack.Pack
	report     *document.Report
	vocabulary func() *instinct.Vocabulary[*Bot]
	programs   map[[2]string]*instinct.Program[*Bot] // by id and params
}

// NewOutfitter returns one that finds programs in the pack, and else among the built-in ones.
func NewOutfitter(p *pack.Pack, report *document.Report) *Outfitter {
	return &Outfitter{pack: p, report: report, vocabulary: sync.OnceValue(NewVocabulary), programs: map[[2]string]*instinct.Program[*Bot]{}}
}

// Kit checks and completes the keys of the player written at node. It returns nil for one with no role.
func (o *Outfitter) Kit(spec Spec, node *document.Node) *Kit {
	if spec.Role == "" {
		for _, m := range node.Entries() {
			if shape.Of(reflect.TypeFor[Spec]()).Field(m.Key) != nil && !m.Value.Is(document.Null) {
				o.report.Warn(m.KeyPos, "NeverUsed", "only a bot has a use for %q", m.Key).Hint("give the player a role")
			}
		}
		return nil
	}
	k := &Kit{Spec: spec, program: o.program(spec, node), reaction: sim.Seconds(spec.ReactionS), interval: sim.Seconds(spec.AttackIntervalS)}
	o.check(spec.Abilities, node.Get("abilities"))
	if spec.Abilities == nil {
		k.Abilities = slices.Clone(defaultAbilities[spec.Role])
	}
	for i := range k.Abilities {
		a, reachM := &k.Abilities[i], float64(farM)
		if (k.Role == tank || k.Role == melee) && !a.mends() && (a.hurts() || !a.Taunt) {
			reachM = nearM
		}
		a.RangeM = cmp.Or(a.RangeM, reachM)
		k.thrifty = k.thrifty || a.hurts() && !a.Taunt && !a.silences()
	}
	return k
}

func (o *Outfitter) check(abilities []Ability, list *document.Node) {
	seen := map[string]bool{}
	for i, a := range abilities {
		if seen[a.ID] {
			o.report.Error(list.At(i, "id").Pos, "DuplicateId", "there is already an earlier ability %.60q", a.ID).Hint("give each its own id")
		}
		seen[a.ID] = true
		for key, span := range map[string][2]float64{"damage": a.Damage, "heal": a.Heal} {
			if span[0] > span[1] {
				o.report.Error(list.At(i, key).Pos, "ValueOutOfRange", "%s is [low, high], and %v is above %v", key, span[0], span[1])
			}
		}
		if !a.hurts() && !a.mends() && !a.Taunt && !a.silences() {
			o.report.Warn(list.At(i).Pos, "NeverUsed", "the ability %.60q does nothing", a.ID).Hint("give it damage, heal, threat, taunt, interrupt or stun_s")
		}
	}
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
