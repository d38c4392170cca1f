package engine_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	typed "github.com/instinct/instinct/internal/lang/program"
)

const ticksPerTrial = 60

var families = []struct {
	name   string
	trials int
	make   func(g *generator, size int) *program
}{
	{"trees", 400, (*generator).tree},
	{"wide trees", 5, (*generator).wideTree},
	{"machines", 100, (*generator).machine},
}

// trial is one random program, compiled.
type trial struct {
	*generator
	t        *testing.T
	seed     uint64
	source   *program
	compiled *instinct.Program[*world]
}

// forEachProgram tries small programs first, so that the failure reported is an easy one to read.
func forEachProgram(t *testing.T, check func(trial)) {
	v := worldVocabulary()
	for _, family := range families {
		t.Run(family.name, func(t *testing.T) {
			for i := range family.trials {
				tr := trial{generator: newGenerator(uint64(i)), t: t, seed: uint64(i)}
				tr.source = family.make(tr.generator, 2+i*40/family.trials)
				tr.compiled = tr.compile(v, tr.source)
				check(tr)
			}
		})
	}
}

func (tr trial) compile(v *instinct.Vocabulary[*world], p *program) *instinct.Program[*world] {
	pack, err := instinct.Load(tr.files(tr.t, p))
	if err != nil {
		tr.fail("load: %v", err)
	}
	compiled, err := v.Compile(pack, p.id)
	if err != nil {
		tr.fail("compile: %v", err)
	}
	return compiled
}

// tuned overrides some of the program's params at random.
func (tr trial) tuned() (*instinct.Program[*world], params) {
	overrides, values := someOf(tr.generator, tr.source.params), object{}
	for name, value := range overrides {
		values[name] = value
	}
	tuned, err := bridge.TuneSharing(tr.compiled, values)
	if err != nil {
		tr.fail("tune with %v: %v", overrides, err)
	}
	if tuned.Root() == tr.compiled.Root() && tr.seed%2 == 0 {
		for range 40 { // the last of a crowd shares its instructions too
			tuned, _ = bridge.TuneSharing(tr.compiled, values)
		}
	}
	return tuned, overrides
}

// step is the time to the next tick. It often lands exactly on a program's time limits.
func (tr trial) step() time.Duration {
	return pick[time.Duration](tr.generator, 0, 1, 100, 100, 100, 100, 200, 500) * time.Millisecond
}

func (tr trial) fail(format string, args ...any) {
	tr.t.Helper()
	var listing strings.Builder
	files := tr.files(tr.t, tr.source)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		listing.WriteString("\n" + string(files[name].Data))
	}
	tr.t.Fatalf("seed %d: %s%s", tr.seed, fmt.Sprintf(format, args...), &listing)
}

// A kind that no random program holds would escape all the tests below.
func TestRandomProgramsHoldEveryKindOfNode(t *testing.T) {
	seen := map[typed.Kind]bool{}
	forEachProgram(t, func(tr trial) {
		for _, n := range bridge.Tree(tr.compiled).Nodes {
			seen[n.Kind] = true
		}
	})
	for _, form := range typed.NodeForms {
		if !seen[form.Kind()] {
			t.Errorf("no random program holds a %s", form.Kind())
		}
	}
}

func TestCompiledEngineAgreesWithTheReference(t *testing.T) {
	forEachProgram(t, func(tr trial) {
		compare(tr, nil)
		compare(tr, func(instinct.Event) {})
	})
}

func compare(tr trial, hook func(instinct.Event)) {
	got, want := &world{seed: tr.seed}, &world{seed: tr.seed}
	tuned, overrides := tr.tuned()
	brain, dice := tuned.NewBrain(tr.seed), tuned.NewBrain(tr.seed)
	brain.Trace(hook)
	ref := newReference(tr.source, want, overrides, dice.Random)

	var history []string
	now := time.Duration(tr.IntN(2)) * time.Hour
	var skew time.Duration         // of the compiled brain's clock
	var state, running *typed.Node // after the latest tick
	for range ticksPerTrial {
		got.advance()
		want.advance()
		var did string
		stateBefore, runningBefore := state, running
		var gotStatus, wantStatus instinct.Status
		switch tr.IntN(30) {
		case 0:
			did = "stop"
			brain.Stop(got)
			ref.stop()
		case 1:
			tuned, overrides = tr.tuned()
			did = fmt.Sprint("switch to ", overrides)
			brain.Switch(got, tuned)
			ref.retune(overrides)
		case 2, 3, 4:
			// To the reference, this is no more than a switch.
			next, nextOverrides := tuned, overrides
			if tr.IntN(2) == 0 {
				next, nextOverrides = tr.tuned()
			}
			did = fmt.Sprint("save, and restore on another clock with ", nextOverrides)
			data := brain.Save(now + skew)
			tuned, overrides, skew = next, nextOverrides, time.Duration(tr.IntN(7200))*time.Second
			brain = tuned.NewBrain(0)
			brain.Trace(hook)
			if err := brain.Restore(got, data, now+skew); err != nil {
				tr.fail("restore: %v", err)
			}
			ref.retune(overrides)
		default:
			did = fmt.Sprint("tick at ", now, " with ", want.numbers, want.flags)
			gotStatus, wantStatus = brain.Tick(got, now+skew), ref.tick(now)
			now += tr.step()
			state, running = bridge.Brain(brain).State(), bridge.Brain(brain).Running()
		}
		if b := bridge.Brain(brain); b.Steady() && (runningBefore == nil || b.Running() != runningBefore || b.State() != stateBefore) {
			tr.fail("it claims to be steady after\n%s\n%s", strings.Join(history, "\n"), did)
		}
		history = append(history, fmt.Sprint(did, ": ", len(want.events), " events, ", wantStatus))
		if !slices.Equal(sortHalts(got.events), sortHalts(want.events)) || gotStatus != wantStatus ||
			ref.state != "" && brain.State() != ref.state {
			tr.fail("with %v, traced: %v\n%s\n got %v %v %q\nwant %v %v %q", overrides, hook != nil, strings.Join(history, "\n"),
				got.events, gotStatus, brain.State(), want.events, wantStatus, ref.state)
		}
	}
}

// A halt by a channel ends the child's run like any other, so starting it again must wait.
func TestCooldownHoldsAfterAHaltByChannel(t *testing.T) {
	act := func(id int, a action) *node {
		return &node{kind: "act", id: id, action: a, value: literal(0)}
	}
	pace, hop := act(1, actions[6]), act(2, actions[4])
	root := &node{kind: "parallel", succeedOn: 2, children: []*node{
		{kind: "cooldown_s", value: literal(60), children: []*node{pace}},
		hop,
	}}
	for seed := range uint64(5) { // with some seeds, an action fails before the halt
		tr := trial{generator: newGenerator(seed), t: t, seed: seed, source: &program{id: "main", params: params{}, root: root}}
		tr.compiled = tr.compile(worldVocabulary(), tr.source)
		compare(tr, nil)
	}
}

// sortHalts orders each unbroken series of halts, among which no order is promised.
func sortHalts(events []event) []event {
	start := 0
	for i := range len(events) + 1 {
		if i == len(events) || events[i].what != "halt" {
			slices.SortFunc(events[start:i], func(a, b event) int { return cmp.Compare(a.id, b.id) })
			start = i + 1
		}
	}
	return events
}

func TestEveryStartedActionEndsOrIsHaltedOnce(t *testing.T) {
	v := worldVocabulary()
	forEachProgram(t, func(tr trial) {
		// The other programs share the first one's id and subtrees, as a reloaded file would.
		programs := []*instinct.Program[*world]{tr.compiled, tr.compile(v, tr.machine(8))}
		other := tr.begin("main")
		other.root = tr.node(12)
		tuned, _ := tr.tuned()
		programs = append(programs, tuned, tr.compile(v, other))

		w, open := &world{seed: tr.seed}, ledger{}
		brain := tr.compiled.NewBrain(tr.seed)
		var now time.Duration
		for i := range ticksPerTrial + 1 {
			w.advance()
			luck := tr.IntN(20)
			stop := luck == 0 || i == ticksPerTrial
			switch {
			case stop:
				brain.Stop(w)
			case luck == 3:
				data := brain.Save(now)
				brain = pick(tr.generator, programs...).NewBrain(0)
				if err := brain.Restore(w, data, now); err != nil {
					tr.fail("restore: %v", err)
				}
			case luck < 3:
				brain.Switch(w, pick(tr.generator, programs...))
			default:
				now += tr.step()
				brain.Tick(w, now)
			}
			if err := open.record(w.events); err != nil {
				tr.fail("step %d: %v in %v", i, err, w.events)
			}
			if stop && len(open) > 0 {
				tr.fail("step %d: still running after Stop: %v", i, open)
			}
		}
	})
}

// ledger counts the open runs of each action. One in a subtree can have several.
type ledger map[int]int

func (l ledger) record(events []event) error {
	for _, e := range events {
		switch {
		case e.what == "enter":
			continue
		case e.what == "start":
			l[e.id]++
		case l[e.id] == 0:
			return fmt.Errorf("%v, which is not running", e)
		}
		if e.what == "halt" || e.status != instinct.Running {
			l[e.id]--
			if l[e.id] == 0 {
				delete(l, e.id)
			}
		}
	}
	return nil
}

func TestATickAllocatesNothing(t *testing.T) {
	events := make([]event, 0, 4096)
	forEachProgram(t, func(tr trial) {
		w, brain := &world{seed: tr.seed, events: events}, tr.compiled.NewBrain(tr.seed)
		var now time.Duration
		// The count is an average, rounded down, so each run holds many ticks.
		allocations := testing.AllocsPerRun(3, func() {
			for range ticksPerTrial {
				w.advance()
				now += tr.step()
				brain.Tick(w, now)
			}
			brain.Stop(w)
		})
		if allocations > 0 {
			tr.fail("%v allocations in %d ticks", allocations, ticksPerTrial)
		}
	})
}
