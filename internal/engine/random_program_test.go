package engine_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"
)

type (
	params = map[string]float64
	object = map[string]any
)

// program is a random tree or machine, in a form that can be both written out and interpreted.
type program struct {
	id          string
	params      params
	root        *node
	states      []state // the first is the initial one
	transitions []transition
}

type node struct {
	kind      string // the node's key in a file
	children  []*node
	memory    bool
	variant   bool // the kind's other form: a bare do, forever, no_repeat, or a range of seconds
	timedBy   int  // if not 0, the seconds are the expression n0 / timedBy
	succeedOn int
	value     number // a decorator's count or time, or an action's amount
	cond      condition
	action    action
	id        int
	subtree   *program
	args      map[string]number
	score     number // as a child of a random or a utility selector
	key       string // of the blackboard
}

type state struct {
	name  string
	body  *node
	dwell *number
}

type transition struct {
	from, to string
	priority int
	when     condition
	after    string
}

// paramValues lists the values that each param, or a literal in its place, may take.
var paramValues = map[string][]float64{
	"wait":  {0.1, 0.2, 0.3, 0.7, 2},
	"count": {1, 2, 3},
	"odds":  {0, 0.3, 0.5, 0.9, 1},
	"level": {0, 1, 2, 3},
}

// generator makes a program and the subtrees that it may name.
type generator struct {
	*rand.Rand
	subtrees []*program
	declared params // of the program being made
	lastID   int
}

func newGenerator(seed uint64) *generator { return &generator{Rand: rand.New(rand.NewPCG(seed, 0))} }

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// someOf gives new values to about two thirds of these params.
func someOf[V any](g *generator, from map[string]V) params {
	chosen := params{}
	for _, name := range slices.Sorted(maps.Keys(from)) {
		if g.IntN(3) > 0 {
			chosen[name] = pick(g, paramValues[name]...)
		}
	}
	return chosen
}

func (g *generator) begin(id string) *program {
	g.declared = someOf(g, paramValues)
	return &program{id: id, params: g.declared}
}

func (g *generator) tree(size int) *program {
	for i := range g.IntN(min(4, 1+size/4)) {
		sub := g.begin(fmt.Sprint("sub", i))
		sub.root = g.node(1 + g.IntN(6))
		g.subtrees = append(g.subtrees, sub)
	}
	p := g.begin("main")
	p.root = g.node(size)
	return p
}

// wideTree keeps more actions running at once than one machine word has bits.
func (g *generator) wideTree(size int) *program {
	p := g.tree(8)
	wide := &node{kind: "parallel", memory: g.IntN(2) == 0, children: []*node{p.root}}
	for range 70 + size {
		long := g.act()
		long.action = pick(g, actions[1:4]...)
		wide.children = append(wide.children, &node{kind: "selector", children: []*node{long, g.node(3)}})
	}
	wide.succeedOn = len(wide.children) * (5 + g.IntN(4)) / 10
	guarded := &node{kind: "sequence", children: []*node{{kind: "cond", cond: g.condition(1)}, g.act()}}
	p.root = &node{kind: "selector", children: []*node{guarded, wide, g.node(10)}}
	return p
}

func (g *generator) machine(size int) *program {
	p := g.begin("main")
	count := 2 + size/4
	name := func(i int) string { return fmt.Sprint("s", i%count) }
	link := func(from, to string) {
		p.transitions = append(p.transitions, transition{from, to, pick(g, -1, 0, 0, 0, 1, 2), g.condition(2), pick(g, "", "", "", "success", "failure")})
	}
	for i := range count {
		s := state{name: name(i), body: g.act()}
		if g.IntN(2) == 0 {
			s.body = g.node(1 + g.IntN(8))
		}
		if g.IntN(2) == 0 {
			s.dwell = new(g.setting("wait"))
		}
		p.states = append(p.states, s)
		link(name(i), name(i+1)) // a ring leaves no state unreachable and none a dead end
	}
	for range size / 2 {
		link(name(g.IntN(count)), name(g.IntN(count)))
	}
	for range g.IntN(3) {
		link("*", name(g.IntN(count)))
	}
	g.Shuffle(len(p.transitions), func(i, j int) { p.transitions[i], p.transitions[j] = p.transitions[j], p.transitions[i] })
	return p
}

// node makes a tree of about size nodes.
func (g *generator) node(size int) *node {
	if size <= 1 {
		return g.leaf()
	}
	n := &node{kind: pick(g, "selector", "selector", "sequence", "sequence", "sequence", "parallel", "parallel",
		"inverter", "succeeder", "repeat", "cooldown_s", "timeout_s", "random_selector", "utility_selector", "steps", "steps", "for")}
	g.vary(n)
	count := 1
	switch n.kind {
	case "selector", "sequence", "parallel":
		count = min(size-1, pick(g, 1, 2, 2, 3, 3, 5))
		n.memory, n.succeedOn = n.kind != "selector" && g.IntN(2) == 0, 1+g.IntN(count)
	case "steps", "for":
		g.lastID++
		count, n.id = min(size-1, pick(g, 1, 2, 3, 5)), g.lastID
	case "random_selector", "utility_selector":
		count, n.value = min(size-1, pick(g, 1, 2, 3, 5)), g.setting("level")
	case "repeat":
		n.value = g.setting("count")
	case "cooldown_s", "timeout_s":
		n.value = g.setting("wait")
	}
	sizes := slices.Repeat([]int{1}, count)
	for range size - 1 - count {
		sizes[min(g.IntN(count+1), count-1)]++
	}
	for _, childSize := range sizes {
		child := g.node(childSize)
		child.score = pick(g, g.setting("level"), g.arithmetic(1))
		n.children = append(n.children, child)
	}
	return n
}

func (g *generator) vary(n *node) *node {
	n.variant, n.timedBy = g.IntN(3) == 0, pick(g, 0, 0, 0, 10)
	return n
}

// longestS is the high end of every range of seconds.
const longestS = 2.5

func (n *node) writtenTime() any {
	switch {
	case n.variant:
		return []any{n.value.written, longestS}
	case n.timedBy != 0:
		return fmt.Sprint("n0 / ", n.timedBy)
	}
	return n.value.written
}

func (g *generator) leaf() *node {
	switch luck := g.IntN(13); {
	case luck == 10:
		return g.vary(&node{kind: "wait_s", value: g.setting("wait")})
	case luck > 10:
		return &node{kind: pick(g, "set", "set", "unset"), key: pick(g, "x", "y"), value: g.operand()}
	case luck < 4:
		return &node{kind: "cond", cond: g.condition(g.IntN(3))}
	case luck < 6 && len(g.subtrees) > 0:
		n := &node{kind: "subtree", subtree: pick(g, g.subtrees...), args: map[string]number{}}
		for _, name := range slices.Sorted(maps.Keys(someOf(g, n.subtree.root.reaches(n.subtree.params)))) {
			n.args[name] = g.setting(name)
		}
		return n
	}
	return g.act()
}

// reaches adds the params of the subtrees under n to those given.
func (n *node) reaches(own params) params {
	if n.subtree != nil {
		return layer(own, n.subtree.root.reaches(n.subtree.params))
	}
	for _, child := range n.children {
		own = child.reaches(own)
	}
	return own
}

func (g *generator) act() *node {
	g.lastID++
	return &node{kind: "act", variant: g.IntN(3) == 0, id: g.lastID, action: pick(g, actions...), value: pick(g, g.setting("level"), g.arithmetic(1))}
}

// files writes a program and its subtrees as a pack.
func (g *generator) files(t *testing.T, main *program) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for _, p := range append(slices.Clone(g.subtrees), main) {
		data, err := json.Marshal(p.document())
		if err != nil {
			t.Fatal(err)
		}
		files[p.id+".json"] = &fstest.MapFile{Data: data}
	}
	return files
}

func (p *program) document() object {
	doc := object{"id": p.id, "schema_version": 1, "vocabulary": "test", "params": p.params}
	if p.root != nil {
		doc["kind"], doc["root"] = "bt", p.root.document()
		return doc
	}
	states, transitions := object{}, []object{}
	for _, s := range p.states {
		entry := object{"tree": s.body.document()}
		if s.body.kind == "act" && !s.body.variant {
			entry = object{"action": s.body.document()["act"]}
		}
		if s.dwell != nil {
			entry["min_dwell_s"] = s.dwell.written
		}
		states[s.name] = entry
	}
	for _, t := range p.transitions {
		entry := object{"from": t.from, "to": t.to, "priority": t.priority, "when": t.when.written}
		if t.after != "" {
			entry["after"] = t.after
		}
		transitions = append(transitions, entry)
	}
	doc["kind"], doc["initial"], doc["states"], doc["transitions"] = "fsm", p.states[0].name, states, transitions
	return doc
}

func (n *node) document() object {
	var children []object
	for _, child := range n.children {
		children = append(children, child.document())
	}
	switch n.kind {
	case "cond":
		return object{"cond": n.cond.written}
	case "act":
		call := object{"do": n.action.name, "id": n.id, "amount": n.value.written}
		if n.variant {
			return call
		}
		return object{"act": call}
	case "steps":
		return object{"steps": children}
	case "for":
		return object{"for": []int{n.id}, "steps": children}
	case "cooldown_s", "timeout_s":
		return object{n.kind: n.writtenTime(), "child": children[0]}
	case "subtree":
		args := object{}
		for name, value := range n.args {
			args[name] = value.written
		}
		return object{"subtree": n.subtree.id, "args": args}
	case "wait_s":
		return object{"wait_s": n.writtenTime()}
	case "set":
		return object{"set": n.key, "expr": fmt.Sprint(n.value.written, " + 1")}
	case "unset":
		return object{"unset": n.key}
	case "random_selector":
		return object{n.kind: n.options("weight", children), "no_repeat": n.variant}
	case "utility_selector":
		return object{n.kind: n.options("score", children), "margin": n.value.written}
	case "selector":
		return object{"selector": children}
	case "sequence":
		return object{"sequence": children, "memory": n.memory}
	case "parallel":
		return object{"parallel": children, "memory": n.memory, "succeed_on": n.succeedOn}
	case "inverter", "succeeder":
		return object{n.kind: children[0]}
	}
	if n.variant {
		return object{n.kind: "forever", "child": children[0]}
	}
	return object{n.kind: n.value.written, "child": children[0]}
}

func (n *node) options(key string, children []object) (options []object) {
	for i, child := range children {
		options = append(options, object{key: n.children[i].score.written, "child": child})
	}
	return options
}
