package gen

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/instinct/instinct/internal/engine/stepgraph"
	"github.com/instinct/instinct/internal/lang/program"
)

// Unit is one program in one language: all that a template needs to know.
type Unit struct {
	Options
	Program *program.Program
	Layout  *stepgraph.Layout

	Methods []*Method // that the host implements
	Params  []Variable
	Board   []Variable // by the index of its key
	State   []Variable // the other fields of a brain, but for its random stream

	// The bodies of the functions. Tuned is "" if there are no Params, and Traced and Halts are empty for Go.
	Tick, Tuned, Traced, Stop string
	Halts                     []Halt
	// TickInLoop and TunedInLoop are Go's ticks again, as the body of a loop over agents. Only a small program has them.
	TickInLoop, TunedInLoop string
	// NeedsMath is set if the code has a number that Go can only write with the package math.
	NeedsMath bool
	// LongestText is the most bytes of any text in the program.
	LongestText int

	params     *stepgraph.Params
	paramNames map[string]string
	methods    map[methodKey]*Method
	fault      error
}

// Variable is a parameter of a function, or a field.
type Variable struct {
	Name string
	Type Type
	// Source is what the program calls it. Doc is safe in a comment.
	Source, Doc string
	Default     string // of a param, as a literal
}

// Halt is the function that halts running nodes in one word of bits.
type Halt struct{ Name, Body string }

// Type is the type of a Variable, or what a Method returns.
type Type string

// The types.
const (
	Nothing Type = ""
	Number  Type = "number"
	Bool    Type = "bool"
	Text    Type = "text"
	Status  Type = "status"
	Call    Type = "call" // Go's instinct.Call
	Word    Type = "word" // of bits, or of marks
	Cell    Type = "cell"
)

func typeOf(t program.Type) Type { return [...]Type{Nothing, Number, Bool, Text}[t] }

func newUnit(p *program.Program, options Options) *Unit {
	u := &Unit{Options: options, Program: p, Layout: stepgraph.NewLayout(p), params: stepgraph.NewParams(p), paramNames: map[string]string{}}
	u.Name, u.HostName = cmp.Or(u.Name, p.Source.ID), cmp.Or(u.HostName, p.Catalog.Name)
	u.listMethods()
	taken := reserving(u.Language.reserved + " " + u.Pascal() + "Params")
	for _, setting := range u.params.Settings {
		value := program.ValueOf(setting.Value)
		name := taken.claim(u.Language.member(setting.Name))
		u.paramNames[setting.Name] = name
		u.Params = append(u.Params, Variable{
			Name: name, Type: typeOf(value.Type), Source: setting.Name, Default: u.literal(value),
			Doc: describe("The param", setting.Name, setting.Unit, setting.Description),
		})
	}
	taken = namespace{}
	for _, key := range u.Layout.BoardKeys {
		u.Board = append(u.Board, Variable{Name: taken.claim(u.Language.member("bb " + key)), Source: key, Doc: describe("The blackboard's", key, "", "")})
	}
	return u
}

// describe words a comment on something of the user's.
func describe(what, name, unit, doc string) string {
	text := what + " " + name
	if unit != "" {
		text += ", in " + unit
	}
	return sentence(text + ". " + doc)
}

// place says where a node was written, in a way that does not depend on where the pack lies.
func place(n *program.Node) string {
	return fmt.Sprintf("%s:%d", path.Base(filepath.ToSlash(n.Pos.FileName())), n.Pos.Line)
}

func (u *Unit) literal(v program.Value) string {
	switch v.Type {
	case program.Number:
		text := u.Language.number(v.Number)
		u.NeedsMath = u.NeedsMath || strings.HasPrefix(text, "math.")
		return text
	case program.Text:
		u.LongestText = max(u.LongestText, len(v.Text))
		return u.Quote(v.Text)
	case program.Bool, program.None:
	}
	return fmt.Sprint(v.Bool)
}

// Quote writes a text as a literal.
func (u *Unit) Quote(text string) string {
	if u.Language.textEndsAtZero && strings.Contains(text, "\x00") {
		u.fault = fmt.Errorf("the program %s has the text %.60q, and a text in C cannot hold the character U+0000", u.Program.Source.ID, text)
	}
	return u.Language.quote(text)
}

// Spell gives the language's name for a type.
func (u *Unit) Spell(t Type) string { return u.Language.types[t] }

// Pascal is the program's name, as in MeleeAggressive.
func (u *Unit) Pascal() string { return pascal(u.Name) }

// Camel is the program's name, as in meleeAggressive.
func (u *Unit) Camel() string { return camel(u.Name) }

// Snake is the program's name, as in melee_aggressive.
func (u *Unit) Snake() string { return snake(u.Name) }

// Upper is the program's name, as in MELEE_AGGRESSIVE.
func (u *Unit) Upper() string { return strings.ToUpper(snake(u.Name)) }

// HostType is the struct that a C host defines.
func (u *Unit) HostType() string { return "struct " + snake(u.HostName) + "_host" }

// Header is the text of the comment by which tools know a generated file.
func (u *Unit) Header() string { return Marker + ". DO NOT EDIT." }

// About is a comment on the program.
func (u *Unit) About() string {
	return describe("This is the program", u.Program.Source.ID, "", u.Program.Source.Doc.GetText("description"))
}

// TextBytes is the room for a text on the blackboard, in C, with its closing zero.
func (u *Unit) TextBytes() int { return max(64, u.LongestText+1) }

// Signature is the one that the engine must find for Tick to fit a program.
func (u *Unit) Signature() string { return stepgraph.Signature(u.Layout, nil) }

// TunedSignature is Signature for the tick that reads its params.
func (u *Unit) TunedSignature() string { return stepgraph.Signature(u.Layout, u.params) }

// StateField is the field that holds the node index of a machine's state, or 0 before the first tick.
func (u *Unit) StateField() string { return u.Language.member(cellName(stepgraph.CurrentStateCell)) }

// IsSmall reports whether a tick is short enough that the cost of calling it counts, and that to inline it is cheap.
func (u *Unit) IsSmall() bool { return len(u.Program.MainNodes()) <= 100 }
