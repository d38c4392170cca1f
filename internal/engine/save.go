package engine

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// Archive describes the programs of some saved brains, each once. It holds what
// is needed to fit their state to programs that have changed since.
type Archive struct {
	Programs []manifest `cbor:"1,keyasint"`

	places map[*identities]int // of the programs that have been noted
}

type manifest struct {
	Digest  uint64              `cbor:"1,keyasint"`
	Nodes   []identity          `cbor:"2,keyasint"`
	Actions map[int]savedAction `cbor:"3,keyasint,omitempty"` // by place in Nodes
}

// savedAction is enough to halt an action whose node is gone.
type savedAction struct {
	Name string         `cbor:"1,keyasint"`
	Key  string         `cbor:"2,keyasint"`
	Args map[string]any `cbor:"3,keyasint,omitempty"` // the constant ones
	// Hideable tells the vocabulary's own action from a host's of the same name.
	Hideable bool `cbor:"4,keyasint,omitempty"`
}

// Snapshot is a brain as plain data.
type Snapshot struct {
	Program int                   `cbor:"1,keyasint,omitempty"` // its place in the archive
	Random  uint64                `cbor:"2,keyasint"`
	Now     time.Duration         `cbor:"3,keyasint,omitempty"`
	Last    string                `cbor:"4,keyasint,omitempty"` // the key of the action ticked last
	Nodes   []savedNode           `cbor:"5,keyasint,omitempty"` // those that hold anything
	Board   map[string]any        `cbor:"6,keyasint,omitempty"`
	Spans   map[int]time.Duration `cbor:"7,keyasint,omitempty"` // the times that were drawn or worked out, by Place
}

// savedNode is stored as an array, so it cannot gain a field. More about a node
// has to go in a new field of Snapshot.
type savedNode struct {
	_       struct{} `cbor:",toarray"`
	Place   int      // in the Nodes of its program
	Running bool
	Cell    int64 // a count, a moment or a drawn child; no node has two of those
	Mark    stepgraph.Mark
}

func newSavedNode(place int, n *program.Node, state nodeState) savedNode {
	saved := savedNode{Place: place, Running: state.running, Mark: state.mark}
	for _, cell := range n.Cells() {
		switch cell {
		case program.CountCell, program.TimeCell, program.DrawCell:
			saved.Cell = state.cells[cell]
		case program.SpanCell: // it goes in Snapshot.Spans
		case program.StateCell: // the state that it names is saved as running
		}
	}
	return saved
}

// state is what was saved, as the state of n on a clock that is ahead by shift.
func (saved savedNode) state(n *program.Node, shift time.Duration) nodeState {
	state := nodeState{running: saved.Running, mark: saved.Mark}
	for _, cell := range n.Cells() {
		switch cell {
		case program.CountCell, program.DrawCell:
			state.cells[cell] = saved.Cell
		case program.TimeCell:
			state.cells[cell] = int64(moment(saved.Cell).shifted(shift))
		case program.SpanCell, program.StateCell:
		}
	}
	return state
}

// place notes a program in the archive, unless it is there, and returns its place.
func (ar *Archive) place(ids *identities) int {
	if place, known := ar.places[ids]; known {
		return place
	}
	m := manifest{Digest: ids.digest, Nodes: ids.of, Actions: map[int]savedAction{}}
	for i, s := range ids.slots {
		if s.Node.Kind == program.Act {
			m.Actions[i] = newSavedAction(s.Node.Key, ids.program.CallOf(s.Node))
		}
	}
	if ar.places == nil {
		ar.places = map[*identities]int{}
	}
	ar.places[ids] = len(ar.Programs)
	ar.Programs = append(ar.Programs, m)
	return ar.places[ids]
}

func newSavedAction(key string, call *program.Call) savedAction {
	action := savedAction{Name: call.Name, Key: key, Args: map[string]any{}, Hideable: call.Hideable}
	for i, given := range call.Given {
		if given == nil {
			continue
		}
		if e := given.Folded(); e.Op == program.OpConst {
			action.Args[call.Args[i].Name] = e.Value.Go()
		}
	}
	return action
}

// Save returns the brain's state, and notes its program in the archive.
func (b *Brain[A]) Save(ar *Archive) Snapshot {
	ids := b.Code().identities()
	s := Snapshot{Program: ar.place(ids), Random: b.random, Now: b.now}
	if b.last != none {
		s.Last = b.Code().layout.Program.Nodes[b.last].Key
	}
	for i, state := range b.nodeStates() {
		if state != (nodeState{}) {
			s.Nodes = append(s.Nodes, newSavedNode(i, ids.slots[i].Node, state))
		}
		if span := moment(state.cells[program.SpanCell]); span != never {
			if s.Spans == nil {
				s.Spans = map[int]time.Duration{}
			}
			s.Spans[i] = span.time()
		}
	}
	for key, value := range b.Board() {
		if s.Board == nil {
			s.Board = map[string]any{}
		}
		s.Board[key] = value.Go()
	}
	return s
}

// Fits reports whether the snapshot can have been made with this archive.
func (ar *Archive) Fits(s *Snapshot) bool {
	return s.Program >= 0 && s.Program < len(ar.Programs) && !slices.ContainsFunc(s.Nodes, func(n savedNode) bool {
		return n.Place < 0 || n.Place >= len(ar.Programs[s.Program].Nodes) || n.Mark > stepgraph.Chosen
	})
}

// Restore halts what the brain is doing, and gives it a saved state that Fits,
// with shift added to every time. If the program has changed, the rule is that
// of Switch.
func (b *Brain[A]) Restore(a A, ar *Archive, s *Snapshot, shift time.Duration) {
	b.Stop(a)
	b.haltRange(a, b.Code().layout.MainWords*64, len(b.Code().layout.Owners), false)
	code, old := b.Code(), &ar.Programs[s.Program]
	if b.extra != nil && b.extra.board != nil {
		b.extra.board = nil
	}
	b.adopt(code)
	b.random, b.now = s.Random, s.Now+shift
	for key, value := range s.Board {
		b.Set(key, program.ValueOfGo(value))
	}
	b.last = code.actionAt(s.Last)
	fresh, places := code.identities(), code.movesFrom(old.Nodes, old.Digest)
	var replaced []savedAction
	for _, n := range s.Nodes {
		place := places[n.Place]
		action, isAction := old.Actions[n.Place]
		if n.Running && (place == none || fresh.of[place].Call != old.Nodes[n.Place].Call) {
			n.Running = false
			if isAction {
				replaced = append(replaced, action)
			}
		}
		if place != none {
			slot := fresh.slots[place]
			state := n.state(slot.Node, shift)
			if span, drawn := s.Spans[n.Place]; drawn {
				state.cells[program.SpanCell] = int64(momentOf(span))
			}
			b.setNodeState(slot, state)
		}
	}
	for _, action := range replaced {
		if n := action.node(code.layout.Program.Catalog); n != nil {
			b.tellHalted(a, code.newCallSite(n))
		}
	}
}

// actionAt returns the index of the action node with a key, or none.
func (c *Code[A]) actionAt(key string) int32 {
	return int32(slices.IndexFunc(c.layout.Program.MainNodes(), func(n *program.Node) bool { return n.Kind == program.Act && n.Key == key }))
}

// node stands in for the one that is gone. It is nil if the action is gone too.
func (s savedAction) node(catalog *program.Catalog) *program.Node {
	action := catalog.Action(s.Name)
	if s.Hideable {
		action = catalog.OwnAction(s.Name)
	}
	if action == nil {
		return nil
	}
	call := &program.Call{Action: action, Given: make([]*program.Expr, len(action.Args)), Computed: make([]bool, len(action.Args))}
	for i, arg := range action.Args {
		if value := program.ValueOfGo(s.Args[arg.Name]); value.Type == arg.Default.Type {
			call.Given[i] = &program.Expr{Op: program.OpConst, Type: value.Type, Value: value}
		}
	}
	return &program.Node{Kind: program.Act, Key: s.Key, Action: call}
}
