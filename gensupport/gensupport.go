// Package gensupport is what the Go files that instinct gen writes are built on. It is
// not meant for code written by hand.
//
// A generated file compiles against every later release. If a release lays a brain out in
// another way, the file's signatures fit no program, and the interpreter runs until the
// file is generated again.
package gensupport

import (
	"time"
	"unsafe"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/engine"
)

// Code is the generated code of one program, for agents of type A. P is the struct of its params.
type Code[A, P any] struct {
	// ID is the program's id.
	ID string
	// Signature describes the program that Tick was generated from, with its params as constants.
	Signature string
	Tick      func(*Brain[A], A, time.Duration, *P) instinct.Status
	// TunedSignature describes the same program with any values for its params. TunedTick
	// reads those from what Params returns. All three are left out if no param can change.
	TunedSignature string
	TunedTick      func(*Brain[A], A, time.Duration, *P) instinct.Status
	Params         func(*instinct.Program[A]) *P
}

// Key stands for one generated file. It is apart from the Code, so that no variable of the
// file refers to the host's methods, which could make a cycle of initialisation.
type Key[A, P any] struct{ _ byte }

// Use has the programs that v compiles from now on run the code, if it fits them.
func Use[A, P any](v *instinct.Vocabulary[A], key *Key[A, P], code Code[A, P]) {
	// The functions are the same to the machine as the engine's. A wrapper would add a call to every tick.
	(*engine.Vocabulary[A])(v).AddGenerated(&engine.Generated[A]{
		ID: code.ID, Signature: code.Signature, TunedSignature: code.TunedSignature, Owner: unsafe.Pointer(key),
		Tick:      *(*engine.TickFunc[A])(unsafe.Pointer(&code.Tick)),
		TunedTick: *(*engine.TickFunc[A])(unsafe.Pointer(&code.TunedTick)),
		Params:    func(c *engine.Code[A]) unsafe.Pointer { return unsafe.Pointer(code.Params((*instinct.Program[A])(c))) },
	})
}

// Runs reports whether the brain's next tick will run this file's code: TunedTick if there are params, and else Tick.
func (k *Key[A, P]) Runs(b *Brain[A]) (params *P, runs bool) {
	p, runs := (*engine.Exposed[A])(b).Runs(unsafe.Pointer(k))
	return (*P)(p), runs
}
