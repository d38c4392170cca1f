package gen

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// This file says where generated code finds each part of a brain. Go reaches into the
// interpreter's. The other languages have a field for each word and cell.

func cellName(cell int) string { return "cell" + strconv.Itoa(cell) }

// mainBits is how many bits the main tree has.
func (u *Unit) mainBits() int { return u.Layout.Slots[u.Program.Root.Index].BitsEnd }

func (u *Unit) marksPerWord() int { return u.Language.wordBits / 2 }

// listState names the fields of a brain, the widest first, so that there is no padding between them.
func (u *Unit) listState() {
	add := func(name string, t Type, doc string) {
		u.State = append(u.State, Variable{Name: u.Language.member(name), Type: t, Doc: sentence(doc)})
	}
	cells, marks := 0, 0
	for _, n := range u.Program.MainNodes() {
		slot := &u.Layout.Slots[n.Index]
		marks = max(marks, slot.Mark+1)
		for _, cell := range n.Cells() {
			if slot.Cells[cell] == cells { // the states of a machine share theirs
				holds := [program.CellTypes]string{"The count", "The start time", "The length of time", "The last draw", "The state"}[cell]
				add(cellName(cells), Cell, holds+" of "+n.Key)
				cells++
			}
		}
	}
	for word := range u.words(0, u.mainBits()) {
		add("live"+strconv.Itoa(word), Word, "A bit for each node that is running")
	}
	for word := 0; word*u.marksPerWord() < marks; word++ {
		add("marks"+strconv.Itoa(word), Word, "Two bits for each child whose parent notes how it did")
	}
}

// words yields each word that the bits from first up to end lie in, with their mask.
func (u *Unit) words(first, end int) iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		width := u.Language.wordBits
		for word := first / width; first < end && word*width < end; word++ {
			below := func(bit int) uint64 { return 1<<min(max(bit-word*width, 0), width) - 1 }
			if !yield(word, below(end)&^below(first)) {
				return
			}
		}
	}
}

func (f *function) field(name string) expression {
	f.parameter("brain")
	return plain(f.lang.field, f.lang.member(name))
}

// fromBrain declares a local that Go fetches from the brain as the tick begins.
func (f *function) fromBrain(name, call string, args ...any) string {
	f.locals[name] = name + " := brain." + fmt.Sprintf(call, args...)
	return name
}

func (f *function) mask(bits uint64) expression { return plain(f.lang.mask, bits) }

func (f *function) live(word int) expression {
	name := "live" + strconv.Itoa(word)
	if f.lang.behindBrain {
		return plain("*%s", f.fromBrain(name, "Live(%d)", word))
	}
	return f.field(name)
}

// seen holds the bits of the nodes that have given running in this tick. It need not outlast the tick.
func (f *function) seen(word int) string { return f.local("seen", "seen"+strconv.Itoa(word)) }

// bit gives the word and the mask of one bit.
func (f *function) bit(bit int) (int, expression) {
	return bit / f.lang.wordBits, f.mask(1 << (bit % f.lang.wordBits))
}

func (f *function) anyOf(word, mask expression) expression {
	return not(f.equal(join("&", word, mask), plain("0")))
}

func (f *function) isRunning(s *stepgraph.Step) expression {
	word, mask := f.bit(f.Layout.RunningBit(s))
	return f.anyOf(f.live(word), mask)
}

func (f *function) keepRunning(n *program.Node) {
	word, mask := f.bit(f.Layout.Slots[n.Index].Bit)
	f.say("%s |= %s", f.live(word), mask)
	f.say("%s |= %s", f.seen(word), mask)
}

func (f *function) cell(n *program.Node, cell program.Cell) expression {
	index := f.Layout.Slots[n.Index].Cells[cell]
	if f.lang.behindBrain {
		return plain("%s[%d]", f.fromBrain("cells", "Cells()"), index)
	}
	return f.field(cellName(index))
}

func (f *function) marks(word int) expression {
	if f.lang.behindBrain {
		return plain("%s[%d]", f.fromBrain("marks", "Marks(%d)", f.Layout.FirstMarkCell), word)
	}
	return f.field("marks" + strconv.Itoa(word))
}

// markOf gives the word that holds a node's mark, and how far up in it that lies.
func (f *function) markOf(n *program.Node) (word expression, shift int) {
	mark := f.Layout.Slots[n.Index].Mark
	return f.marks(mark / f.marksPerWord()), 2 * (mark % f.marksPerWord())
}

func (f *function) isMarked(n *program.Node, mark stepgraph.Mark) expression {
	word, shift := f.markOf(n)
	return f.equal(join("&", word, f.mask(3<<shift)), f.mask(uint64(mark)<<shift))
}

func (f *function) setMark(n *program.Node, mark stepgraph.Mark) {
	word, shift := f.markOf(n)
	f.say(f.lang.clearBits, word, f.mask(3<<shift))
	if mark != stepgraph.Unmarked {
		f.say("%s |= %s", word, f.mask(uint64(mark)<<shift))
	}
}

// childMarks yields each word that holds marks of the node's children, with the low bit of each.
func (f *function) childMarks(n *program.Node) iter.Seq2[expression, uint64] {
	return func(yield func(expression, uint64) bool) {
		const lowBits = 0x5555555555555555
		first := f.Layout.FirstMark(n)
		if first == stepgraph.None {
			return
		}
		for word, mask := range f.words(2*first, 2*(first+len(n.Children))) {
			if !yield(f.marks(word), mask&lowBits) {
				return
			}
		}
	}
}

// unmarkChildren clears one sort of mark on a node's children or, given Unmarked, all.
func (f *function) unmarkChildren(n *program.Node, which stepgraph.Mark) {
	for word, among := range f.childMarks(n) {
		if which == stepgraph.Unmarked {
			f.say(f.lang.clearBits, word, f.mask(among*3))
		} else {
			f.say("%s = %s", word, f.helper("unmark", word, f.mask(among), plain("%d", which)))
		}
	}
}

func (f *function) countMarks(n *program.Node, which stepgraph.Mark) expression {
	var counts []expression
	for word, among := range f.childMarks(n) {
		counts = append(counts, f.helper("count marks", word, f.mask(among), plain("%d", which)))
	}
	return join("+", counts...)
}

// board is the place of a key's value.
func (f *function) board(key string) string {
	index, _ := slices.BinarySearch(f.Layout.BoardKeys, key)
	if f.lang.behindBrain {
		return fmt.Sprintf("brain.Board(%d)", index)
	}
	f.parameter("brain")
	return fmt.Sprintf(f.lang.field, f.Board[index].Name)
}
