package gen

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/engine/stepgraph"
)

// block is statements that are only ever entered at the top. Its last line leaves it.
type block struct {
	comment string
	lines   []line
	wanted  bool // something leads to it
	index   int  // in its function
}

// line is a statement, or a jump.
type line struct {
	depth int
	text  string // for a jump, what comes before it on the line
	to    *block
	when  *expression // nil for a jump that is always taken
}

// function is the body of one function, while it is being written.
type function struct {
	*Unit
	lang   *Language
	params *stepgraph.Params // those that it reads; nil with all as constants
	inLoop bool              // it is the body of a loop over agents, and so gives no result
	label  string            // starts the name of each label for goto

	blocks []*block
	depth  int
	locals map[string]string // the declarations, by name
	used   map[string]bool   // those of its parameters that it names

	graphState
}

func (u *Unit) newFunction(params *stepgraph.Params) *function {
	f := &function{Unit: u, lang: u.Language, params: params, label: "step", locals: map[string]string{}, used: map[string]bool{}}
	f.begin(&block{wanted: true})
	return f
}

// begin goes on in another block, and reports whether there is any need to write it.
func (f *function) begin(b *block) bool {
	if b.wanted {
		b.index, f.blocks = len(f.blocks), append(f.blocks, b)
	}
	return b.wanted
}

func (f *function) add(l line) {
	current := f.blocks[len(f.blocks)-1]
	l.depth = f.depth
	current.lines = append(current.lines, l)
	if l.to != nil {
		l.to.wanted = true
	}
}

// say adds a statement.
func (f *function) say(form string, args ...any) {
	f.add(line{text: fmt.Sprintf(form, args...) + f.lang.terminator})
}

// when adds the statements that body says, under a condition.
func (f *function) when(condition expression, body func()) {
	f.add(line{text: fmt.Sprintf(f.lang.ifOpen, condition.text)})
	f.depth++
	body()
	f.depth--
	f.add(line{text: "}"})
}

func (f *function) jump(to *block) { f.add(line{to: to}) }

func (f *function) jumpIf(condition expression, to *block) { f.add(line{to: to, when: &condition}) }

func (f *function) branch(condition expression, yes, no *block) {
	f.jumpIf(condition, yes)
	f.jump(no)
}

// choose jumps by a number: to the target under it, or else to other.
func (f *function) choose(number string, targets map[int]*block, other *block) {
	if len(targets) > 0 {
		f.add(line{text: fmt.Sprintf(f.lang.switchOpen, number)})
		for _, value := range slices.Sorted(maps.Keys(targets)) {
			f.add(line{text: fmt.Sprintf("case %d: ", value), to: targets[value]})
		}
		f.add(line{text: "}"})
	}
	f.jump(other)
}

// local declares a variable of one of the sorts in Language.locals, and returns its name.
func (f *function) local(sort, name string) string {
	f.locals[name] = fmt.Sprintf(f.lang.locals[sort], name)
	return name
}

// parameter returns the name of one of the function's parameters, and notes that it is used.
func (f *function) parameter(name string) string {
	f.used[name] = true
	return name
}

// text gives the body, indented by depth levels. Those of the parameters that it has not used are marked so.
func (f *function) text(depth int, parameters ...string) string {
	out := &printer{lang: f.lang, label: f.label, depth: depth}
	for _, name := range slices.Sorted(maps.Keys(f.locals)) {
		out.print(0, f.locals[name]+f.lang.terminator)
	}
	for _, name := range parameters {
		if !f.used[name] && f.lang.ignore != "" {
			out.print(0, fmt.Sprintf(f.lang.ignore, name)+f.lang.terminator)
		}
	}
	out.blocks(f.blocks)
	return strings.TrimRight(out.String(), "\n")
}
