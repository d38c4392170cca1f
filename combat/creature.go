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
	source
	record  *creature.Record
	rules   *creature.Rules
	program *instinct.Program[*Unit]
	traits

	abilities, mechanics []*ability
	byID                 map[string]*ability // both of those
	conditions           []conditionalAbility
	phases               []phase            // at least one
	route                *Patrol            // nil if it stands
	effects              map[string]*Effect // its own, and those of the rules
	selectors            map[string]*selector
	places               map[string]*place
	adds                 map[string]*Creature // all that it summons itself
	stepArgs             map[string]*stepArgs // by the key of the node
	reactions            []*reaction
	reactionKeys         []string // of the blackboard, which a reset clears

	hasSideCasts  bool // some ability or mechanic goes alongside
	hasFarAttacks bool
	listens       bool // something in its tree or its file acts on a lead
	searches      bool // a selector looks among all creatures
}

// source is what it takes to load a creature again.
type source struct {
	vocabulary *instinct.Vocabulary[*Unit]
	pack       *pack.Pack
	tunings    []map[string]any
}

// LoadCreature reads the creature with an id from a pack, with all that it may
// summon and the pack's rules. The vocabulary comes from NewVocabulary. An error
// is of the type instinct.Findings.
func LoadCreature(v *instinct.Vocabulary[*Unit], p *instinct.Pack, id string) (*Creature, error) {
	l := newLoader(v, bridge.Pack(p))
	l.rules = creature.LoadRules(l.pack, &l.report)
	c := l.load(document.FromValue(id, document.Origin("LoadCreature")))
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

func newLoader(v *instinct.Vocabulary[*Unit], p *pack.Pack) *loader {
	return &loader{vocabulary: v, pack: p, loaded: map[*creature.Record]*Creature{}}
}

// load returns nil if it reports an error.
func (l *loader) load(id *document.Node) *Creature {
	record := creature.Load(l.pack, bridge.Catalog(l.vocabulary), id, &l.report)
	if record == nil || l.report.HasErrors() {
		return nil
	}
	return l.compile(record)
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
	c := &Creature{source: source{vocabulary: l.vocabulary, pack: l.pack}, record: record}
	l.bind(c, program)
	l.loaded[record] = c
	return c
}

// Tune returns the creature with some of its tree's params overridden, as
// [instinct.Program.Tune] does. Its adds stay as they are.
func (c *Creature) Tune(params map[string]any) (*Creature, error) {
	return c.tune(params, (*instinct.Program[*Unit]).Tune)
}

func init() {
	bridge.TuneCreature = func(c any, params map[string]any) (any, error) { return c.(*Creature).tune(params, bridge.TuneSharing) }
}

func (c *Creature) tune(params map[string]any, tuneProgram func(*instinct.Program[*Unit], map[string]any) (*instinct.Program[*Unit], error)) (*Creature, error) {
	program, err := tuneProgram(c.program, params)
	if err != nil {
		return nil, err
	}
	l := newLoader(c.vocabulary, c.pack)
	l.rules = c.rules
	for _, add := range c.adds {
		l.loaded[add.record] = add
	}
	tuned := &Creature{source: c.source, record: c.record}
	tuned.tunings = append(slices.Clip(c.tunings), maps.Clone(params))
	c.record.CheckTuned(bridge.Tree(program), &l.report)
	if !l.report.HasErrors() {
		l.bind(tuned, program)
	}
	if l.report.HasErrors() {
		return nil, bridge.Findings(l.report.Findings())
	}
	return tuned, nil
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
