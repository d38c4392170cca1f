package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
)

// proofs is what a linter keeps of the programs that it has reasoned about.
type proofs struct {
	ownFaults map[fault]bool  // what programs have with their defaults
	clean     map[tuning]bool // those that add nothing to that
}

// fault is a finding, as it shows in one program or in a subtree of it.
type fault struct {
	in   *program.Source
	kind prove.Kind
	pos  document.Pos
}

// tuning is all that a program's proofs depend on.
type tuning struct {
	source *program.Source
	values string
}

// maxSuspects bounds the values that are tried as the cause of a finding.
const maxSuspects = 24

// check reports what can be proved of p and is not yet known of its parts.
// Errors in reading it may have changed its shape, so unless it is intact only
// single conditions are judged.
func (s *proofs) check(p *program.Program, intact bool, report *document.Report) {
	key := tuningOf(p)
	if s.clean[key] {
		return
	}
	found := slices.DeleteFunc(prove.Program(p), func(f prove.Finding) bool {
		return f.Kind != prove.NeverHolds && !intact || f.Kind == prove.Dead && followsDurative(f.Node, f.By) || s.isKnown(f)
	})
	if len(found) == 0 {
		s.clean[key] = intact
		return
	}
	causes := causesOf(p, found)
	for _, f := range found {
		warn(f, causes[f.Node], report)
		if len(p.Overrides()) == 0 {
			s.ownFaults[fault{p.Source, f.Kind, f.Node.Pos}] = true
		}
	}
}

func (s *proofs) isKnown(f prove.Finding) bool {
	for n := f.Node; n != nil; n = n.Parent {
		if s.ownFaults[fault{n.Source, f.Kind, f.Node.Pos}] {
			return true
		}
	}
	return false
}

func tuningOf(p *program.Program) tuning {
	var text []byte
	for _, subtree := range p.Subtrees {
		text = fmt.Appendf(text, "%p", subtree) // an id may mean another file beside another species
	}
	for _, part := range p.Parts() {
		text = fmt.Appendf(text, "%p", part.Doc)
	}
	for _, setting := range p.Params {
		for _, item := range append([]*document.Node{setting.Value}, setting.Value.Each()...) {
			value := program.ValueOf(item)
			text = strconv.AppendFloat(text, value.Number, 'b', -1, 64)
			text = strconv.AppendQuote(strconv.AppendBool(text, value.Bool), value.Text)
		}
		text = append(text, ';')
	}
	return tuning{p.Source, string(text)}
}

// causesOf finds, for each node, a value from outside the node's own program
// without which nothing would be proved of it: of several, the one that wins.
func causesOf(p *program.Program, found []prove.Finding) map[*program.Node]*document.Member {
	var suspects []document.Member
	for _, layer := range slices.Backward(p.Overrides()) {
		suspects = append(suspects, layer.Entries()...)
	}
	for _, n := range p.Nodes {
		if n.Kind == program.Subtree {
			suspects = append(suspects, n.Doc.Get("args").Entries()...)
		}
	}
	causes := map[*program.Node]*document.Member{}
	for i, suspect := range suspects[:min(len(suspects), maxSuspects)] {
		remains := map[*program.Node]bool{}
		for _, f := range prove.Program(p, suspect.Value) {
			remains[f.Node] = true
		}
		for _, f := range found {
			if !remains[f.Node] && causes[f.Node] == nil {
				causes[f.Node] = &suspects[i]
			}
		}
		if len(causes) == len(found) {
			break
		}
	}
	return causes
}

// warn points at the value that causes the finding, else at the use of the
// subtree that it shows in, else at its node.
func warn(f prove.Finding, cause *document.Member, report *document.Report) {
	n := f.Node
	pos, given, where := n.Pos, "", ""
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		if outer.Kind == program.Subtree {
			pos, given = outer.Pos, fmt.Sprintf("in this use of %.60q, ", outer.Target.ID)
		}
	}
	if cause != nil {
		pos, given = cause.Value.Pos, fmt.Sprintf("with %.60s at %.60s, ", cause.Key, cause.Value)
	}
	if given != "" {
		where = fmt.Sprintf(" at %s:%d", n.Pos.FileName(), n.Pos.Line)
	}
	var dead document.Pos // none, if it is dead only in this use
	if given == "" {
		dead = n.Pos
	}
	switch f.Kind {
	case prove.NeverHolds:
		report.Warn(pos, "ConditionNeverHolds", "%sthe condition%s never holds: %.160s", given, where, n.Cond).
			Hint("check its limits against each other, and against the ranges of its sensors")
	case prove.Dead:
		why, fix := whyDead(f)
		if given == "" && len(f.By) > 0 {
			dead = fromHereOn(n)
		}
		report.Warn(pos, "BtDeadBranch", "%sthe node%s is never reached: %s", given, where, why).Hint("%s", fix).Dead = dead
	case prove.Shadowed:
		report.Warn(pos, "FsmShadowedTransition", "%sthe transition %s%s never fires: whenever it could, %s fires first", given, route(n), where, routeList(f.By)).
			Hint("give it a higher priority, or narrow the earlier condition").Dead = dead
	}
}

func whyDead(f prove.Finding) (why, fix string) {
	if len(f.By) == 0 {
		return "its weight is 0", "give it a weight, or remove it"
	}
	before := f.By[0]
	if f.Node.Parent.Kind == program.Selector {
		return fmt.Sprintf("the branch before it, on line %d, never fails once the tree has got there", before.Pos.Line),
			"move it up, or narrow the conditions before it"
	}
	if before.Kind == program.Cond {
		return fmt.Sprintf("%.160s, on line %d, never holds once the tree has got there", before.Cond, before.Pos.Line),
			"an earlier condition rules that out: change the order of the branches, or the limits"
	}
	return fmt.Sprintf("the step before it, on line %d, never succeeds once the tree has got there", before.Pos.Line),
		"move it up, or let that step succeed"
}

func route(t *program.Node) string {
	return fmt.Sprintf("%.60s -> %.60s", t.Doc.GetText("from"), t.Doc.GetText("to"))
}

func routeList(transitions []*program.Node) string {
	const most = 4
	var names []string
	for _, t := range transitions[:min(len(transitions), most)] {
		names = append(names, fmt.Sprintf("%s (line %d)", route(t), t.Pos.Line))
	}
	if len(transitions) > most {
		names = append(names, fmt.Sprintf("one of %d more", len(transitions)-most))
	}
	return strings.Join(names, " or ")
}
