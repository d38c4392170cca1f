package bench

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

// byField gives the engine the fields that the hand-written code reads, once
// the compiler has inlined its getters.
func byField(v *instinct.Vocabulary[*mob]) {
	v.Field("self.hp", func(m *mob) any { return &m.hp })
	v.Field("self.hp_percent", func(m *mob) any { return &m.hp })
	v.Field("distance_to_spawn", func(m *mob) any { return &m.spawnM })
	v.Field("distance_to_target", func(m *mob) any { return &m.targetM })
	v.Field("self.leash_range", func(m *mob) any { return &m.leashM })
	v.Field("self.attack_range", func(m *mob) any { return &m.attackM })
	v.Field("self.aggro_range", func(m *mob) any { return &m.aggroM })
	v.Field("self.patrol.type", func(m *mob) any { return &m.patrolType })
	v.Field("has_valid_target", func(m *mob) any { return &m.hasTarget })
	v.Field("has_ready_conditional_ability", func(m *mob) any { return &m.conditionalReady })
}

// byCall gives it the getters, each of which then costs an indirect call.
func byCall(v *instinct.Vocabulary[*mob]) {
	v.Number("self.hp", (*mob).HP)
	v.Number("self.hp_percent", (*mob).HPPercent)
	v.Number("distance_to_spawn", (*mob).DistanceToSpawn)
	v.Number("distance_to_target", (*mob).DistanceToTarget)
	v.Number("self.leash_range", (*mob).LeashRange)
	v.Number("self.attack_range", (*mob).AttackRange)
	v.Number("self.aggro_range", (*mob).AggroRange)
	v.Text("self.patrol.type", (*mob).PatrolType)
	v.Bool("has_valid_target", (*mob).HasTarget)
	v.Bool("has_ready_conditional_ability", (*mob).ConditionalReady)
}

func meleeVocabulary(addSensors func(*instinct.Vocabulary[*mob])) *instinct.Vocabulary[*mob] {
	v := instinct.NewVocabulary[*mob]("bench")
	addSensors(v)
	v.BoolAt("enemy_in_range", (*mob).EnemyInRange)
	add := func(name string, action int, kind instinct.ActionKind, result instinct.Status) {
		v.Action(name, instinct.Action[*mob]{
			Kind: kind,
			Tick: func(m *mob, _ instinct.Call) instinct.Status { return m.do(action, result) },
			Halt: func(m *mob, _ instinct.Call) { m.halt(action) },
		})
	}
	add("die", die, instinct.Instant, instinct.Success)
	add("flee_from_target", flee, instinct.Finite, instinct.Running)
	add("reset_to_spawn", reset, instinct.Instant, instinct.Success)
	add("use_conditional_ability", useConditional, instinct.Finite, instinct.Success)
	add("use_weighted_ability", useWeighted, instinct.Finite, instinct.Running)
	add("alert_nearby_allies", alert, instinct.Instant, instinct.Success)
	add("noop", noop, instinct.Instant, instinct.Success)
	add("set_target_nearest_enemy", acquire, instinct.Instant, instinct.Success)
	add("patrol", patrol, instinct.Durative, instinct.Running)
	add("idle", idle, instinct.Durative, instinct.Running)
	v.Action("move_to_target", instinct.Action[*mob]{
		Kind: instinct.Finite, Args: []instinct.Arg{{Name: "stop_distance", Default: 0}},
		Tick: func(m *mob, c instinct.Call) instinct.Status { return m.chase(c.Number("stop_distance")) },
		Halt: func(m *mob, _ instinct.Call) { m.halt(chase) },
	})
	return v
}

// decide is the melee tree as a Go programmer would write it.
func (m *mob) decide() (action int8, status instinct.Status) {
	t := m.tunables
	switch {
	case m.HP() <= 0:
		return die, m.do(die, instinct.Success)
	case t.fleeAtHPPercent > 0 && m.HasTarget() && m.HPPercent() <= t.fleeAtHPPercent:
		return flee, m.do(flee, instinct.Running)
	case m.DistanceToSpawn() > m.LeashRange():
		return reset, m.do(reset, instinct.Success)
	case m.HasTarget():
		if m.ConditionalReady() {
			return useConditional, m.do(useConditional, instinct.Success)
		}
		if m.DistanceToTarget() <= m.AttackRange() {
			return useWeighted, m.do(useWeighted, instinct.Running)
		}
		return chase, m.chase(m.AttackRange() * 0.8)
	case t.aggroOnSight && m.EnemyInRange(m.AggroRange()):
		if t.callForHelp {
			m.do(alert, instinct.Success)
		} else {
			m.do(noop, instinct.Success)
		}
		return acquire, m.do(acquire, instinct.Success)
	case m.PatrolType() != "stationary":
		return patrol, m.do(patrol, instinct.Running)
	}
	return idle, m.do(idle, instinct.Running)
}

func (h *herd) tickByHand(time.Duration) {
	for i := range h.mobs {
		m := &h.mobs[i]
		action, status := m.decide()
		if m.running >= 0 && m.running != action {
			m.halt(int(m.running))
		}
		m.running = action
		if status != instinct.Running {
			m.running = -1
		}
	}
}

func (h *herd) tickByEngine(now time.Duration) {
	for i := range h.mobs {
		h.brains[i].Tick(&h.mobs[i], now)
	}
}

func newMeleeHerd(tb testing.TB, addSensors func(*instinct.Vocabulary[*mob])) *herd {
	return newHerdOn(tb, "melee", addSensors)
}

func newHerdOn(tb testing.TB, id string, addSensors func(*instinct.Vocabulary[*mob])) *herd {
	pack, err := instinct.Load(os.DirFS("testdata"))
	if err != nil {
		tb.Fatal(err)
	}
	program, err := meleeVocabulary(addSensors).Compile(pack, id)
	if err != nil {
		tb.Fatal(err)
	}
	h := newHerd()
	for i := range h.mobs {
		h.brains = append(h.brains, *program.NewBrain(uint64(i)))
	}
	return h
}

// play ticks a herd, and returns the time spent deciding, without the churn.
func (h *herd) play(ticks int, tick func(*herd, time.Duration)) (spent time.Duration) {
	for i := range ticks {
		h.churn()
		start := time.Now()
		tick(h, time.Duration(i)*100*time.Millisecond)
		spent += time.Since(start)
	}
	return spent
}

// BenchmarkMelee reports the time to decide for one agent, and its ratio to that of hand-written code,
// which plays each tick straight afterwards on a twin herd. It checks that the leaves did the same.
func BenchmarkMelee(b *testing.B) {
	compare := func(newHerd func(testing.TB) *herd, tick func(*herd, time.Duration)) func(*testing.B) {
		return func(b *testing.B) {
			h, twin := newHerd(b), newHerd(b)
			var spent time.Duration
			ratios := make([]float64, b.N)
			b.ReportAllocs()
			b.ResetTimer()
			for i := range ratios {
				own := h.play(1, tick)
				spent, ratios[i] = spent+own, float64(own)/float64(twin.play(1, (*herd).tickByHand))
			}
			b.StopTimer()
			slices.Sort(ratios)
			b.ReportMetric(float64(spent)/float64(b.N), "ns/op")
			b.ReportMetric(float64(spent)/float64(b.N*herdSize), "ns/agent")
			b.ReportMetric(ratios[b.N/2], "ratio")
			if h.tally != twin.tally {
				b.Fatalf("the two differ:\n%+v\n%+v", h.tally, twin.tally)
			}
		}
	}
	fields := func(tb testing.TB) *herd { return newMeleeHerd(tb, byField) }
	getters := func(tb testing.TB) *herd { return newMeleeHerd(tb, byCall) }
	b.Run("engine", compare(fields, (*herd).tickByEngine))
	b.Run("getters", compare(getters, (*herd).tickByEngine))
	b.Run("handwritten", compare(fields, (*herd).tickByHand))
	b.Run("generated", compare(newGeneratedHerd, (*herd).tickByEngine))
	b.Run("generated_params", compare(newTunedHerd, (*herd).tickByEngine))
	b.Run("slice", compare(newGeneratedHerd, (*herd).tickAll))
	b.Run("slice_params", compare(newTunedHerd, (*herd).tickAll))
}

// BenchmarkMachine reports a state machine's time as a multiple of the tree's, on the same herd.
func BenchmarkMachine(b *testing.B) {
	machine, tree := newHerdOn(b, "melee_machine", byField), newMeleeHerd(b, byField)
	var machineTime, treeTime time.Duration
	b.ReportAllocs()
	for b.Loop() {
		machineTime += machine.play(1, (*herd).tickByEngine)
		treeTime += tree.play(1, (*herd).tickByEngine)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(machineTime)/float64(b.N*herdSize), "ns/agent")
	b.ReportMetric(float64(machineTime)/float64(treeTime), "ratio")
}

// BenchmarkBrain reports, as B/op, all the engine's state for one agent on the melee tree.
func BenchmarkBrain(b *testing.B) {
	h := newMeleeHerd(b, byField)
	b.ReportAllocs()
	for b.Loop() {
		h.brains[0].Program().NewBrain(1).Tick(&h.mobs[0], 0)
	}
}

func TestEngineAndHandwrittenMeleeAgree(t *testing.T) {
	engine, getters, hand := newMeleeHerd(t, byField), newMeleeHerd(t, byCall), newMeleeHerd(t, byField)
	engine.play(20, (*herd).tickByEngine)
	getters.play(20, (*herd).tickByEngine)
	hand.play(20, (*herd).tickByHand)
	if engine.tally != hand.tally || getters.tally != hand.tally || hand.tally.halted[idle] == 0 {
		t.Fatalf("engine: %+v\nby hand: %+v", engine.tally, hand.tally)
	}
	if allocs := testing.AllocsPerRun(5, func() { engine.churn(); engine.tickByEngine(time.Hour) }); allocs != 0 {
		t.Errorf("ticking the herd allocates %v times", allocs)
	}
}
