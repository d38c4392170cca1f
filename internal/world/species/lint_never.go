package species

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
)

// hopeless collects what comes to nothing under every set of params that a species has.
type hopeless struct {
	record *Record
	rises  map[string]bool          // by the need's sensor
	waits  []needTest               // tests that fail while their need is 0
	calls  map[string]*program.Node // for each call, a node that makes it
	sounds map[string]bool
}

// loweredSensors are the needs that rise only if the program lowers them.
var loweredSensors = []string{"need.hunger", "need.thirst", "need.energy", "need.social", "need.warmth", "need.nest"}

type needTest struct {
	node   *program.Node
	test   *program.Expr
	sensor string
}

func newHopeless(r *Record) *hopeless {
	return &hopeless{record: r, rises: map[string]bool{}, calls: map[string]*program.Node{}, sounds: map[string]bool{}}
}

// see takes in the program with one set of params.
func (h *hopeless) see(p *program.Program) {
	reach := prove.Reachable(p)
	hostActs := slices.ContainsFunc(p.Nodes, func(n *program.Node) bool { return n.Kind == program.Broken })
	for _, call := range reach.Actions {
		needs, own := NeedsLoweredBy(call.Action)
		hostActs = hostActs || !own
		for _, need := range needs {
			h.rises["need."+need] = h.rises["need."+need] || call.Name != "incubate" // which takes a nest
		}
	}
	for _, n := range p.MainNodes() {
		if !hostActs && !n.Source.BuiltIn {
			h.seeNeeds(n, reach)
		}
		if n.Kind == program.Act && reach.Ticks(n) && (n.Action.Name == "sing" || n.Action.Name == "alarm") {
			h.seeCall(p, n)
		}
	}
}

func (h *hopeless) seeNeeds(n *program.Node, reach *prove.Reach) {
	for test := range n.Cond.All() {
		if !test.Op.IsComparison() {
			continue
		}
		for e := range test.All() {
			isNeed := e.Op == program.OpRead && slices.Contains(loweredSensors, e.Sensor.Name)
			matters := isNeed && slices.ContainsFunc(reach.Readings, func(read prove.Reading) bool { return read.Expr == e })
			if matters && (readings{e.Sensor.Name: 0}).ruleOut(test) {
				h.waits = append(h.waits, needTest{n, test, e.Sensor.Name})
			}
		}
	}
}

func (h *hopeless) seeCall(p *program.Program, n *program.Node) {
	name := callOf(n)
	i := slices.IndexFunc(h.record.Vocalizations, func(v Vocalization) bool { return v.CallID == name.Value.Text })
	if i < 0 || name.Op != program.OpConst || h.sounds[name.Value.Text] {
		return
	}
	call := &h.record.Vocalizations[i]
	h.calls[call.CallID] = n
	h.sounds[call.CallID] = n.Action.Name == "alarm" || call.windows == 0 && len(call.SeasonMonths) == 0 || h.maySing(p, n, call)
}

// maySing tries each month and height of the sun that the call allows.
func (h *hopeless) maySing(p *program.Program, n *program.Node, call *Vocalization) bool {
	const stepDeg = 0.5
	for month := time.January; month <= time.December; month++ {
		if h.record.haltedThroughout(month) {
			continue
		}
		for sunDeg := -90.0; sunDeg <= 90; sunDeg += stepDeg {
			for _, rising := range [...]bool{true, false} {
				if !call.IsSung(month, WindowsAt(sunDeg, rising)) {
					continue
				}
				sky := readings{"month": float64(month), "sun_elevation_deg": sunDeg, "is_day": truth(sunDeg > CivilTwilightDeg), "sun_rising": truth(rising)}
				if !sky.keepFrom(p, n) {
					return true
				}
			}
		}
	}
	return false
}

// haltedThroughout reports whether every animal is dormant or absent for a whole month, wherever it lives.
func (r *Record) haltedThroughout(month time.Month) bool {
	halting := r.PhasesNamed(Absent)
	if r.Triggers == nil {
		halting |= r.PhasesNamed(Dormancy)
	}
	const lastRank = 0.999999
	for day := Day(month)*100 + 1; day.IsValid(); day++ {
		if r.PhasesOn(day, "", lastRank)&halting == 0 {
			return false
		}
	}
	return true
}

func (h *hopeless) warn(report *document.Report) {
	for _, wait := range h.waits {
		if !h.rises[wait.sensor] {
			report.Warn(wait.node.Pos, "ConditionNeverHolds", "%.160s never holds: %s does not rise, since the program does nothing that lowers it", wait.test, wait.sensor).
				Hint("add an action that lowers it, or remove the test")
		}
	}
	for i, call := range h.record.Vocalizations {
		if n := h.calls[call.CallID]; n != nil && !h.sounds[call.CallID] {
			report.Warn(h.record.Root.At("vocalizations", i).Pos, "CallNeverSounds",
				"the call %.60q never sounds: the sing at %s:%d is not reached in its season_months and time_windows", call.CallID, n.Pos.FileName(), n.Pos.Line).
				Hint("make those overlap with the months and hours in which the program sings")
		}
	}
}
