package lint

import (
	"math"
	"regexp"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// The public format is narrower than ours also in the keys that both have.

var (
	portableID    = regexp.MustCompile(`^(bt|fsm)(-[a-z0-9]+)+-v[0-9]+$`)
	portableState = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	portableParam = regexp.MustCompile(`^[a-z_][a-z0-9_]*$`)
)

const widestPortableParallel = 64

// flagger reports that what is written at a place is not portable.
type flagger func(pos document.Pos, what string)

func (flag flagger) header(source *program.Source) {
	doc := source.Doc
	if !portableID.MatchString(source.ID) {
		flag(source.Place(), "an id that is not like bt-NAME-v1 or fsm-NAME-v1")
	}
	if doc.Get("schema_version") == nil {
		flag(doc.Pos, `a file without "schema_version"`)
	}
	if source.Kind == "fsm" && doc.Get("transitions") == nil {
		flag(doc.Pos, `a machine without "transitions"`)
	}
	for _, m := range doc.Get("params").Entries() {
		if !portableParam.MatchString(m.Key) {
			flag(m.KeyPos, "a param name that is not lower-case letters, digits and _")
		}
	}
	for _, m := range doc.Get("states").Entries() {
		if !portableState.MatchString(m.Key) {
			flag(m.KeyPos, "a state name that is not lower-case letters, digits and _, starting with a letter,")
		}
	}
	for _, t := range doc.Get("transitions").Each() {
		if t.Get("when") == nil {
			flag(t.Pos, `a transition without "when"`)
		}
	}
	for _, m := range doc.Entries() {
		if m.Key == "states" { // whose keys are names
			for _, state := range m.Value.Entries() {
				eachMember(state.Value, flag.member)
			}
		} else if m.Key != "params" {
			flag.member(m)
			eachMember(m.Value, flag.member)
		}
	}
}

func (flag flagger) member(m document.Member) {
	value := m.Value
	_, isParam := program.ParamRef(value.Text)
	isOneOf := func(keys ...string) bool { return slices.Contains(keys, m.Key) }
	switch {
	case isParam && isOneOf("do", "at", "need", "priority", "succeed_on", "subtree"):
		flag(value.Pos, `a param in "`+m.Key+`"`)
	case isParam && m.Key == "month_in":
		flag(value.Pos, "a param for a whole list")
	case value.Is(document.List) && len(value.Items) == 0 && isOneOf("selector", "sequence", "parallel", "all", "any", "month_in", "transitions"):
		flag(value.Pos, `an empty "`+m.Key+`"`)
	case m.Key == "parallel" && len(value.Items) > widestPortableParallel:
		flag(value.Pos, "a parallel of more than 64 children")
	case m.Key == "eq" && value.Is(document.Bool):
		flag(value.Pos, `true or false in "eq"`)
	case m.Key == "priority" && value.Number != math.Trunc(value.Number):
		flag(value.Pos, "a priority that is not a whole number")
	}
}

// names flags what a node uses of Instinct's own: built-in programs, and the later actions and sensors.
func (flag flagger) names(n *program.Node) {
	if n.Kind == program.Subtree && n.Target != nil && n.Target.BuiltIn {
		flag(n.Doc.At("subtree").Pos, "the built-in program "+n.Target.ID)
	}
	if n.Kind == program.Act && n.Action.Hideable {
		flag(n.CallDoc().At("do").Pos, "the action "+n.Action.Name)
	}
	for _, key := range []string{"cond", "when"} {
		for e := range n.Cond.All() {
			if written := n.Doc.Get(key); written.Is(document.Object) && e.Op == program.OpRead && e.Sensor.Hideable {
				flag(written.Pos, "a test of "+e.Sensor.Name)
			}
		}
	}
}
