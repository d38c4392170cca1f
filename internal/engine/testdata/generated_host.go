// TestGeneratedGoPassesThePropertyTests adds this file to the package, with the generated ones.

package engine_test

import (
	"testing"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/engine"
)

func TestTheSampleRunsGeneratedCode(t *testing.T) {
	for _, tr := range sampledTrials(t) {
		if !tr.compiled.NewBrain(0).Generated() || !tr.tunedAtRunTime().NewBrain(0).Generated() {
			tr.fail("the interpreter runs")
		}
	}
}

func (w *world) SenseN0() float64                { return w.numbers[0] }
func (w *world) SenseN1() float64                { return w.numbers[1] }
func (w *world) SenseN2() float64                { return w.numbers[2] }
func (w *world) SenseB0() bool                   { return w.flags[0] }
func (w *world) SenseB1() bool                   { return w.flags[1] }
func (w *world) SenseB2() bool                   { return w.flags[2] }
func (w *world) SenseSelfMood() string           { return w.mood() }
func (w *world) SenseOver(limit float64) bool    { return w.above(limit) }
func (w *world) SenseLiking(mood string) float64 { return w.liking(mood) }

func (w *world) do(c instinct.Call, id, amount float64) instinct.Status {
	if c.Number("amount") != amount {
		panic("the Call has another argument than the method was given")
	}
	return w.act(instinct.ActionKind(engine.Call(c).Node().Action.Kind), int(id), amount, c.Started())
}

func (w *world) DoBlink(c instinct.Call, id, x float64) instinct.Status { return w.do(c, id, x) }
func (w *world) DoFetch(c instinct.Call, id, x float64) instinct.Status { return w.do(c, id, x) }
func (w *world) DoCarry(c instinct.Call, id, x float64) instinct.Status { return w.do(c, id, x) }
func (w *world) DoStare(c instinct.Call, id, x float64) instinct.Status { return w.do(c, id, x) }
func (w *world) DoHop(c instinct.Call, id, x float64) instinct.Status   { return w.do(c, id, x) }
func (w *world) DoWalk(c instinct.Call, id, x float64) instinct.Status  { return w.do(c, id, x) }
func (w *world) DoPace(c instinct.Call, id, x float64) instinct.Status  { return w.do(c, id, x) }
func (w *world) DoHowl(c instinct.Call, id, x float64) instinct.Status  { return w.do(c, id, x) }

func (w *world) EnterFor(c instinct.Call, _ string) bool {
	return w.enterLoop(loopID(engine.Call(c).Node()), c.Started())
}
func (w *world) LeaveFor(c instinct.Call)     { w.leaveLoop(loopID(engine.Call(c).Node())) }
func (w *world) NextFor(c instinct.Call) bool { return w.nextSubject(loopID(engine.Call(c).Node())) }
