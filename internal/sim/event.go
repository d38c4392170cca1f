package sim

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// Event is something that an agent did or that happened to it.
type Event struct {
	Time   time.Duration
	Agent  string
	Name   string
	Fields []Field
}

// Field is a named value of an event.
type Field struct {
	Key    string
	kind   fieldKind
	text   string
	number float64
	at     XY
	list   []any
}

type fieldKind uint8

const (
	nullField fieldKind = iota
	boolField
	numberField
	textField
	placeField
	listField
)

// Null returns a field with no value.
func Null(key string) Field { return Field{Key: key} }

// Text returns a text field.
func Text(key, value string) Field { return Field{Key: key, kind: textField, text: value} }

// Number returns a number field. One that is not finite is null, as JSON has no way to write it.
func Number(key string, value float64) Field {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return Null(key)
	}
	return Field{Key: key, kind: numberField, number: value}
}

// Bool returns a boolean field.
func Bool(key string, value bool) Field {
	f := Field{Key: key, kind: boolField}
	if value {
		f.number = 1
	}
	return f
}

// Place returns a field that is written [x, y], to the millimetre.
func Place(key string, at spatial.Point) Field {
	return Field{Key: key, kind: placeField, at: Rounded(at)}
}

// List returns a field whose items are as encoding/json would read them.
func List(key string, items []any) Field { return Field{Key: key, kind: listField, list: items} }

// Rounded returns a place to the millimetre, for output.
func Rounded(at spatial.Point) XY {
	// Adding zero turns -0 into 0.
	return XY{math.Round(at.X*1000)/1000 + 0, math.Round(at.Y*1000)/1000 + 0}
}

// Value returns the field's value as encoding/json would read it from the log.
func (f Field) Value() any {
	switch f.kind {
	case boolField:
		return f.number != 0
	case numberField:
		return f.number
	case textField:
		return f.text
	case placeField:
		return []any{f.at[0], f.at[1]}
	case listField:
		return f.list
	default:
		return nil
	}
}

// Log hands events to its observers. It is for one goroutine: a world queues events while its
// workers run, and writes them afterwards in the order of its agents.
type Log struct {
	observers []func(*Event)
	event     Event
}

// Observe has a function called for each event from now on. The event and its Fields are reused, so
// an observer copies what it keeps.
func (l *Log) Observe(observer func(*Event)) { l.observers = append(l.observers, observer) }

// On reports whether anyone listens. If not, a world can skip the work of gathering events.
func (l *Log) On() bool { return len(l.observers) > 0 }

// Write logs an event at the time of the current tick. It allocates nothing.
func (l *Log) Write(agent, name string, fields ...Field) {
	if l.On() {
		l.publish(agent, name, fields)
	}
}

func (l *Log) publish(agent, name string, fields []Field) {
	l.event.Agent, l.event.Name = agent, name
	l.event.Fields = append(l.event.Fields[:0], fields...)
	for _, observe := range l.observers {
		observe(&l.event)
	}
}

// Spawn logs that an agent has appeared.
func (l *Log) Spawn(agent, kind string, at spatial.Point) {
	l.Write(agent, "spawn", Text("kind", kind), Place("at", at))
}
