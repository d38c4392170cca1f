package creature

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// context says which of the sensors that need an occasion have one.
type context struct{ subject, amount, targetsHit bool }

// references checks the names and expressions of a creature that need its tree, and so its params.
type references struct {
	*checker
	tree            *program.Program
	targets, places *names
	// uses lists, for each named selector or place, the references to others that it makes.
	uses  map[string][]use
	owner string // the one that is being checked, or ""
}

type use struct {
	name string
	pos  document.Pos
}

func (c *checker) checkReferences(tree *program.Program) {
	r := &references{checker: c, tree: tree, uses: map[string][]use{}}
	r.targets, r.places = c.declareKeys("target", "UnknownTarget", "targets"), c.declareKeys("place", "UnknownPlace", "places")
	for _, word := range TargetWords {
		r.targets.add(word)
	}
	r.checkNamed()
	ordered := c.NamedElsewhere(tree)
	for ability, path := range c.EachAbility() {
		var in context // one that the creature chooses has no occasion
		if ordered[ability.ID] || hasBrokenNode(tree) {
			in = anyContext
		}
		r.checkAbility(ability, c.Root.At(path...), in)
	}
	for _, ability := range c.Abilities {
		r.checkAmount(ability.CooldownS, context{})
	}
	for _, mechanic := range c.Mechanics {
		r.checkAmount(mechanic.EveryS, context{})
		r.checkCondition(mechanic.When, context{})
	}
	for _, effect := range c.Effects {
		r.checkAmount(effect.DurationS, context{subject: true})
	}
	for _, phase := range c.Phases.List {
		r.checkCondition(phase.Trigger.When, context{})
	}
	for _, condition := range c.AI.AbilityConditions {
		r.checkCondition(condition.When, context{})
	}
	r.checkNode(tree.Root, context{})
	for i, reaction := range c.Reactions {
		occasion := context{subject: reaction.HasSubject(), amount: reaction.Event == "hurt" || reaction.Event == "hit" || reaction.Event == ""}
		r.checkAmount(reaction.CooldownS, occasion)
		r.checkAmount(reaction.FirstS, context{})
		r.checkAmount(reaction.EveryS, context{})
		r.checkNode(tree.Routines[i], occasion)
	}
	r.checkCycles()
}

// anyContext is for what is named, and so may be used anywhere.
var anyContext = context{subject: true, amount: true, targetsHit: true}

func (r *references) checkNamed() {
	for _, m := range r.given("targets").Entries() {
		if slices.Contains(TargetWords, m.Key) || slices.Contains(Sources, m.Key) {
			r.report.Error(m.KeyPos, "DuplicateId", "%q already has a meaning as a target or a from", m.Key).Hint("give the selector another name")
			continue
		}
		r.owner = "target " + m.Key
		r.checkTarget(m.Value, anyContext, false)
	}
	for _, m := range r.given("places").Entries() {
		r.owner = "place " + m.Key
		r.checkPlace(m.Value, anyContext)
	}
	r.owner = ""
}

func (r *references) checkAbility(a *AbilityKeys, doc *document.Node, in context) {
	landing := context{subject: true, targetsHit: true}
	r.checkAmount(a.Damage, landing)
	r.checkAmount(a.Heal, landing)
	r.checkAmount(a.FirstS, context{})
	r.checkAmount(a.TurnDeg, in)
	r.checkTarget(a.Target.Node, in, false)
	r.checkTarget(a.Reaches.Node, anyContext, true)
	r.checkPlace(a.At.Node, in)
	r.checkPlace(a.Toward.Node, in)
	if a.RadiusM > 0 && a.InnerRadiusM >= a.RadiusM {
		r.report.Error(doc.At("inner_radius").Pos, "ValueOutOfRange", "inner_radius is %v m, so nobody within the radius of %v m is reached", a.InnerRadiusM, a.RadiusM).
			Hint("it must be less than the radius")
	}
}

func (r *references) checkAmount(a Amount, in context) {
	if a.Expr != nil {
		r.checkExpr(r.tree.Number(a.Expr, r.report), in)
	}
	CheckRange(a, r.report)
}

// CheckRange reports a range whose ends are the wrong way round.
func CheckRange(a Amount, report *document.Report) {
	if a.Low > a.High {
		report.Error(a.Node.Pos, "ValueOutOfRange", "the range %s has its high end first", a.Node).Hint("write [low, high]")
	}
}

func (r *references) checkCondition(n *document.Node, in context) {
	if n != nil {
		r.checkExpr(r.tree.Condition(n, r.report), in)
	}
}

func (r *references) checkExpr(whole *program.Expr, in context) {
	for e := range whole.All() {
		if e.Op != program.OpRead || !e.Sensor.Hideable {
			continue
		}
		var argument *document.Node
		if len(e.Args) == 1 && e.Args[0].Op == program.OpConst {
			argument = &document.Node{Kind: document.String, Text: e.Args[0].Value.Text, Pos: e.Args[0].Pos}
		}
		switch name := e.Sensor.Name; {
		case strings.HasPrefix(name, "subject.") && !in.subject:
			r.noSubject(e.Pos, name)
		case name == "amount" && !in.amount:
			r.report.Error(e.Pos, "NoSubject", "there is no amount here").Hint("only a reaction to hurt or hit has one; it can keep it with {set: KEY, expr: amount}, to be read as bb.KEY")
		case name == "targets_hit" && !in.targetsHit:
			r.report.Error(e.Pos, "NoSubject", "there is no targets_hit here").Hint("only an ability's damage and heal have it")
		case name == "count" && argument != nil && !slices.Contains(Sources, argument.Text):
			r.checkTarget(argument, in, false)
		case name == "stacks" || name == "subject.stacks":
			r.inPack().Effect(argument)
		case name == "distance_to":
			r.checkPlace(argument, in)
		}
	}
}

func (r *references) noSubject(pos document.Pos, what string) {
	r.report.Error(pos, "NoSubject", "%s is used where there is no subject", what).
		Hint("a subject comes with most events, with for, with a selector's where, and with an ability's damage and heal")
}

// checkTarget takes a word, a name or a selector. One over an area needs no within.
func (r *references) checkTarget(n *document.Node, in context, overArea bool) {
	switch {
	case n == nil:
	case n.Is(document.String) && n.Text == "subject" && !in.subject:
		r.noSubject(n.Pos, "the target subject")
	case n.Is(document.String):
		r.refer(r.targets, n)
	default:
		s := ReadSelector(n, r.report)
		switch from := n.Get("from"); {
		case !from.Is(document.String):
		case !slices.Contains(Sources, s.From) && !r.targets.has[s.From]:
			r.report.Error(from.Pos, "UnknownTarget", "there is nothing called %.60q to pick from", s.From).Suggest(s.From, slices.Concat(Sources, r.targets.list))
		case !slices.Contains(Sources, s.From):
			r.checkTarget(from, in, false)
		case (s.From == "players" || s.From == "creatures") && n.Get("within") == nil && !overArea && !r.spoiltSelector(n):
			r.report.Error(from.Pos, "MissingField", "a selector from %s needs within, or it would search the whole world", s.From).Hint("add within, in metres")
		}
		r.checkTarget(s.Or, in, false)
		in.subject = true
		r.checkCondition(s.Where, in)
	}
}

// spoiltSelector reports whether a named selector has lost a key that was at fault.
func (r *references) spoiltSelector(n *document.Node) bool {
	name, isNamed := strings.CutPrefix(r.owner, "target ")
	return isNamed && len(n.Members) < len(r.Root.At("targets", name).Members)
}

func (r *references) checkPlace(n *document.Node, in context) {
	if n != nil {
		r.checkSpot(ReadPlace(n, r.report), in)
	}
}

func (r *references) checkSpot(s *Spot, in context) {
	if s.Name != nil && (r.places.has[s.Name.Text] || !r.known.lentPlaces()(r.ID, s.Name.Text)) {
		r.refer(r.places, s.Name)
	}
	for _, item := range s.List {
		r.checkSpot(item, in)
	}
	r.checkTarget(s.Of, in, false)
	r.checkAmount(s.DistanceM, in)
	r.checkAmount(s.TurnDeg, in)
}

func (r *references) refer(ids *names, name *document.Node) {
	ids.refer(name.Text, name.Pos, r.report)
	r.uses[r.owner] = append(r.uses[r.owner], use{ids.what + " " + name.Text, name.Pos})
}

// maxUses is the most selectors and places that working out one of them may lead to.
const maxUses = 1000

// checkCycles finds selectors and places that lead back to themselves, or to too many others.
func (r *references) checkCycles() {
	const visiting, reported = -1, maxUses + 1
	counts := map[string]int{}
	var count func(name string) int
	count = func(name string) int {
		if counts[name] != 0 {
			return counts[name]
		}
		counts[name] = visiting
		total := 1
		for _, u := range r.uses[name] {
			switch n := count(u.name); {
			case n == visiting:
				r.report.Error(u.pos, "ReferenceCycle", "the %.70s leads back to itself", u.name).Hint("a selector or a place cannot be defined by itself")
			case n != reported && total != reported && total+n > maxUses:
				r.report.Error(u.pos, "LimitExceeded", "the %.70s leads to more than %d others", name, maxUses)
				total = reported
			default:
				total = min(total+n, reported)
			}
		}
		counts[name] = total
		return total
	}
	for _, name := range slices.Sorted(maps.Keys(r.uses)) {
		if name != "" {
			count(name)
		}
	}
}

// checkNode looks at a node of the tree or of a reaction, and at all below it.
func (r *references) checkNode(n *program.Node, in context) {
	for _, e := range n.Exprs() {
		r.checkExpr(e, in)
	}
	if call := n.Action; call != nil && call.Hideable {
		r.checkStep(n, in)
		in.subject = in.subject || call.Doc("for") != nil
	}
	for _, child := range n.Children {
		r.checkNode(child, in)
	}
}

// checkStep checks the arguments of one of the actions of steps.
func (r *references) checkStep(n *program.Node, in context) {
	call := n.Action
	for _, name := range []string{"for", "target", "to"} {
		r.checkTarget(call.Doc(name), in, false)
	}
	r.checkPlace(call.Doc("place"), in)
	if text := call.Doc("text"); call.Name == "say" && text != nil && strings.Contains(text.Text, "{subject}") && !in.subject {
		r.noSubject(text.Pos, "{subject}")
	}
	if id := r.constant(n, "ability"); id != nil {
		r.castable.refer(id.Text, id.Pos, r.report)
	}
	if id := r.constant(n, "effect"); id != nil && call.Name == "apply" {
		r.effects.refer(id.Text, id.Pos, r.report)
	}
	if id := r.constant(n, "creature"); id != nil {
		r.summoned = append(r.summoned, id)
	}
	switch call.Name {
	case "enter_phase":
		if id := r.constant(n, "name"); id != nil {
			r.phases.refer(id.Text, id.Pos, r.report)
		}
	case "engage":
		if call.Arg("target") == nil && !in.subject {
			r.noSubject(n.Pos, "engage without a target")
		}
	case "signal":
		r.inPack().Signal(call.Doc("name"))
	case "remove":
		r.inPack().Effect(call.Doc("effect"))
		r.inPack().Tag(call.Doc("tag"))
		r.needOneOf(n, true, "effect", "tag")
	case "go_to":
		r.needOneOf(n, true, "place", "target")
	case "teleport":
		r.needOneOf(n, true, "place", "to")
	case "summon":
		r.needOneOf(n, false, "place", "target")
	}
}

// constant returns an argument that names something, or nil if it is left out or at fault.
func (r *references) constant(n *program.Node, name string) *document.Node {
	value, e := n.Action.Doc(name), n.Action.Arg(name)
	if value == nil && e != nil && e.Op != program.OpBroken {
		r.report.Error(e.Pos, "WrongType", "the %s of %s must be a constant, not an expression", name, n.Action.Name).Hint("write its id")
	}
	if !value.Is(document.String) {
		return nil
	}
	return value
}

func (r *references) needOneOf(n *program.Node, required bool, a, b string) {
	switch hasA, hasB := n.Action.Arg(a) != nil, n.Action.Arg(b) != nil; {
	case hasA && hasB:
		r.report.Error(n.Pos, "WrongType", "%s has both %s and %s", n.Action.Name, a, b).Hint("keep one")
	case required && !hasA && !hasB:
		r.report.Error(n.Pos, "MissingField", "%s has neither %s nor %s", n.Action.Name, a, b).Hint("add one")
	}
}

// StepsNamed yields the uses of one of the actions of steps, in a creature's tree and reactions.
// A host's action of the same name is not among them.
func StepsNamed(tree *program.Program, action string) iter.Seq[*program.Call] {
	return func(yield func(*program.Call) bool) {
		for _, n := range tree.Nodes {
			if call := n.Action; call != nil && call.Hideable && call.Name == action && !yield(call) {
				return
			}
		}
	}
}
