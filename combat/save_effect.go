package combat

import "time"

// effectRules is an effect's definition. A save holds it whole, so that an effect
// runs its course wherever its bearer is restored.
type effectRules struct {
	Name      string   `cbor:"1,keyasint"`
	Source    string   `cbor:"2,keyasint,omitempty"` // the id of the creature whose file has it; "" for the rules file
	Duration  string   `cbor:"3,keyasint,omitempty"` // as text, to compare definitions; "" for none
	MaxStacks int      `cbor:"4,keyasint"`
	Tags      []string `cbor:"5,keyasint,omitempty"`
	Outlasts  bool     `cbor:"6,keyasint,omitempty"`

	Tick       time.Duration `cbor:"7,keyasint"`
	TickDamage float64       `cbor:"8,keyasint,omitempty"`
	TickHeal   float64       `cbor:"9,keyasint,omitempty"`

	Factors      [7]float64 `cbor:"10,keyasint"` // in the order of factors.list
	Control      string     `cbor:"11,keyasint,omitempty"`
	BreaksAt     float64    `cbor:"12,keyasint"` // neverBreaks, or the damage
	Absorb       float64    `cbor:"13,keyasint,omitempty"`
	Invulnerable bool       `cbor:"14,keyasint,omitempty"`
	Untargetable bool       `cbor:"15,keyasint,omitempty"`
	Immune       []string   `cbor:"16,keyasint,omitempty"`
	Hooks        [4]string  `cbor:"17,keyasint,omitzero"` // by hook
}

const neverBreaks = -1.0

type savedEffect struct {
	// Version 1 has these three in place of Rules.
	ID         string     `cbor:"1,keyasint,omitempty"`
	TickDamage float64    `cbor:"2,keyasint,omitempty"`
	Modifiers  [5]float64 `cbor:"3,keyasint,omitzero"`

	By       ref    `cbor:"4,keyasint"`
	Stacks   uint16 `cbor:"5,keyasint"`
	Until    moment `cbor:"6,keyasint"`
	NextTick moment `cbor:"7,keyasint"`

	Orphaned bool    `cbor:"8,keyasint,omitempty"`
	Rules    uint32  `cbor:"9,keyasint,omitempty"` // n for Effects[n-1]
	Forever  bool    `cbor:"10,keyasint,omitempty"`
	At       point   `cbor:"11,keyasint,omitzero"`
	Taken    float64 `cbor:"12,keyasint,omitempty"`
	Shield   float64 `cbor:"13,keyasint,omitempty"`
	Fought   bool    `cbor:"14,keyasint,omitempty"`
}

type savedHook struct {
	_      struct{} `cbor:",toarray"`
	Effect string
	Hook   hook
}

func (s *saver) effect(e effect) savedEffect {
	key := [2]string{e.Source, e.key}
	if s.effects[key] == 0 {
		s.Effects = append(s.Effects, e.effectRules)
		s.effects[key] = uint32(len(s.Effects))
	}
	out := savedEffect{
		Rules: s.effects[key], By: s.ref(e.by), Stacks: uint16(e.stacks), NextTick: moment(e.nextTick), Orphaned: e.orphaned(),
		Forever: e.until == forever, At: pointOf(e.at), Taken: e.taken, Shield: e.shield, Fought: e.fought,
	}
	if !out.Forever {
		out.Until = moment(e.until)
	}
	return out
}

// effect comes after all adds know their summoners.
func (r *restorer) effect(s savedEffect) effect {
	e := effect{
		by: r.unit(s.By), factor: unmodified, until: r.time(s.Until), nextTick: r.time(s.NextTick),
		at: s.At.position(), taken: bounded(s.Taken), shield: bounded(s.Shield), fought: s.Fought,
	}
	if s.Rules > 0 {
		e.Effect = r.effects[s.Rules-1]
		e.stranded = s.Orphaned || e.by != nil && e.by.isGone() && !e.by.isPlayer() && !e.Outlasts
	} else {
		// In version 1, an effect lasted while its applier had a fight.
		e.Effect = version1Effect(s, e.by)
		e.stranded = e.by.isGone() || s.By > 0 && (!e.by.active() || r.Units[s.By-1].Fight == nil)
	}
	if s.Forever {
		e.until = forever
	}
	if e.by != nil {
		e.era = e.by.mutableStatus().era
	}
	e.setStacks(int(s.Stacks))
	e.countAgainstApplier(1)
	return e
}

// version1Effect keeps the saved numbers, and shares stacks with its applier's effect of that id.
func version1Effect(s savedEffect, by *Unit) *Effect {
	rules := effectRules{Name: s.ID, MaxStacks: int(s.Stacks), Tick: time.Second, BreaksAt: neverBreaks, Factors: unmodified.list()}
	if !by.isPlayer() && by.kind.effects[s.ID] != nil {
		rules = by.kind.effects[s.ID].effectRules
	}
	rules.TickDamage = s.TickDamage
	copy(rules.Factors[:], s.Modifiers[:])
	return newEffect(rules)
}
