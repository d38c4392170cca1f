package engine

import (
	"iter"
	"unique"

	"github.com/instinct/instinct/internal/lang/program"
)

// entry is one key of a blackboard. Boards hold a handful, so a scan that
// compares interned keys beats a map, and needs no remapping on a reload.
type entry struct {
	key   unique.Handle[string]
	value program.Value // of type None while unset
}

// entry finds the key's place, and makes one if there is none.
func (b *Brain[A]) entry(key unique.Handle[string]) *entry {
	m := b.ensureRare()
	for i := range m.board {
		if m.board[i].key == key {
			return &m.board[i]
		}
	}
	m.board = append(m.board, entry{key: key})
	return &m.board[len(m.board)-1]
}

var unset program.Value

func (b *Brain[A]) recall(key unique.Handle[string]) *program.Value {
	for i := 0; b.extra != nil && i < len(b.extra.board); i++ {
		if b.extra.board[i].key == key {
			return &b.extra.board[i].value
		}
	}
	return &unset
}

func (b *Brain[A]) store(a A, in *instr[A]) {
	value := unset
	if in.value != nil {
		value = in.value(b, a)
	}
	b.entry(in.key).value = value
	b.emit(Event{Kind: Stored, Node: in.node, Value: value})
}

// Get reads the blackboard. An unset key gives a value of type None.
func (b *Brain[A]) Get(key string) program.Value {
	for held, value := range b.Board() {
		if held == key {
			return value
		}
	}
	return unset
}

// Set writes the blackboard. A value of type None unsets the key.
func (b *Brain[A]) Set(key string, value program.Value) {
	b.entry(unique.Make(key)).value = value
}

// Board yields the keys that are set.
func (b *Brain[A]) Board() iter.Seq2[string, program.Value] {
	return func(yield func(string, program.Value) bool) {
		for i := 0; b.extra != nil && i < len(b.extra.board); i++ {
			if e := b.extra.board[i]; e.value.Type != program.None && !yield(e.key.Value(), e.value) {
				return
			}
		}
	}
}
