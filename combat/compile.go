package combat

import (
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// compiler binds the parts of a creature's file to one tuning of its tree. The file has
// been checked, so its references are sound. For a bot's abilities, record and program are nil.
type compiler struct {
	*loader
	record  *creature.Record
	program *instinct.Program[*Unit]
	kind    *Creature
}

// bind sets all that depends on the creature's tree and params.
func (l *loader) bind(kind *Creature, program *instinct.Program[*Unit]) {
	tree, record := bridge.Tree(program), kind.record
	*kind = Creature{
		source: kind.source, record: record, rules: l.rules, program: program, route: routeOf(record.AI.Patrol),
		traits: readTraits(tree, record, l.rules), adds: map[string]*Creature{},
	}
	c := &compiler{l, record, program, kind}
	c.selectors()
	c.places()
	kind.effects = c.effects()
	kind.abilities, kind.mechanics = c.abilities(), c.mechanics()
	kind.byID = map[string]*ability{}
	for _, a := range slices.Concat(kind.mechanics, kind.abilities) {
		kind.byID[a.ID] = a
		kind.hasSideCasts = kind.hasSideCasts || a.alongside()
		kind.hasFarAttacks = kind.hasFarAttacks || a.isFarAttack()
	}
	for _, given := range record.AI.AbilityConditions {
		kind.conditions = append(kind.conditions, conditionalAbility{kind.byID[given.Ability], c.condition(given.When)})
	}
	kind.phases = c.phases()
	kind.stepArgs = c.stepArgs()
	c.reactions()
	for range creature.StepsNamed(tree, "investigate") {
		kind.listens = true
	}
}

func (c *compiler) tree() *program.Program { return bridge.Tree(c.program) }

func (c *compiler) condition(n *document.Node) condition {
	if n == nil {
		return nil
	}
	e := c.tree().Condition(n, &c.report)
	c.noteSensors(e)
	return bridge.Code(c.program).Condition(e)
}

func (c *compiler) amount(given creature.Amount) amount {
	a := amount{low: given.Low, high: given.High}
	if given.Expr != nil && c.program != nil {
		e := c.tree().Number(given.Expr, &c.report)
		c.noteSensors(e)
		a.expr, a.divided = bridge.Code(c.program).Number(e), dividesByTargetsHit(e)
	}
	return a
}

func dividesByTargetsHit(whole *program.Expr) bool {
	for division := range whole.All() {
		if division.Op != program.OpDiv {
			continue
		}
		for e := range division.Args[1].All() {
			if e.Op == program.OpRead && e.Sensor.Name == "targets_hit" {
				return true
			}
		}
	}
	return false
}

// noteSensors notes those that the world has to prepare for: has_lead, and a count of a whole
// set, such as count('allies'), or of a name that is worked out.
func (c *compiler) noteSensors(whole *program.Expr) {
	for e := range whole.All() {
		c.kind.listens = c.kind.listens || e.Op == program.OpRead && e.Sensor.Hideable && e.Sensor.Name == "has_lead"
		if e.Op == program.OpRead && e.Sensor.Hideable && e.Sensor.Name == "count" {
			set := commonSelectors[e.Args[0].Value.Text]
			c.kind.searches = c.kind.searches || e.Args[0].Op != program.OpConst || set != nil && set.from.isSearched()
		}
	}
}

// add returns a creature that this one summons.
func (c *compiler) add(id string, record *creature.Record) *Creature {
	if record != nil {
		c.kind.adds[id] = c.compile(record)
	} else if c.kind.adds[id] == nil { // Tune has named another
		c.kind.adds[id] = c.load(document.FromValue(id, document.Origin("Tune")))
	}
	return c.kind.adds[id]
}

// phaseSet says in which phases something is active that lists these.
func (c *compiler) phaseSet(ids []string) phaseSet {
	if len(ids) == 0 || c.record == nil || !c.kind.can.HasPhases {
		return nil
	}
	set := make(phaseSet, len(c.record.Phases.List))
	for i, p := range c.record.Phases.List {
		set[i] = slices.Contains(ids, p.ID)
	}
	return set
}

// phaseSet has an entry for each phase. nil is all of them.
type phaseSet []bool

func (s phaseSet) has(phase int16) bool { return s == nil || s[phase] }
