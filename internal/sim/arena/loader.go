package arena

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/creature"
)

// creatureLoader loads the creatures that a scenario uses, each once.
type creatureLoader struct {
	names      creature.NameCheck
	source     *sim.Source
	pack       *pack.Pack
	vocabulary func() *instinct.Vocabulary[*combat.Unit]
	rules      *creature.Rules
	effects    map[string]*combat.Effect   // of the rules file, by id
	records    map[string]*creature.Record // by id; nil for one with errors
	loaded     map[creatureKey]*combat.Creature
	used       []*creature.Record // of the spawns, and of all that they can summon
	summoned   map[string]bool    // the ids of creatures that can appear as adds
}

// These are the keys for sim.Share.
type (
	packKey     struct{}
	recordKey   string
	creatureKey struct{ id, params string }
	kitKey      int // the player's index
)

func newCreatureLoader(source *sim.Source) *creatureLoader {
	join := func() *pack.Pack { return creature.Join(source.Packs[0], source.Packs[1:]...) }
	c := &creatureLoader{
		source: source, pack: sim.Share(source, packKey{}, join), vocabulary: sync.OnceValue(combat.NewVocabulary),
		records: map[string]*creature.Record{}, loaded: map[creatureKey]*combat.Creature{}, summoned: map[string]bool{},
		effects: map[string]*combat.Effect{},
	}
	c.rules, c.names = creature.LoadRules(c.pack, source.Report), creature.NewNameCheck(c.pack, source.Report)
	return c
}

// load returns the creature with an id under a spawn's params, or nil after an error.
func (c *creatureLoader) load(id, params *document.Node) *combat.Creature {
	key := creatureKey{id: id.Text}
	if params != nil {
		key.params = params.String()
	}
	if c.loaded[key] != nil {
		return c.loaded[key]
	}
	record := c.record(id)
	if record == nil || c.source.Report.HasErrors() {
		return nil
	}
	c.loaded[key] = sim.Share(c.source, key, func() *combat.Creature { return c.compile(id, record, params) })
	return c.loaded[key]
}

func (c *creatureLoader) compile(id *document.Node, record *creature.Record, params *document.Node) *combat.Creature {
	if params == nil {
		plain, err := combat.LoadCreature(c.vocabulary(), bridge.PublicPack(c.pack), id.Text)
		reportAt(id, err, c.source.Report)
		return plain
	}
	if plain := c.load(id, nil); plain != nil {
		return c.tune(plain, record, params)
	}
	return nil
}

// add returns a creature that some spawn can summon, or nil.
func (c *creatureLoader) add(id string) *combat.Creature {
	if !c.summoned[id] {
		return nil
	}
	return c.load(document.FromValue(id, document.Pos{}), nil)
}

// effect returns one of the rules file, or nil after an error.
func (c *creatureLoader) effect(id *document.Node, report *document.Report) *combat.Effect {
	if c.effects[id.Text] == nil {
		var err error
		c.effects[id.Text], err = combat.LoadEffect(bridge.PublicPack(c.pack), id.Text)
		reportAt(id, err, report)
	}
	return c.effects[id.Text]
}

func (c *creatureLoader) tune(plain *combat.Creature, record *creature.Record, params *document.Node) *combat.Creature {
	values, isObject := params.Value().(map[string]any)
	tuned, err := bridge.TuneCreature(plain, values)
	if err != nil || !isObject {
		// Compiling again from the document gives the findings with their places.
		use := record.Use()
		use.Layers = append(use.Layers, params)
		if bridge.Compile(c.vocabulary(), c.pack, use, c.source.Report) != nil {
			reportAt(params, err, c.source.Report)
		}
	}
	return tuned.(*combat.Creature)
}

// record reads and checks a creature's file, and those of its adds.
func (c *creatureLoader) record(id *document.Node) *creature.Record {
	if r, seen := c.records[id.Text]; seen {
		return r
	}
	if _, ok := c.source.Use(creatureKind, id); !ok {
		return nil
	}
	r := sim.Share(c.source, recordKey(id.Text), func() *creature.Record { return c.read(id) })
	c.records[id.Text] = r
	if r != nil {
		c.use(r)
	}
	return r
}

func (c *creatureLoader) read(id *document.Node) *creature.Record {
	var report document.Report
	r := creature.Load(c.pack, bridge.Catalog(c.vocabulary()), id, &report)
	if r == nil {
		c.explain(id, report.Findings())
	} else {
		c.source.Report.Add(report.Findings()...)
	}
	return r
}

// use tells the source of a creature's templates and adds, which --set may change as well.
func (c *creatureLoader) use(r *creature.Record) {
	c.used = append(c.used, r)
	for id := r.Root.Get("id"); id.Is(document.String); {
		found, ok := c.source.Use(creatureKind, id)
		if !ok {
			break
		}
		id = found.File.Root.Get("extends")
	}
	var adds []creature.Add
	for ability := range r.EachAbility() {
		adds = append(adds, ability.Adds...)
	}
	for _, id := range slices.Sorted(maps.Keys(r.Summons)) {
		adds = append(adds, creature.Add{Creature: id, Record: r.Summons[id]})
	}
	for _, phase := range r.Phases.List {
		adds = append(adds, phase.Transition.Adds...)
	}
	for _, add := range adds {
		if !c.summoned[add.Creature] {
			c.summoned[add.Creature] = true
			c.use(add.Record)
		}
	}
}

// reportAt places the library's errors at what in the scenario led to them.
func reportAt(node *document.Node, err error, report *document.Report) {
	var findings instinct.Findings
	errors.As(err, &findings)
	for _, f := range findings {
		if f.Severity == string(document.Error) {
			report.Error(node.Pos, f.Code, "%s", f.Message)
		}
	}
}
