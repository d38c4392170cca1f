package lint

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// isWired reports whether every name in the machine found its state. If not,
// one typo would make half of its states look cut off.
func isWired(p *program.Program) bool {
	return p.Initial != nil &&
		!slices.ContainsFunc(p.Source.Findings, func(f document.Finding) bool { return f.Code == "UnknownField" || f.Code == "WrongType" }) &&
		!slices.ContainsFunc(p.Transitions, func(t *program.Node) bool { return t.To == nil || t.From == nil && !t.Wildcard })
}

// routes finds the states that initial leads to, and those that lead back to it.
func routes(p *program.Program) (reached, returns map[*program.Node]bool) {
	forward, backward := map[*program.Node][]*program.Node{}, map[*program.Node][]*program.Node{}
	for state, exits := range p.Exits() {
		for _, t := range exits {
			forward[state], backward[t.To] = append(forward[state], t.To), append(backward[t.To], state)
		}
	}
	return reachable(p.Initial, forward), reachable(p.Initial, backward)
}

func checkReachability(p *program.Program, report *document.Report) {
	if !isWired(p) {
		return
	}
	reached, returns := routes(p)
	for _, state := range p.States {
		switch {
		case !reached[state]:
			report.Error(state.Pos, "FsmUnreachableState", "no transitions lead from %.60q to the state %.60q", p.Initial.Name, state.Name).
				Hint("add a transition to it, or remove it").Dead = state.Pos.Through(state.Doc.Pos)
		case !returns[state]:
			report.Error(state.Pos, "FsmDeadEnd", "no transitions lead from the state %.60q back to %.60q", state.Name, p.Initial.Name).
				Hint("add a transition out of it")
		}
	}
}

func checkExits(p *program.Program, report *document.Report) {
	hasOwn := map[*program.Node]bool{}
	for _, t := range p.Transitions {
		hasOwn[t.From] = true
		if t.IsNoOp() {
			report.Warn(t.Pos, "FsmNoOpTransition", "the transition from %.60q to itself changes nothing, and keeps later ones from firing", t.To.Name).
				Hint("lead it to another state, or remove it")
		}
	}
	if !isWired(p) {
		return
	}
	reached, returns := routes(p)
	for _, state := range p.States {
		if !hasOwn[state] && reached[state] && returns[state] { // else it has an error already
			report.Warn(state.Pos, "FsmNoExplicitExit", "the state %.60q has no transition of its own", state.Name).
				Hint(`add one, unless those from "*" are enough`)
		}
	}
}

func reachable(start *program.Node, edges map[*program.Node][]*program.Node) map[*program.Node]bool {
	seen := map[*program.Node]bool{start: true}
	for queue := []*program.Node{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range edges[queue[0]] {
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}
