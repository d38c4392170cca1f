package prove_test

import (
	"fmt"
	"math/rand/v2"
)

type object = map[string]any

// generator writes random programs. Each draws on few tests, so that its
// conditions often bear on each other.
type generator struct {
	*rand.Rand
	forms []string
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// numberForms are the left sides of comparisons.
var numberForms = []string{
	"fear", "fear", "fear * 3", "1 - fear", "-fear", "fear / 0.1", "fear + 0.1", "fear + hunger", "fear * range", "fear / hunger",
	"range", "range - range", "range * 0", "1 / wild", "wild", "wild * -2", "month", "month / 12", "near(1)", "near(fear)", "near(bb.a)",
	"bb.a", "bb.a", "bb.a + 1", "bb.a * bb.b", "bb.b",
}

var otherForms = []string{"flag", "text", "board", "board", "month", "chance", "pair"}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	for range 1 + g.IntN(3) {
		g.forms = append(g.forms, pick(g.Rand, pick(g.Rand, numberForms...), pick(g.Rand, otherForms...)))
	}
	return g
}

func (g *generator) value() any { return pick[any](g.Rand, 0, 0.5, 1, true, false, "", "x") }

func (g *generator) test() any {
	op := pick(g.Rand, "<", "<=", ">", ">=", "==", "!=")
	switch form := pick(g.Rand, g.forms...); form {
	case "flag":
		return pick(g.Rand, "lit", "!lit", "lit == false", "lit != (fear > 0.5)", "bb.a", "lit == bb.a", "self.on", "lit == self.on")
	case "text":
		return pick(g.Rand, "mood == 'x'", "mood != 'x'", "mood == ''", "'y' == mood", "bb.a == mood", "bb.a == 'x'", "bb.a != ''")
	case "board":
		return pick[any](g.Rand, object{"bb": "a"}, object{"bb": "a", "eq": g.value()}, object{"bb": "a", "lt": 1}, "bb.a == bb.b", "bb.a == 0", "!bb.a")
	case "chance":
		return object{"chance": pick[any](g.Rand, 0, 0.5, 0.5, 0.5, 1, "${limit}")}
	case "pair":
		return pick(g.Rand, "fear", "wild", "range", "bb.a") + op + pick(g.Rand, "fear", "wild", "bb.b")
	case "month":
		if g.IntN(2) == 0 {
			return object{"month_in": pick(g.Rand, []int{1, 2, 12}, []int{3, 4, 5, 6, 7, 8, 9, 10, 11}, []int{1})}
		}
		return "month" + op + pick(g.Rand, "1", "2", "2.5", "3", "12")
	default:
		limit := pick(g.Rand, "0", "0.3", "0.5", "0.6", "1", "1.5", "-0.5", "self.limit", "0.1 * 3", "1 / 0", "0 / 0")
		return pick(g.Rand, form+op+limit, limit+op+form)
	}
}

func (g *generator) condition(depth int) any {
	switch roll := g.IntN(8); {
	case depth == 0 || roll > 2:
		return g.test()
	case roll == 0:
		return object{"not": g.condition(depth - 1)}
	}
	return object{pick(g.Rand, "all", "any"): []any{g.condition(depth - 1), g.condition(depth - 1)}}
}

func (g *generator) action() object {
	return object{"do": pick(g.Rand, "blink", "nod", "walk", "reach", "rest", "roam")}
}

func (g *generator) leaf() object {
	switch key := pick(g.Rand, "a", "a", "b"); g.IntN(12) {
	case 0, 1, 2:
		return object{"act": g.action()}
	case 3:
		return pick(g.Rand, object{"unset": key}, object{"set": key, "value": g.value()}, object{"set": key, "value": g.value()},
			object{"set": key, "expr": pick(g.Rand, "bb.a + 1", "bb.b", "lit", "wild", "mood")})
	case 4:
		return object{"wait_s": 1}
	}
	return object{"cond": g.condition(2)}
}

func (g *generator) node(depth int) object {
	if depth <= 0 || g.IntN(4) == 0 {
		return g.leaf()
	}
	children := func(wrap func(object) object) (list []any) {
		for range 2 + g.IntN(3) {
			list = append(list, wrap(g.node(depth-1)))
		}
		return list
	}
	bare := func(n object) object { return n }
	switch g.IntN(19) {
	case 16:
		return object{"steps": children(bare)}
	case 17:
		return object{"for": "all", "steps": children(bare)}
	case 18:
		return object{"repeat": "forever", "child": g.node(depth - 1)}
	case 13, 14, 15:
		return g.recheck(g.node(depth - 2))
	case 0:
		return object{pick(g.Rand, "inverter", "succeeder"): g.node(depth - 1)}
	case 1, 2:
		return object{pick(g.Rand, "repeat", "cooldown_s", "timeout_s"): 2, "child": g.node(depth - 1)}
	case 3:
		return object{"parallel": children(bare), "succeed_on": 1 + g.IntN(2), "memory": g.IntN(2) == 0}
	case 4:
		return object{"random_selector": children(func(n object) object {
			return object{"weight": pick[any](g.Rand, 0, 1, 1, 2, "fear", "wild", "${limit}"), "child": n}
		})}
	case 5:
		return object{"margin": 0.1, "utility_selector": children(func(n object) object {
			return object{"score": pick[any](g.Rand, 0, 1, "fear", "wild"), "child": n}
		})}
	case 6, 7, 8:
		return object{"selector": children(bare)}
	}
	return object{"sequence": children(bare), "memory": g.IntN(2) == 0}
}

// recheck tests a condition, and later its opposite. Whether that can hold is
// up to what comes between, and to the node that joins them.
func (g *generator) recheck(between object) object {
	c := pick[any](g.Rand, g.test(), g.test(), "bb.a * bb.b > 0")
	opposite := object{"sequence": []any{object{"cond": object{"not": c}}, g.leaf()}}
	between = pick(g.Rand, between, object{"act": g.action()}, object{"set": "a", "expr": "wild"})
	if g.IntN(5) == 0 {
		if g.IntN(3) == 0 {
			return object{"steps": []any{object{"cond": c}, object{"wait_s": []int{1, 2}}, opposite}}
		}
		earlier := object{"sequence": []any{object{"cond": c}, object{"wait_s": 1}}}
		return object{"sequence": []any{earlier, object{"wait_s": 2}, opposite}, "memory": g.IntN(3) > 0}
	}
	return object{"sequence": []any{object{"cond": c}, pick(g.Rand,
		object{"sequence": []any{between, opposite}},
		object{"for": "all", "steps": []any{opposite}},
		object{"sequence": []any{object{"for": "all", "steps": []any{object{"cond": c}}}, opposite}},
		object{"parallel": []any{between, opposite}, "succeed_on": 2},
		object{"random_selector": []any{object{"child": opposite}, object{"child": between}}},
		object{"utility_selector": []any{object{"score": 0, "child": opposite}, object{"score": "wild", "child": between}}},
	)}}
}

func (g *generator) header(id, kind string) object {
	return object{"id": id, "kind": kind, "vocabulary": "test", "params": object{"limit": pick(g.Rand, 0, 0.5, 1), "on": g.IntN(2) == 0}}
}

// tree may use the given subtree, with an argument.
func (g *generator) tree(id, subtree string) object {
	p := g.header(id, "bt")
	p["root"] = g.node(3)
	if subtree != "" {
		use := object{"subtree": subtree, "args": object{"limit": pick(g.Rand, 0, 0.3, 1)}}
		p["root"] = object{pick(g.Rand, "selector", "sequence"): []any{g.node(1), use, g.node(2)}}
	}
	return p
}

func (g *generator) machine(id string) object {
	const count = 3
	name := func(i int) string { return fmt.Sprint("s", i%count) }
	states, transitions := object{}, []object{}
	for i := range count {
		state := pick(g.Rand, object{"action": g.action()}, object{"tree": g.node(2)})
		states[name(i)] = state
		if g.IntN(2) == 0 {
			state["min_dwell_s"] = 2
		}
		transitions = append(transitions, object{"from": name(i), "to": name(i + 1), "when": object{"chance": 0.4}, "priority": -1})
	}
	for range 3 + g.IntN(8) {
		t := object{"from": pick(g.Rand, "*", "s0", "s0", "s1"), "to": name(g.IntN(count)), "when": g.condition(1), "priority": g.IntN(3) - 1}
		transitions = append(transitions, t)
		if g.IntN(3) == 0 {
			t["after"] = pick(g.Rand, "success", "failure")
		}
	}
	p := g.header(id, "fsm")
	p["initial"], p["states"], p["transitions"] = "s0", states, transitions
	return p
}
