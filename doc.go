// Package instinct runs behaviour trees and state machines, written as JSON or
// YAML, for very many agents of your own type.
//
// A host says what its programs can sense and do in a [Vocabulary], reads the
// designers' files with [Load], compiles a [Program], and gives each agent a
// [Brain] to tick:
//
//	v := instinct.NewVocabulary[*Guard]("guard")
//	v.Number("self.hp", func(g *Guard) float64 { return g.HP })
//	v.Action("chase", instinct.Action[*Guard]{Kind: instinct.Finite, Tick: (*Guard).Chase})
//
//	pack, err := instinct.Load(os.DirFS("ai"))
//	program, err := v.Compile(pack, "guard")
//	brain := program.NewBrain(seed)
//	status := brain.Tick(guard, now)
//
// A tick allocates nothing, takes no lock and reads no clock. The same seed and
// the same inputs give the same run.
//
// # Goroutines
//
// Build a Vocabulary on one goroutine. After that it, and every Pack, Program
// and Condition, can be used from any number at once. A Brain belongs to one
// goroutine at a time; different brains can be ticked in parallel as far as
// the host's own sensors and actions allow.
package instinct
