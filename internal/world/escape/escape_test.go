package escape_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/instinct/instinct/internal/world/escape"
	"github.com/instinct/instinct/internal/world/spatial"
)

func at(x, y float64) spatial.Point { return spatial.Point{X: x, Y: y} }

// room is open between two corners.
func room(low, high spatial.Point) func(from, to spatial.Point) bool {
	return func(_, to spatial.Point) bool { return to.X > low.X && to.X < high.X && to.Y > low.Y && to.Y < high.Y }
}

// flee plays a flight at 1 m a tick until it stands. It returns how far it then is from the nearest threat.
func flee(t *testing.T, f escape.Flight) (clearM float64) {
	t.Helper()
	goal, runs := f.Choose(f.From)
	for ticks := 0; runs; ticks++ {
		if ticks > 200 || !f.Open(f.From, goal) {
			t.Fatalf("after %d ticks it runs from %v to %v, with threats at %v", ticks, f.From, goal, f.Threats)
		}
		f.From = f.From.Toward(goal, 1)
		goal, runs = f.Choose(goal)
	}
	clearM = math.Inf(1)
	for _, threat := range f.Threats {
		clearM = min(clearM, threat.Distance(f.From))
	}
	return clearM
}

func TestItUsesTheRoomThatThereIs(t *testing.T) {
	const far = 1000
	field := room(at(-far, -far), at(far, far))
	for name, c := range map[string]struct {
		open    func(from, to spatial.Point) bool
		threats []spatial.Point
		leastM  float64
	}{
		"one threat":            {field, []spatial.Point{at(1, 0)}, 29},
		"a threat on top of it": {field, []spatial.Point{at(0, 0)}, 29},
		"between two":           {field, []spatial.Point{at(6, 0), at(-6, 0)}, 29},
		"a wall behind":         {room(at(-1, -far), at(far, far)), []spatial.Point{at(2, 0)}, 29},
		"a corner":              {room(at(-1, -1), at(far, far)), []spatial.Point{at(2, 2)}, 29},
		"a dead end":            {room(at(-1, -2), at(far, 2)), []spatial.Point{at(1, 0)}, 29},
		"a pen":                 {room(at(-10, -10), at(10, 10)), []spatial.Point{at(1, 1)}, 14},
	} {
		if clearM := flee(t, escape.Flight{Threats: c.threats, SafeM: 30, Open: c.open}); clearM < c.leastM {
			t.Errorf("%s: it stands %.1f m from a threat", name, clearM)
		}
	}
}

func TestItStandsWhenSafeOrShutIn(t *testing.T) {
	shut := func(_, _ spatial.Point) bool { return false }
	for name, f := range map[string]escape.Flight{
		"no threat": {SafeM: 30, Open: room(at(-99, -99), at(99, 99))},
		"safe":      {Threats: []spatial.Point{at(31, 0)}, SafeM: 30, Open: room(at(-99, -99), at(99, 99))},
		"shut in":   {Threats: []spatial.Point{at(1, 0)}, SafeM: 30, Open: shut},
	} {
		if goal, runs := f.Choose(f.From); runs || goal != f.From {
			t.Errorf("%s: it runs to %v", name, goal)
		}
	}
}

func TestEveryFlightFromStandingThreatsEnds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		half := at(1+30*r.Float64(), 1+30*r.Float64())
		inside := func() spatial.Point { return at((2*r.Float64()-1)*half.X, (2*r.Float64()-1)*half.Y) }
		f := escape.Flight{From: inside(), SafeM: 5 + 40*r.Float64(), Open: room(half.Scale(-1), half)}
		for range 1 + r.IntN(4) {
			f.Threats = append(f.Threats, inside())
		}
		flee(t, f)
	}
}

func TestChoosingAllocatesNothing(t *testing.T) {
	f := escape.Flight{Threats: []spatial.Point{at(1, 1)}, SafeM: 30, Open: room(at(-5, -5), at(5, 5))}
	if n := testing.AllocsPerRun(5, func() { f.Choose(f.From) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
