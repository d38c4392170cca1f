package prove_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
	"github.com/instinct/instinct/wildlife"
)

// host has facts that change between ticks, in every action and in every halt.
type host struct {
	*rand.Rand
	brain                            *instinct.Brain[*host]
	fear, hunger, reach, wild, month float64
	lit                              bool
	mood                             string
}

func (h *host) change() {
	share := func() float64 {
		x := pick(h.Rand, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 1, h.Float64())
		return pick(h.Rand, x, x, math.Nextafter(x, 0), math.Nextafter(x, 1))
	}
	h.fear, h.hunger, h.month = share(), share(), float64(1+h.IntN(12))
	h.reach = pick(h.Rand, share(), 2, math.Inf(1))
	h.wild = pick(h.Rand, share(), -share(), 3, math.NaN(), math.Inf(1), math.Inf(-1))
	h.lit, h.mood = h.IntN(2) == 0, pick(h.Rand, "", "x", "y", "z")
	h.brain.Set(pick(h.Rand, "a", "b"), pick[any](h.Rand, nil, 0, 0.5, 1, -1, true, false, "", "x"))
}

func vocabulary() *instinct.Vocabulary[*host] {
	v := instinct.NewVocabulary[*host]("test")
	v.Number("fear", func(h *host) float64 { return h.fear }).Range(0, 1)
	v.Number("hunger", func(h *host) float64 { return h.hunger }).Range(0, 1)
	v.Number("range", func(h *host) float64 { return h.reach }).Distance()
	v.Number("wild", func(h *host) float64 { return h.wild })
	v.Number("month", func(h *host) float64 { return h.month }).Range(1, 12)
	v.NumberAt("near", func(h *host, x float64) float64 { return h.hunger - x })
	v.Bool("lit", func(h *host) bool { return h.lit })
	v.Text("mood", func(h *host) string { return h.mood })
	predicates := bridge.Catalog(wildlife.NewVocabulary()).Predicates
	bridge.Catalog(v).AddPredicate(*predicates[slices.IndexFunc(predicates, func(p *program.Predicate) bool { return p.Name() == "month_in" })])

	add := func(name string, kind instinct.ActionKind, channel string, results ...instinct.Status) {
		v.Action(name, instinct.Action[*host]{
			Kind: kind, Channel: channel, NeverFails: !slices.Contains(results, instinct.Failure),
			Tick: func(h *host, _ instinct.Call) instinct.Status { h.change(); return pick(h.Rand, results...) },
			Halt: func(h *host, _ instinct.Call) { h.change() },
		})
	}
	add("blink", instinct.Instant, "", instinct.Success, instinct.Failure)
	add("nod", instinct.Instant, "", instinct.Success)
	add("walk", instinct.Finite, "legs", instinct.Success, instinct.Failure, instinct.Running)
	add("reach", instinct.Finite, "", instinct.Success, instinct.Running)
	add("rest", instinct.Durative, "", instinct.Running)
	add("roam", instinct.Durative, "legs", instinct.Running, instinct.Failure)
	another := func(h *host, _ engine.Call) bool { h.change(); return h.IntN(3) > 0 }
	bridge.Vocabulary(v).SetLoop(&program.Action{Args: []program.Arg{{Name: "for", Default: program.ValueOfGo("")}}},
		engine.Loop[*host]{Enter: another, Next: another, Leave: func(h *host, _ engine.Call) { h.change() }})
	v.OnState(func(h *host, _ string) { h.change() })
	return v
}

func compile(t *testing.T, v *instinct.Vocabulary[*host], text ...[]byte) *instinct.Program[*host] {
	t.Helper()
	files := fstest.MapFS{}
	for i, data := range text {
		files["behaviors/"+string(rune('a'+i))+".yaml"] = &fstest.MapFile{Data: data}
	}
	pack, err := instinct.Load(files)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	p, err := v.Compile(pack, "main")
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return p
}

func TestNothingThatIsProvedImpossibleHappens(t *testing.T) {
	const trials, ticks = 900, 200
	v, counts := vocabulary(), map[prove.Kind]int{}
	for seed := range uint64(trials) {
		g := newGenerator(seed)
		var texts [][]byte
		for _, source := range [][]object{{g.tree("main", "")}, {g.tree("main", "part"), g.tree("part", "")}, {g.machine("main")}}[seed%3] {
			text, err := json.Marshal(source)
			if err != nil {
				t.Fatal(err)
			}
			texts = append(texts, text)
		}
		p := compile(t, v, texts...)
		proved := map[*program.Node][]prove.Kind{}
		for _, f := range prove.Program(bridge.Tree(p)) {
			proved[f.Node] = append(proved[f.Node], f.Kind)
			counts[f.Kind]++
		}
		h := &host{Rand: g.Rand, brain: p.NewBrain(seed)}
		bridge.Brain(h.brain).Trace(func(e engine.Event) {
			for _, kind := range proved[e.Node] {
				if kind == prove.Dead || e.Kind == engine.Ticked && e.Status == engine.Success {
					t.Fatalf("seed %d: %s at %s was %s, against a finding of kind %d\n%s", seed, e.Node.Label(), e.Node.Pos, e.Kind, kind, texts)
				}
			}
		})
		for tick := 0; tick < ticks && len(proved) > 0; tick++ {
			h.change()
			h.brain.Tick(h, time.Duration(tick)*700*time.Millisecond)
		}
	}
	t.Log(counts)
	for _, kind := range []prove.Kind{prove.NeverHolds, prove.Dead, prove.Shadowed} {
		if counts[kind] < trials/5 {
			t.Errorf("only %d findings of kind %d were put to the test", counts[kind], kind)
		}
	}
}

// Proving that n + 1 pigeons do not fit n holes takes a search of every case.
func TestAHardProgramEndsInSilence(t *testing.T) {
	const holes = 14
	in := func(pigeon, hole int) object {
		return object{"bb": string([]rune{rune('a' + pigeon), rune('a' + hole)})}
	}
	var clauses []any
	for pigeon := range holes + 1 {
		var somewhere []any
		for hole := range holes {
			somewhere = append(somewhere, in(pigeon, hole))
			for other := range pigeon {
				clauses = append(clauses, object{"not": object{"all": []any{in(pigeon, hole), in(other, hole)}}})
			}
		}
		clauses = append(clauses, object{"any": somewhere})
	}
	// The second condition is easy, but the budget has gone by then.
	root := object{"selector": []any{object{"cond": object{"all": clauses}}, object{"cond": "fear > 2"}}}
	text, err := json.Marshal(object{"id": "main", "kind": "bt", "vocabulary": "test", "root": root})
	if err != nil {
		t.Fatal(err)
	}
	if found := prove.Program(bridge.Tree(compile(t, vocabulary(), text))); len(found) > 0 {
		t.Errorf("found %v", found)
	}
}
