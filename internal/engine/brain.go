package engine

import (
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// Brain is one agent's running state. With a pointer for A it is 64 bytes,
// and a program of plain selectors and sequences needs no more.
type Brain[A any] struct {
	start  *start[A] // holding it, and not the Code, saves a load in each tick
	first  runBits   // of the first 64 nodes that have a bit
	extra  *extraState
	now    time.Duration
	random uint64
	agent  A     // during an action, for its computed arguments
	last   int32 // the node index of the action ticked last, or none
	// interrupted tells a tick that the host has stopped or switched the brain
	// from inside it.
	interrupted bool
	steady      bool // see Steady
}

// runBits holds two bits for each of 64 nodes. What is live but not seen when
// a tick ends has lost its place, and is halted.
type runBits struct {
	live uint64 // running
	seen uint64 // has given running in this tick
}

// extraState is the state that only some programs and agents need.
type extraState struct {
	cells      []int64
	*rareState // noRare, until there is something to write
}

// noRare is shared, and never written.
var noRare = &rareState{}

// rareState is the state that few need: for a very large program, a blackboard, routines or a trace.
type rareState struct {
	bits     []runBits // after the first
	board    []entry
	trace    func(Event) // calls the hooks
	tracer   *tracer
	readings []Reading
	parts    *partTicks // nil until a part of a routine is ticked
}

// NewBrain returns the state of an agent that has not been ticked yet.
func (c *Code[A]) NewBrain(seed uint64) *Brain[A] {
	b := &Brain[A]{random: scramble(seed)}
	b.adopt(c)
	return b
}

// adopt starts afresh on c. The blackboard, trace and random stream stay.
func (b *Brain[A]) adopt(c *Code[A]) {
	b.startOn(c)
	b.first, b.last, b.steady = runBits{}, none, false
	if b.extra != nil || c.layout.CellCount > 0 || len(c.layout.ActionBits) > 1 {
		b.ensureExtra().cells = make([]int64, c.layout.CellCount)
		if len(c.layout.ActionBits) > 1 || len(b.extra.bits) > 0 {
			b.ensureRare().bits = make([]runBits, len(c.layout.ActionBits)-1)
		}
	}
	for _, key := range c.keys {
		b.entry(key)
	}
}

func (b *Brain[A]) ensureExtra() *extraState {
	if b.extra == nil {
		b.extra = &extraState{rareState: noRare}
	}
	return b.extra
}

func (b *Brain[A]) ensureRare() *rareState {
	if b.ensureExtra().rareState == noRare {
		b.extra.rareState = &rareState{}
	}
	return b.extra.rareState
}

func (b *Brain[A]) bits(word int) *runBits {
	if word == 0 {
		return &b.first
	}
	return &b.extra.bits[word-1]
}

// Code is the program that the brain runs.
func (b *Brain[A]) Code() *Code[A] { return b.start.code }

// Program is what that was compiled from.
func (b *Brain[A]) Program() *program.Program { return b.Code().layout.Program }

// Now is the time of the current tick, or of the main tree's last.
func (b *Brain[A]) Now() time.Duration { return b.now }

// Random draws from [0, 1). The stream is SplitMix64, whose state is a single
// word: half of what math/rand/v2's smallest takes in every agent.
func (b *Brain[A]) Random() float64 {
	b.random += 0x9e3779b97f4a7c15
	return float64(scramble(b.random)>>11) / (1 << 53)
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
