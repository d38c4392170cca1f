package combat

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/creature"
)

// Effect is something that can be put on a unit: one of a creature's file, or of the
// rules file. It never changes, so units and worlds share it.
type Effect struct {
	effectRules
	duration  amount // in seconds; zero lasts until it is removed or the fight ends
	holds     holds
	modifiers factors
	// key is equal for equal definitions. Only those share stacks.
	key string
}

// LoadEffect reads an effect from a pack's rules file, for [World.Apply]. An error is of
// the type instinct.Findings.
func LoadEffect(p *instinct.Pack, id string) (*Effect, error) {
	c := &compiler{loader: &loader{}}
	c.rules = creature.LoadRules(bridge.Pack(p), &c.report)
	effects := c.effects()
	if effects[id] == nil && !c.report.HasErrors() {
		c.report.Error(document.Origin("LoadEffect"), "UnknownEffect", "the rules file has no effect %.60q", id).Suggest(id, slices.Sorted(maps.Keys(effects)))
	}
	if c.report.HasErrors() {
		return nil, bridge.Findings(c.report.Findings())
	}
	return effects[id], nil
}

// Effect returns one of the creature's own effects or of the rules file, for [World.Apply], or nil.
func (c *Creature) Effect(id string) *Effect { return c.effects[id] }

// effects are those of the rules, and then the creature's own, which hide them.
func (c *compiler) effects() map[string]*Effect {
	byID := map[string]*Effect{}
	add := func(list []creature.Effect, source string) {
		for _, given := range list {
			e := newEffect(effectRules{
				Name: given.ID, Source: source, Duration: durationText(given.DurationS), MaxStacks: given.MaxStacks, Tags: given.Tags, Outlasts: given.Outlasts,
				Tick: durationOf(given.TickS), TickDamage: given.TickDamage, TickHeal: given.TickHeal, Factors: modifiersOf(given.Modifiers).list(),
				Control: given.Control, BreaksAt: *cmp.Or(given.BreaksAt, new(neverBreaks)), Absorb: given.Absorb, Invulnerable: given.Invulnerable,
				Untargetable: given.Untargetable, Immune: given.Immune, Hooks: given.Hooks(),
			})
			e.duration = c.amount(given.DurationS)
			byID[given.ID] = e
		}
	}
	add(c.rules.Effects, "")
	if c.record != nil {
		add(c.record.Effects, c.record.ID)
	}
	return byID
}

func durationText(a creature.Amount) string {
	switch {
	case a.Expr != nil:
		return a.Expr.Text
	case a.High > 0:
		return fmt.Sprint(a.Low, a.High)
	}
	return ""
}

func newEffect(rules effectRules) *Effect {
	e := &Effect{effectRules: rules, modifiers: modifiersFrom(rules.Factors), holds: controlHolds[rules.Control]}
	if rules.Invulnerable || rules.Untargetable {
		e.holds |= invulnerable
	}
	if rules.Untargetable {
		e.holds |= untargetable
	}
	rules.Source, rules.Tags, rules.Immune = "", slices.Sorted(slices.Values(rules.Tags)), slices.Sorted(slices.Values(rules.Immune))
	e.key = fmt.Sprintf("%#v", rules)
	return e
}

func (e *Effect) hasTag(tag string) bool { return slices.Contains(e.Tags, tag) }

// sharesStacksWith also holds across a reload, for the old and the new definition of one file.
func (e *Effect) sharesStacksWith(other *Effect) bool {
	return e == other || e.Name == other.Name && (e.Source == other.Source || e.key == other.key)
}

// effect is one that a unit has. It belongs to the world, which ticks and ends it
// whatever its applier is doing; see effect_lifetime.go.
type effect struct {
	*Effect
	by     *Unit // the last to apply it; nil for nobody
	era    era   // by's at that time
	stacks int
	factor factors // of all its stacks

	until    time.Duration // forever, if it has no duration
	nextTick time.Duration
	at       Position // where its bearer stood
	taken    float64  // damage since it was applied, for breaks_at
	shield   float64  // what it can still absorb
	stranded bool     // it was orphaned when it was saved, or its applier was not restored
	fought   bool     // its bearer has been in a fight since it was applied
}

// forever is the end of an effect that has no duration.
const forever = time.Duration(math.MaxInt64)

// Stacks returns how many stacks of an effect the unit has. Effects that have one id but
// differ are kept apart, and their stacks are added up here.
func (u *Unit) Stacks(effect string) int {
	stacks := 0
	for i := range u.status.effects {
		if e := &u.status.effects[i]; e.Name == effect {
			stacks += e.stacks
		}
	}
	return stacks
}

// Effects yields the id of each effect on the unit, with its stacks.
func (u *Unit) Effects() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := 0; i < len(u.status.effects); i++ {
			id := u.status.effects[i].Name
			isFirst := !slices.ContainsFunc(u.status.effects[:i], func(e effect) bool { return e.Name == id })
			if isFirst && !yield(id, u.Stacks(id)) {
				return
			}
		}
	}
}

// Apply puts a stack of an effect on a unit, or renews it, and reports whether it took. It does
// not on the immune, the evading, or an invulnerable enemy. A creature takes it from an enemy as a
// blow without threat. by may be nil.
func (w *World) Apply(by, target *Unit, e *Effect) bool {
	w.refresh(by, target)
	if e == nil {
		panic("combat: the effect is nil")
	}
	defer w.flush()
	if target.ignores(by) {
		return false
	}
	if by != nil && !by.isFriendOf(target) {
		target.addThreat(by, 0)
	}
	return w.applyEffect(by, target, e, 1)
}

// Dispel removes a unit's effects that have a tag, or that id, and returns how many there were.
func (w *World) Dispel(target *Unit, tagOrID string) int {
	w.refresh(nil, target)
	defer w.flush()
	return w.dispel(target, func(e *effect) bool { return e.Name == tagOrID || e.hasTag(tagOrID) })
}

// applyEffect adds stacks and renews the effect. Its ticks keep their beat, or
// frequent renewal would put them off for ever.
func (w *World) applyEffect(by, bearer *Unit, kind *Effect, stacks int) bool {
	if !bearer.accepts(by, kind) || stacks < 1 {
		return false
	}
	until := w.endOfEffect(by, bearer, kind)
	s := bearer.mutableStatus()
	i := slices.IndexFunc(s.effects, func(e effect) bool { return e.sharesStacksWith(kind) })
	if i < 0 {
		i = len(s.effects)
		s.effects = append(s.effects, effect{nextTick: w.Now() + kind.Tick})
	} else {
		s.effects[i].countAgainstApplier(-1)
	}
	e, had := &s.effects[i], s.effects[i].stacks
	if e.Effect != kind {
		e.Effect, e.stacks, e.factor = kind, 0, unmodified
	}
	e.setStacks(min(had+stacks, kind.MaxStacks))
	e.by, e.until, e.at, e.taken, e.shield, e.stranded = by, until, bearer.at, 0, kind.Absorb, false
	if by != nil {
		e.era = by.mutableStatus().era
	}
	e.countAgainstApplier(1)
	event := Event{Kind: EffectEvent, Unit: bearer, Other: by, Name: kind.Name, Amount: float64(e.stacks)}
	if until != forever {
		event.Ends = until
	}
	w.emit(event)
	if e.stacks > had {
		bearer.hear(happening{event: onEffect, name: kind.Name, subject: by})
	}
	bearer.combineEffects()
	bearer.sleep.Wake()
	bearer.yieldTo(by, kind.holds)
	return true
}

// accepts reports whether an effect can be put on the unit.
func (u *Unit) accepts(by *Unit, kind *Effect) bool {
	switch {
	case !u.inPlay() || by != nil && by.life == evading:
		return false
	case u.Invulnerable() && by != nil && !by.isFriendOf(u):
		return false
	case kind.holds.has(stunned|feared) && u.inTransition():
		return false
	}
	return !u.isImmuneTo(kind.Control) && !slices.ContainsFunc(kind.Tags, u.isImmuneTo)
}

func (w *World) endOfEffect(by, bearer *Unit, kind *Effect) time.Duration {
	d := &kind.duration
	switch {
	case kind.Duration == "":
		return forever
	case d.expr == nil && by == nil && d.low != d.high:
		return w.in(d.low + w.random()*(d.high-d.low))
	case d.expr == nil:
		return w.Now() + d.duration(by)
	case by == nil || by.isPlayer(): // a host has borrowed a creature's effect, whose expression needs one
		by = bearer
	}
	if by.isPlayer() {
		return forever
	}
	inner := *by.scope()
	inner.subject = bearer
	defer by.setScope(by.setScope(inner))
	return w.Now() + d.duration(by)
}

// setStacks raises the stacks, and multiplies the modifiers in once for each new one.
func (e *effect) setStacks(stacks int) {
	for ; e.stacks < stacks; e.stacks++ {
		e.factor = e.factor.times(e.modifiers)
	}
}

// combineEffects works out what the unit's effects come to together.
func (u *Unit) combineEffects() {
	s := u.status
	slowness := s.modifiers.AttackInterval
	s.modifiers, s.holds = unmodified, 0
	for i := range s.effects {
		s.modifiers, s.holds = s.modifiers.times(s.effects[i].factor), s.holds|s.effects[i].holds
	}
	// A slow ends with its effect, and not with the interval that began under it.
	if f := u.fight; f != nil && f.attackedAt != never && s.modifiers.AttackInterval < slowness {
		f.nextAttack = min(f.nextAttack, f.attackedAt+u.attackInterval())
	}
}
