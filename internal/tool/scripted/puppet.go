package scripted

import (
	"math"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
)

// puppet is an agent whose sensors and actions say what the script says.
type puppet struct {
	facts                map[factKey]program.Value
	results              map[string]engine.Status
	ran, started, halted []string // in the current tick
}

func newPuppet() *puppet {
	return &puppet{facts: map[factKey]program.Value{}, results: map[string]engine.Status{}}
}

// factKey names a sensor, alone or with one argument.
type factKey struct {
	sensor string
	arg    program.Value
}

func (p *puppet) read(s *program.Sensor, arg program.Value) program.Value {
	if value, set := p.facts[factKey{s.Name, arg}]; set {
		return value
	}
	value, set := p.facts[factKey{sensor: s.Name}]
	if !set && s.Distance {
		value.Number = math.Inf(1)
	}
	return value
}

// bind gives every sensor and action of a catalogue its scripted stand-in.
func bind(catalog *program.Catalog) engine.Bindings[*puppet] {
	var b engine.Bindings[*puppet]
	for _, s := range catalog.Sensors {
		b.Sensors = append(b.Sensors, bindSensor(s))
	}
	for _, a := range catalog.Actions {
		b.Actions = append(b.Actions, engine.Action[*puppet]{
			Tick: func(p *puppet, call engine.Call) engine.Status { return p.act(a, call.Started()) },
			Halt: func(p *puppet, _ engine.Call) { p.halted = append(p.halted, a.Name) },
		})
	}
	// A loop has one subject, whom the facts describe.
	b.Loop = engine.Loop[*puppet]{
		Enter: func(p *puppet, _ engine.Call) bool { return p.hasSubject() },
		Leave: func(*puppet, engine.Call) {},
		Next:  func(*puppet, engine.Call) bool { return false },
	}
	return b
}

func (p *puppet) hasSubject() bool {
	result, set := p.results[string(program.For)]
	return !set || result != engine.Failure
}

func bindSensor(s *program.Sensor) engine.Sensor[*puppet] {
	switch s.Arg {
	case program.Number:
		return engine.Sensor[*puppet]{
			NumberAt: func(p *puppet, x float64) float64 { return p.read(s, program.ValueOfGo(x)).Number },
			BoolAt:   func(p *puppet, x float64) bool { return p.read(s, program.ValueOfGo(x)).Bool },
		}
	case program.Text:
		return engine.Sensor[*puppet]{
			NumberOf: func(p *puppet, x string) float64 { return p.read(s, program.ValueOfGo(x)).Number },
			BoolOf:   func(p *puppet, x string) bool { return p.read(s, program.ValueOfGo(x)).Bool },
		}
	case program.None, program.Bool: // no sensor takes a boolean
	}
	return engine.Sensor[*puppet]{
		Number: func(p *puppet) float64 { return p.read(s, program.Value{}).Number },
		Bool:   func(p *puppet) bool { return p.read(s, program.Value{}).Bool },
		Text:   func(p *puppet) string { return p.read(s, program.Value{}).Text },
	}
}

func (p *puppet) act(a *program.Action, started bool) engine.Status {
	p.ran = append(p.ran, a.Name)
	if started {
		p.started = append(p.started, a.Name)
	}
	switch result, set := p.results[a.Name]; {
	case set:
		return result
	case a.Kind == program.Durative:
		return engine.Running
	}
	return engine.Success
}
