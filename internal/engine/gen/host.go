package gen

import (
	"maps"
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// Method is one function that the host implements.
type Method struct {
	Role Role
	// Slot is that of its sensor or action in the catalogue.
	Slot   int
	Name   string
	Doc    string
	Params []Variable
	Result Type
}

// Role says what a Method is for.
type Role int

// The roles.
const (
	Sense        Role = iota + 1 // read a sensor
	Do                           // tick an action
	HaltAction                   // tell an action that its run is cut short
	EnteredState                 // a machine has entered a state
	EnterFor                     // make the current subject of a "for" the one that counts
	LeaveFor                     // undo that, within the same tick
	NextFor                      // move on to the next subject
)

type methodKey struct {
	role Role
	slot int
}

// listMethods finds the methods that the main tree needs. It names all those of the vocabulary,
// so that every program has the same name for each.
func (u *Unit) listMethods() {
	p := u.Program
	needed := map[methodKey]bool{{EnteredState, 0}: p.Initial != nil && !u.Language.behindBrain}
	for _, n := range p.MainNodes() {
		switch n.Kind {
		case program.Act:
			needed[methodKey{Do, n.Action.Slot}] = true
			needed[methodKey{HaltAction, n.Action.Slot}] = n.TracksRun() && !u.Language.behindBrain
		case program.For:
			maps.Copy(needed, map[methodKey]bool{{EnterFor, 0}: true, {LeaveFor, 0}: true, {NextFor, 0}: true})
		default: // the rest call only sensors
		}
		for _, whole := range n.Exprs() {
			for e := range whole.All() {
				if e.Op == program.OpRead {
					needed[methodKey{Sense, e.Sensor.Slot}] = true
				}
			}
		}
	}
	taken := namespace{}
	u.methods = map[methodKey]*Method{}
	for _, m := range u.allMethods() {
		if u.Language.hostArgument != "" { // the function stands alone, so its name says whose it is
			m.Name = u.HostName + " " + m.Name
		}
		m.Name = taken.claim(u.Language.member(m.Name))
		if key := (methodKey{m.Role, m.Slot}); needed[key] {
			u.Methods, u.methods[key] = append(u.Methods, m), m
		}
	}
}

// allMethods lists those of the whole vocabulary, with names in plain words.
func (u *Unit) allMethods() []*Method {
	catalog := u.Program.Catalog
	var all []*Method
	for _, s := range catalog.Sensors {
		m := &Method{Role: Sense, Slot: s.Slot, Name: "sense " + s.Name, Doc: describe("The sensor", s.Name, s.Unit, s.Doc), Result: typeOf(s.Type)}
		if s.Arg != program.None {
			m.Params = []Variable{{Name: "arg", Type: typeOf(s.Arg)}}
		}
		all = append(all, m)
	}
	node, tick := []Variable{{Name: "node", Type: Text}}, []Variable{{Name: "node", Type: Text}, {Name: "started", Type: Bool}}
	if u.Language.behindBrain {
		node = []Variable{{Name: "call", Type: Call}}
		tick = node
	}
	for _, a := range catalog.Actions {
		doc := describe("One tick of the "+a.Kind.String()+" action", a.Name, "", a.Doc)
		all = append(all,
			&Method{Role: Do, Slot: a.Slot, Name: "do " + a.Name, Doc: doc, Params: slices.Concat(tick, u.arguments(a)), Result: Status},
			&Method{Role: HaltAction, Slot: a.Slot, Name: "halt " + a.Name, Doc: sentence("A run of " + a.Name + " is cut short"), Params: node})
	}
	all = append(all, &Method{Role: EnteredState, Name: "entered state", Doc: "The machine has entered a state.", Params: []Variable{{Name: "state", Type: Text}}})
	if catalog.Loop == nil {
		return all
	}
	return append(all,
		&Method{
			Role: EnterFor, Name: "enter for", Params: slices.Concat(tick, u.arguments(catalog.Loop)), Result: Bool,
			Doc: `Makes the current one the subject of a "for", and picks them all first if its run has just started. False means nobody.`,
		},
		&Method{Role: LeaveFor, Name: "leave for", Params: node, Doc: "Follows each entry that gave true, within the same tick."},
		&Method{Role: NextFor, Name: "next for", Params: node, Result: Bool, Doc: "Moves on to the next subject. False means that there is none."})
}

// arguments names an action's arguments with a prefix, so that none is a keyword.
func (u *Unit) arguments(a *program.Action) []Variable {
	taken := namespace{}
	var args []Variable
	for _, arg := range a.Args {
		args = append(args, Variable{Name: taken.claim(u.Language.variable("arg " + arg.Name)), Type: typeOf(arg.Default.Type), Source: arg.Name})
	}
	return args
}
