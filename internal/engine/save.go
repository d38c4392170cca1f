package engine

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
)

// Archive describes the programs of some saved brains, each once. It holds what
// is needed to fit their state to programs that have changed since.
type Archive struct {
	Programs []manifest `cbor:"1,keyasint"`

	places map[*layout]int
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
}

// Snapshot is a brain as plain data.
type Snapshot struct {
	Program int            `cbor:"1,keyasint,omitempty"` // its place in the archive
	Random  uint64         `cbor:"2,keyasint"`
	Now     time.Duration  `cbor:"3,keyasint,omitempty"`
	Last    string         `cbor:"4,keyasint,omitempty"` // the key of the action ticked last
	Nodes   []savedNode    `cbor:"5,keyasint,omitempty"` // those that hold anything
	Board   map[string]any `cbor:"6,keyasint,omitempty"`
}

type savedNode struct {
	_       struct{} `cbor:",toarray"`
	Place   int
	Running bool
	Cell    int64
	Mark    int64
}

func (ar *Archive) place(l *layout) int {
	if place, known := ar.places[l]; known {
		return place
	}
	ids := l.identities()
	m := manifest{Digest: ids.digest, Nodes: ids.of, Actions: map[int]savedAction{}}
	for i, s := range ids.slots {
		if call := s.node.Action; call != nil {
			action := savedAction{call.Name, s.node.Key, map[string]any{}}
			for j, e := range call.Given {
				if e == nil {
					continue
				}
				e = fold(e)
				if e.Op == program.OpConst {
					action.Args[call.Args[j].Name] = e.Value.Go()
				}
			}
			m.Actions[i] = action
		}
	}
	if ar.places == nil {
		ar.places = map[*layout]int{}
	}
	ar.places[l], ar.Programs = len(ar.Programs), append(ar.Programs, m)
	return ar.places[l]
}

// Save returns the brain's state, and notes its program in the archive.
func (b *Brain[A]) Save(ar *Archive) Snapshot {
	s := Snapshot{Program: ar.place(b.Code().layout), Random: b.random, Now: b.now}
	if b.last != none {
		s.Last = b.Code().program.Nodes[b.last].Key
	}
	for i, state := range b.nodeStates() {
		if state != (nodeState{}) {
			s.Nodes = append(s.Nodes, savedNode{Place: i, Running: state.Running, Cell: state.Cell, Mark: state.Mark})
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
		return n.Place < 0 || n.Place >= len(ar.Programs[s.Program].Nodes) || n.Mark < unmarked || n.Mark > chosen
	})
}

// Restore halts what the brain is doing, and gives it a saved state that Fits,
// with shift added to every time. If the program has changed, the rule is that
// of Switch.
func (b *Brain[A]) Restore(a A, ar *Archive, s *Snapshot, shift time.Duration) {
	b.Stop(a)
	code, old := b.Code(), &ar.Programs[s.Program]
	if b.more != nil && b.more.board != nil {
		b.more.board = nil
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
		state, place := nodeState{n.Running, n.Cell, n.Mark}, places[n.Place]
		if action, isAction := old.Actions[n.Place]; isAction && n.Running && (place == none || fresh.of[place].Call != old.Nodes[n.Place].Call) {
			state.Running, replaced = false, append(replaced, action)
		}
		if place == none {
			continue
		}
		if state.Cell != 0 && fresh.slots[place].node.Kind != program.Repeat { // every other cell holds a time
			state.Cell = toCell(fromCell(state.Cell) + shift)
		}
		b.setNodeState(fresh.slots[place], state)
	}
	for _, action := range replaced {
		if n := action.node(code.program.Catalog); n != nil {
			b.tellHalted(a, code.newCallSite(n))
		}
	}
}

// actionAt returns the index of the action node with a key, or none.
func (l *layout) actionAt(key string) int32 {
	return int32(slices.IndexFunc(l.program.Nodes, func(n *program.Node) bool { return n.Action != nil && n.Key == key }))
}

// node stands in for the one that is gone. It is nil if the action is gone too.
func (s savedAction) node(catalog *program.Catalog) *program.Node {
	action := catalog.Action(s.Name)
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
