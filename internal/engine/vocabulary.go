package engine

import (
	"github.com/instinct/instinct/internal/lang/program"
)

// Vocabulary is a catalogue together with the host's code for it.
type Vocabulary[A any] struct {
	catalog  *program.Catalog
	bindings Bindings[A]
}

// NewVocabulary returns one with no sensors or actions.
func NewVocabulary[A any](name string) *Vocabulary[A] {
	return &Vocabulary[A]{catalog: program.NewCatalog(name)}
}

// Catalog is the vocabulary's names and types.
func (v *Vocabulary[A]) Catalog() *program.Catalog { return v.catalog }

// AddSensor adds a sensor, or says why it cannot.
func (v *Vocabulary[A]) AddSensor(s *program.Sensor, code Sensor[A]) error {
	err := v.catalog.AddSensor(s)
	if err == nil {
		v.bindings.Sensors = append(v.bindings.Sensors, code)
	}
	return err
}

// AddAction adds an action, or says why it cannot.
func (v *Vocabulary[A]) AddAction(a *program.Action, code Action[A]) error {
	err := v.catalog.AddAction(a)
	if err == nil {
		v.bindings.Actions = append(v.bindings.Actions, code)
	}
	return err
}

// SetLoop lets programs use the node "for". The action has one argument, of that name.
func (v *Vocabulary[A]) SetLoop(a *program.Action, code Loop[A]) {
	v.catalog.SetLoop(a)
	v.bindings.Loop = code
}

// OnState adds a function to call when a machine enters a state.
func (v *Vocabulary[A]) OnState(tell func(A, string)) {
	if earlier := v.bindings.OnState; earlier != nil {
		v.bindings.OnState = func(a A, state string) { earlier(a, state); tell(a, state) }
		return
	}
	v.bindings.OnState = tell
}

// Bindings is the host's code as it stands now.
func (v *Vocabulary[A]) Bindings() Bindings[A] { return v.bindings }
