package engine_test

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/instinct/instinct"
)

// reference is a slow, plain engine that follows the rules of a tick word for word and shares no
// code with the compiled one.
type reference struct {
	world     *world
	roll      func() float64
	overrides params
	board     params
	now       time.Duration

	program *program
	root    *instance            // a tree's
	actions map[string]*instance // a machine's, by state
	all     []*instance
	state   string
	entered time.Duration
}

// instance is one use of a node, with what it remembers.
type instance struct {
	*node
	use  *use
	kids []*instance

	ticked    bool
	running   bool
	since     time.Duration
	successes int
	done      map[*instance]bool // the children that have succeeded, or that count
	failed    map[*instance]bool
	choice    *instance

	cooling   bool // outlives the run, like lastStart
	lastStart time.Duration
	span      time.Duration // as it was drawn or worked out
	played    *instance     // by a random selector, last
}

func newReference(p *program, w *world, overrides params, roll func() float64) *reference {
	r := &reference{world: w, roll: roll, overrides: overrides, board: params{}, program: p, actions: map[string]*instance{}}
	if p.root != nil {
		r.root = r.inline(p.root, &use{defaults: p.params})
	}
	for _, s := range p.states {
		r.actions[s.name] = r.inline(s.body, &use{defaults: p.params})
	}
	return r
}

func layer(under, over params) params {
	merged := params{}
	maps.Copy(merged, under)
	maps.Copy(merged, over)
	return merged
}

func (r *reference) inline(n *node, u *use) *instance {
	if n.kind == "subtree" {
		return r.inline(n.subtree.root, &use{layer(n.subtree.params, u.defaults), n.args, u})
	}
	in := &instance{node: n, use: u, done: map[*instance]bool{}, failed: map[*instance]bool{}}
	r.all = append(r.all, in)
	for _, child := range n.children {
		in.kids = append(in.kids, r.inline(child, u))
	}
	return in
}

func (r *reference) scope(u *use) scope {
	return scope{world: r.world, use: u, overrides: r.overrides, board: r.board, roll: r.roll}
}

func (r *reference) tick(now time.Duration) instinct.Status {
	r.now = now
	for _, in := range r.all {
		in.ticked = false
	}
	if r.root == nil {
		return r.tickMachine()
	}
	status := r.tickNode(r.root)
	r.haltLosers(r.root)
	return status
}

// haltLosers halts each node whose parent has ended or has not ticked it.
func (r *reference) haltLosers(parent *instance) {
	for _, kid := range parent.kids {
		if !parent.running || !kid.ticked {
			r.halt(kid)
		}
		r.haltLosers(kid)
	}
}

func (r *reference) halt(in *instance) {
	if in.running && in.kind == "act" {
		r.world.halt(in.id)
	}
	in.running = false
}

func (r *reference) stop() {
	for _, in := range r.all {
		r.halt(in)
	}
}

// retune keeps everything, but halts a running action whose ${name} argument has changed.
func (r *reference) retune(overrides params) {
	for _, in := range r.all {
		old, fresh := r.scope(in.use), r.scope(in.use)
		fresh.overrides = overrides
		if in.kind == "act" && in.value.param != "" && in.value.eval(old) != in.value.eval(fresh) {
			r.halt(in)
		}
	}
	r.overrides = overrides
}

func (r *reference) tickNode(in *instance) instinct.Status {
	if !in.running {
		in.since, in.successes, in.choice = r.now, 0, nil
		clear(in.done)
		clear(in.failed)
	}
	in.ticked = true
	status := r.decide(in)
	in.running = status == instinct.Running
	return status
}

func (r *reference) decide(in *instance) instinct.Status {
	switch in.kind {
	case "cond":
		if in.cond.eval(r.scope(in.use)) {
			return instinct.Success
		}
		return instinct.Failure
	case "act":
		return r.act(in)
	case "selector":
		for _, kid := range in.kids {
			if status := r.tickNode(kid); status != instinct.Failure {
				return status
			}
		}
		return instinct.Failure
	case "sequence", "steps":
		return r.sequence(in)
	case "for":
		return r.loop(in)
	case "parallel":
		return r.parallel(in)
	case "random_selector", "utility_selector":
		return r.choose(in)
	case "wait_s":
		if r.now-in.since < r.time(in, !in.running) {
			return instinct.Running
		}
		return instinct.Success
	case "set":
		r.board[in.key] = in.value.eval(r.scope(in.use)) + 1
		return instinct.Success
	case "unset":
		delete(r.board, in.key)
		return instinct.Success
	}
	return r.decorate(in, in.kids[0])
}

func (r *reference) sequence(in *instance) instinct.Status {
	for _, kid := range in.kids {
		if status := r.tickOrRecall(in, kid); status != instinct.Success {
			return status
		}
		in.done[kid] = true
	}
	return instinct.Success
}

func (r *reference) loop(in *instance) instinct.Status {
	for started := !in.running; r.world.enterLoop(in.id, started); started = false {
		status := r.sequence(in)
		if status != instinct.Running {
			clear(in.done)
			r.haltBelow(in)
		}
		r.world.leaveLoop(in.id)
		if status == instinct.Running {
			return status
		}
		if status == instinct.Success {
			in.successes++
		}
		if !r.world.nextSubject(in.id) {
			break
		}
	}
	if in.successes > 0 {
		return instinct.Success
	}
	return instinct.Failure
}

func (r *reference) haltBelow(in *instance) {
	for _, kid := range in.kids {
		r.halt(kid)
		r.haltBelow(kid)
	}
}

// time is a node's seconds. Those that vary are read when its run starts.
func (r *reference) time(in *instance, starts bool) time.Duration {
	written := in.value.eval(r.scope(in.use))
	switch {
	case !in.variant && in.timedBy == 0:
		return seconds(written)
	case starts && in.variant:
		in.span = seconds(written + float64((longestS-written)*r.roll()))
	case starts:
		in.span = seconds(r.world.numbers[0] / float64(in.timedBy))
	}
	return in.span
}

func (r *reference) tickOrRecall(parent, kid *instance) instinct.Status {
	if parent.done[kid] && (parent.kind == "steps" || parent.kind == "for" || parent.memory && !onlyConditions(kid)) {
		return instinct.Success
	}
	return r.tickNode(kid)
}

func onlyConditions(in *instance) bool {
	return slices.Contains([]string{"cond", "selector", "sequence", "inverter", "succeeder"}, in.kind) &&
		!slices.ContainsFunc(in.kids, func(kid *instance) bool { return !onlyConditions(kid) })
}

func (r *reference) parallel(in *instance) instinct.Status {
	counted, failed := 0, 0
	for _, kid := range in.kids {
		status := r.tickOrRecall(in, kid)
		in.done[kid] = status == instinct.Success || status == instinct.Running && in.done[kid]
		if in.done[kid] {
			counted++
		}
		if status == instinct.Failure {
			failed++
		}
	}
	switch {
	case counted >= in.succeedOn:
		return instinct.Success
	case failed > len(in.kids)-in.succeedOn:
		return instinct.Failure
	}
	return instinct.Running
}

func (r *reference) decorate(in, kid *instance) instinct.Status {
	s := r.scope(in.use)
	switch {
	case in.kind == "timeout_s" && r.now-in.since > r.time(in, !in.running):
		return instinct.Failure
	case in.kind == "cooldown_s" && !kid.running:
		if in.cooling && r.now-in.lastStart < r.time(in, false) {
			return instinct.Failure
		}
		in.cooling, in.lastStart = true, r.now
		r.time(in, true)
	}
	status := r.tickNode(kid)
	switch {
	case status == instinct.Failure && (in.kind == "inverter" || in.kind == "succeeder"):
		return instinct.Success
	case status == instinct.Success && in.kind == "inverter":
		return instinct.Failure
	case status == instinct.Success && in.kind == "repeat":
		in.successes++
		if in.variant || in.successes < int(in.value.eval(s)) {
			return instinct.Running
		}
	}
	return status
}

func (r *reference) act(in *instance) instinct.Status {
	if !in.running && in.action.channel != "" {
		for _, other := range r.all {
			if other.kind == "act" && other.action.channel == in.action.channel {
				r.halt(other)
			}
		}
	}
	return r.world.act(in.action.kind, in.id, in.value.eval(r.scope(in.use)), !in.running)
}

func (r *reference) tickMachine() instinct.Status {
	initial := r.program.states[0].name
	if r.state == "" {
		r.enter(initial)
	}
	if to, ok := r.transition(""); ok {
		r.moveTo(to)
	}
	body := r.actions[r.state]
	status := r.tickNode(body)
	if status != instinct.Running {
		if to, ok := r.transition(status.String()); ok {
			r.moveTo(to)
		} else if status == instinct.Failure {
			r.moveTo(initial)
		}
	}
	r.haltLosers(body)
	return status
}

func (r *reference) moveTo(state string) {
	if state != r.state {
		r.stop()
		r.enter(state)
	}
}

func (r *reference) transition(after string) (to string, ok bool) {
	s := r.scope(&use{defaults: r.program.params})
	dwelling := slices.ContainsFunc(r.program.states, func(st state) bool {
		return st.name == r.state && st.dwell != nil && r.now-r.entered < seconds(st.dwell.eval(s))
	})
	byPriority := func(a, b transition) int { return cmp.Compare(b.priority, a.priority) }
	for _, t := range slices.SortedStableFunc(slices.Values(r.program.transitions), byPriority) {
		if (t.from == r.state || t.from == "*") && t.after == after && (t.priority > 0 || !dwelling || after != "") && t.when.eval(s) {
			return t.to, true
		}
	}
	return "", false
}

func (r *reference) enter(name string) {
	r.state, r.entered = name, r.now
	r.world.enter(name)
}

func seconds(s float64) time.Duration {
	return time.Duration(s * float64(time.Second)).Round(time.Microsecond)
}
