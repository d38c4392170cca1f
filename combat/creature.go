package combat

import (
	"maps"
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/creature"
)

// Creature is a creature file with its tree compiled. It never changes, so
// units and worlds share it.
type Creature struct {
	vocabulary *instinct.Vocabulary[*Unit]
	tunings    []map[string]any // to be made again on a reload

	record  *creature.Record
	rules   *creature.Rules
	program *instinct.Program[*Unit]
	traits
	conditions []condition

	abilities, mechanics []*ability
	phases               []phase // at least one
	route                *Patrol // nil if it stands
}

// LoadCreature reads the creature with an id from a pack, with all that it may
// summon and the pack's rules. The vocabulary comes from NewVocabulary. An error
// is of the type instinct.Findings.
func LoadCreature(v *instinct.Vocabulary[*Unit], p *instinct.Pack, id string) (*Creature, error) {
	l := loader{vocabulary: v, pack: bridge.Pack(p), loaded: map[*creature.Record]*Creature{}}
	l.rules = creature.LoadRules(l.pack, &l.report)
	var c *Creature
	if record := creature.Load(l.pack, bridge.Catalog(v), document.FromValue(id, document.Origin("LoadCreature")), &l.report); record != nil {
		c = l.compile(record)
	}
	if l.report.HasErrors() {
		return nil, bridge.Findings(l.report.Findings())
	}
	return c, nil
}

// Lint returns every error and warning in a pack's combat programs, its
// creatures and its rules.
func Lint(v *instinct.Vocabulary[*Unit], p *instinct.Pack) instinct.Findings {
	l := lint.New(bridge.Pack(p))
	l.Programs(bridge.Catalog(v))
	creature.LoadRules(l.Pack, &l.Report)
	creature.Lint(l, bridge.Catalog(v), l.Pack.Files(pack.Creature))
	return bridge.Findings(l.Findings())
}

// loader compiles a creature and its adds, each once.
type loader struct {
	vocabulary *instinct.Vocabulary[*Unit]
	pack       *pack.Pack
	rules      *creature.Rules
	report     document.Report
	loaded     map[*creature.Record]*Creature
}

func (l *loader) compile(record *creature.Record) *Creature {
	if c := l.loaded[record]; c != nil {
		return c
	}
	use := record.Use()
	program := bridge.Compile(l.vocabulary, l.pack, use, &l.report)
	if program != nil && record.AI.LeashRangeM != nil && bridge.Tree(program).Param("leash_range").Is(document.Number) {
		// The tree's self.leash_range is its param, which must agree with the rules.
		given := record.Root.At("ai", "leash_range")
		use.Layers = append(use.Layers, document.FromValue(map[string]any{"leash_range": given.Number}, given.Pos))
		program = bridge.Compile(l.vocabulary, l.pack, use, &l.report)
	}
	if program == nil {
		return nil
	}
	c := &Creature{vocabulary: l.vocabulary, record: record, rules: l.rules, route: routeOf(record.AI.Patrol)}
	c.abilities, c.mechanics = l.abilities(record), l.mechanics(record)
	c.phases = l.phases(c)
	c.adopt(program, &l.report)
	l.loaded[record] = c
	return c
}

// adopt sets all that depends on the tree and its params.
func (c *Creature) adopt(program *instinct.Program[*Unit], report *document.Report) {
	c.program, c.traits, c.conditions = program, readTraits(bridge.Tree(program), c.record, c.rules), nil
	abilities := map[string]*ability{}
	for _, a := range c.abilities {
		abilities[a.ID] = a
	}
	for _, given := range c.record.AI.AbilityConditions {
		if e := bridge.Tree(program).Condition(given.When, report); !report.HasErrors() {
			c.conditions = append(c.conditions, condition{abilities[given.Ability], bridge.Code(program).Condition(e)})
		}
	}
}

// Tune returns the creature with some of its tree's params overridden, as
// [instinct.Program.Tune] does. Its adds stay as they are.
func (c *Creature) Tune(params map[string]any) (*Creature, error) {
	program, err := c.program.Tune(params)
	if err != nil {
		return nil, err
	}
	var report document.Report
	c.record.CheckTuned(bridge.Tree(program), &report)
	tuned := *c
	tuned.tunings = append(slices.Clip(c.tunings), maps.Clone(params))
	tuned.adopt(program, &report)
	if report.HasErrors() {
		return nil, bridge.Findings(report.Findings())
	}
	return &tuned, nil
}

// ID is what scenarios and other creatures call it.
func (c *Creature) ID() string { return c.record.ID }

// Name is its name for people or, with none, its id.
func (c *Creature) Name() string {
	if c.record.Name == "" {
		return c.record.ID
	}
	return c.record.Name
}

// Faction is its side.
func (c *Creature) Faction() string { return c.record.Faction }

// Data is the file's data key, as encoding/json would decode it.
func (c *Creature) Data() any { return c.record.Data }

// Program is its tree, with its params.
func (c *Creature) Program() *instinct.Program[*Unit] { return c.program }
