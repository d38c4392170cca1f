package bots

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/world/creature"
)

// Ability is something that a bot can do. It is written as a creature's is.
type Ability struct {
	creature.Ability
	forSelf bool
	setOff  bool     // by an effect of another ability, and so never chosen
	hooks   []string // the abilities that its own effect sets off
	// everyday is set on an attack that it need not keep for a special moment. trick holds the answer of isTrick.
	everyday, trick bool

	// These say what its effect is good for. With none, it has no effect or one that strengthens.
	harms, breaksCasts, protects bool
}

// These sort a bot's abilities by what it uses them for.
func isAttack(a *Ability) bool {
	return a.Hurts() || a.Threat > 0 || !a.Heals() && (a.PushM != 0 || a.harms && !a.breaksCasts)
}
func isEverydayAttack(a *Ability) bool  { return a.everyday }
func isAttackAlongside(a *Ability) bool { return a.everyday && a.Alongside }
func isHeal(a *Ability) bool            { return a.OnlyHeals() }
func isTaunt(a *Ability) bool           { return a.Taunt }
func isInterrupt(a *Ability) bool       { return a.EndsCasts() || a.breaksCasts }
func isDispel(a *Ability) bool          { return a.Dispel != "" }
func isBlessing(a *Ability) bool        { return a.onlyApplies() && !a.harms }
func isTrick(a *Ability) bool {
	return !a.Hurts() && !a.Heals() && (a.Taunt || isInterrupt(a) || isDispel(a))
}

func (a *Ability) onlyApplies() bool {
	return a.Apply != "" && !a.Attacks() && !a.Heals() && !isDispel(a)
}

func (a *Ability) takesTime() bool { return a.bodyS() > 0 }

// bodyS is how long it keeps the bot busy.
func (a *Ability) bodyS() float64 {
	if a.Channel {
		return a.CastS + a.LastsS
	}
	return a.CastS
}

// pulses is how often it lands.
func (a *Ability) pulses() float64 {
	if !a.IsZone() {
		return 1
	}
	return math.Ceil(a.LastsS / a.PulseS)
}

// complete fills in what follows from its role and from the effect.
func (a *Ability) complete(role string, rules *creature.Rules) {
	if i := slices.IndexFunc(rules.Effects, func(e creature.Effect) bool { return e.ID == a.Apply }); i >= 0 {
		a.judge(&rules.Effects[i])
	}
	a.forSelf = a.isForSelf() && !a.Attacks() && !a.harms
	a.Channel = a.Channel && a.LastsS > 0
	a.Alongside = a.Alongside && !a.takesTime()
	a.Target = creature.Target{}
	reachM := float64(farM)
	if (role == tank || role == melee) && (isAttack(a) || !isHeal(a) && !a.Taunt && isInterrupt(a)) {
		reachM = nearM
	}
	a.RangeM = cmp.Or(a.RangeM, &reachM)
}

func (a *Ability) isForSelf() bool { return a.Target.Node != nil && a.Target.Node.Text == "self" }

// judge says whom an effect is for. One that does both good and harm is taken as good, unless it is a control.
func (a *Ability) judge(e *creature.Effect) {
	m, hooks := e.Modifiers, e.Hooks()
	a.hooks = hooks[:]
	a.protects = e.TickHeal > 0 || e.Absorb > 0 || e.Invulnerable || e.Untargetable || len(e.Immune) > 0 || m.DamageTaken < 1 || m.HealingTaken > 1
	strengthens := m.Damage > 1 || m.MoveSpeed > 1 || m.AttackRange > 1 || m.AttackInterval < 1 || m.Threat != 1
	a.harms = !a.isForSelf() && (e.Control != "" || !a.protects && !strengthens)
	a.breaksCasts = a.harms && e.Control != "" && e.Control != "root"
}

// uselessKeys are those of a creature's ability that a bot has no use for, each with the reason.
var uselessKeys = map[string]string{
	"reaches": "has no selectors", "at": "has no places", "toward": "has no places",
	"adds": "cannot summon", "phases": "has no phases", "first_s": "has no timers from the pull",
}

// botDocs replace the texts of a creature's keys.
var botDocs = map[string]string{
	"id":         "Its name in events.",
	"target":     "With self, a heal, a dispel or a helpful effect is for the bot alone. Otherwise its program chooses.",
	"range":      "How far away its target may be. By default 4 for the blows and interrupts of a tank or a melee bot, and else 30.",
	"cast_s":     "The time from its start to its effect. Walking ends the cast.",
	"alongside":  "Whether it ends no cast, and ignores the attack interval. It must be instant.",
	"damage":     "The damage to each one hit: a number, or [low, high].",
	"heal":       "The hit points restored to each one reached: a number, or [low, high]. An attack heals the bot itself.",
	"apply":      "The id of an effect of the rules file that it leaves on those that it reaches.",
	"radius":     "It reaches every enemy in the fight, or for a heal every player, this near to its centre.",
	"turn_deg":   "A wedge, a strip or a drift points at the target, and is then turned by this, anticlockwise: a number, or [low, high].",
	"cooldown_s": "The least time from one start of it to the next: a number, or [low, high].",
}

// Shape makes it a shape.Custom, with Set. It is a creature's ability, with the texts that hold for a bot.
func (*Ability) Shape(*shape.Range) *shape.Shape {
	s := *shape.Of(reflect.TypeFor[creature.Ability]())
	s.Fields = slices.Clone(s.Fields)
	for i := range s.Fields {
		f := &s.Fields[i]
		f.Doc = cmp.Or(botDocs[f.Name], f.Doc)
		if reason, useless := uselessKeys[f.Name]; useless {
			f.Doc, f.Shape = "Only for a creature: a bot "+reason+".", &shape.Shape{}
		}
		if f.Name == "target" {
			f.Shape = &shape.Shape{} // check has the better words for a selector
		}
	}
	return &s
}

// Set takes a value that fits the shape.
func (a *Ability) Set(n *document.Node) { shape.Decode(n, &a.Ability, &document.Report{}) }
