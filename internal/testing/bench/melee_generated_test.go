package bench

import (
	"bytes"
	"flag"
	"os"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine/gen"
)

//go:generate go test -run TestGeneratedFile -update

var update = flag.Bool("update", false, "rewrite the generated file")

func generateMelee(tb testing.TB, language string) []gen.File {
	p := bridge.Tree(newMeleeHerd(tb, byField).brains[0].Program())
	_, files, err := gen.Generate(p, gen.Options{Language: gen.Languages[language], Package: "bench", AgentType: "*mob"})
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

func TestGeneratedFile(t *testing.T) {
	const path = "melee_gen_test.go"
	want := generateMelee(t, "go")[0].Text
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (%v): run go generate", path, err)
	}
}

func newGeneratedHerd(tb testing.TB) *herd {
	h := newMeleeHerd(tb, func(v *instinct.Vocabulary[*mob]) { byField(v); UseMelee(v) })
	if !h.brains[0].Generated() {
		tb.Fatal("the interpreter runs")
	}
	return h
}

// newTunedHerd runs the tick that reads its params. Below 0, as at 0, a mob never flees.
func newTunedHerd(tb testing.TB) *herd {
	h := newGeneratedHerd(tb)
	tuned, err := h.brains[0].Program().Tune(map[string]any{"flee_at_hp_percent": -1})
	if err != nil || !tuned.NewBrain(0).Generated() {
		tb.Fatal("the interpreter runs, or tuning failed:", err)
	}
	for i := range h.brains {
		h.brains[i].Switch(&h.mobs[i], tuned)
	}
	return h
}

func (h *herd) tickAll(now time.Duration) { TickMeleeAll(h.brains, h.agents, now) }

func TestGeneratedAndHandwrittenMeleeAgree(t *testing.T) {
	hand := newMeleeHerd(t, byField)
	hand.play(20, (*herd).tickByHand)
	for _, newHerd := range []func(testing.TB) *herd{newGeneratedHerd, newTunedHerd} {
		for _, tick := range []func(*herd, time.Duration){(*herd).tickByEngine, (*herd).tickAll} {
			h := newHerd(t)
			h.brains[7].Trace(func(instinct.Event) {})
			h.play(20, tick)
			if h.tally != hand.tally {
				t.Errorf("generated: %+v\n  by hand: %+v", h.tally, hand.tally)
			}
			h.brains[7].Trace(nil)
			if allocs := testing.AllocsPerRun(5, func() { h.churn(); tick(h, time.Hour) }); allocs != 0 {
				t.Errorf("ticking the herd allocates %v times", allocs)
			}
		}
	}
}

func (m *mob) SenseSelfHp() float64                  { return m.hp }
func (m *mob) SenseSelfHpPercent() float64           { return m.hp }
func (m *mob) SenseDistanceToSpawn() float64         { return m.spawnM }
func (m *mob) SenseDistanceToTarget() float64        { return m.targetM }
func (m *mob) SenseSelfLeashRange() float64          { return m.leashM }
func (m *mob) SenseSelfAttackRange() float64         { return m.attackM }
func (m *mob) SenseSelfAggroRange() float64          { return m.aggroM }
func (m *mob) SenseSelfPatrolType() string           { return m.patrolType }
func (m *mob) SenseHasValidTarget() bool             { return m.hasTarget }
func (m *mob) SenseHasReadyConditionalAbility() bool { return m.conditionalReady }
func (m *mob) SenseEnemyInRange(rM float64) bool     { return m.enemyM <= rM }

func (m *mob) DoDie(instinct.Call) instinct.Status            { return m.do(die, instinct.Success) }
func (m *mob) DoFleeFromTarget(instinct.Call) instinct.Status { return m.do(flee, instinct.Running) }
func (m *mob) DoResetToSpawn(instinct.Call) instinct.Status   { return m.do(reset, instinct.Success) }
func (m *mob) DoUseConditionalAbility(instinct.Call) instinct.Status {
	return m.do(useConditional, instinct.Success)
}
func (m *mob) DoUseWeightedAbility(instinct.Call) instinct.Status {
	return m.do(useWeighted, instinct.Running)
}
func (m *mob) DoAlertNearbyAllies(instinct.Call) instinct.Status {
	return m.do(alert, instinct.Success)
}
func (m *mob) DoNoop(instinct.Call) instinct.Status { return m.do(noop, instinct.Success) }
func (m *mob) DoSetTargetNearestEnemy(instinct.Call) instinct.Status {
	return m.do(acquire, instinct.Success)
}
func (m *mob) DoPatrol(instinct.Call) instinct.Status                        { return m.do(patrol, instinct.Running) }
func (m *mob) DoIdle(instinct.Call) instinct.Status                          { return m.do(idle, instinct.Running) }
func (m *mob) DoMoveToTarget(_ instinct.Call, stopM float64) instinct.Status { return m.chase(stopM) }
