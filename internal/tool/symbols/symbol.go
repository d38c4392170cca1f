package symbols

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/lang/syntax"
)

// Symbol is one place where a name is written.
type Symbol struct {
	Kind, Name string
	Role       shape.Role
	Pos        document.Pos // of the name alone, without quotes, ${ } or self.
	Spot       *Spot
	IsKey      bool // it is the key of its spot, and not in the value
}

// IsDeclaration reports whether the symbol gives something its name.
func (s *Symbol) IsDeclaration() bool { return s.Role == shape.Declares || s.Role == shape.Shares }

func (s *Spot) note(role shape.Role, kind, name string, pos document.Pos) *Symbol {
	symbol := &Symbol{Kind: kind, Name: name, Role: role, Pos: pos, Spot: s}
	s.Scope.symbols, s.Scope.File.Symbols = append(s.Scope.symbols, symbol), append(s.Scope.File.Symbols, symbol)
	return symbol
}

func (s *Spot) noteKey(naming shape.Naming) {
	key, places := s.Member.Key, s.Member.KeyMap()
	switch {
	case naming.Kind == program.SensorName: // a test's fact, which is written as in an expression
		s.noteExpression(key, places)
	case naming.Kind != "":
		s.note(naming.Role, naming.Kind, key, places.Span(0, len(key))).IsKey = true
	}
}

func (s *Spot) noteText() {
	text := s.Node.Text
	if name, isRef := program.ParamRef(text); isRef {
		s.note(shape.Names, program.ParamName, name, s.Node.TextMap().Span(len("${"), len(text)-len("}")))
		return
	}
	if s.Shape == nil {
		return
	}
	if s.Shape.Expression {
		s.noteExpression(text, s.Node.TextMap())
	}
	naming := s.Shape.Naming
	if kind := naming.KindIn(s.Holder()); kind != "" && text != "" && !slices.Contains(naming.Words, text) {
		s.note(naming.Role, kind, text, s.Node.TextMap().Span(0, len(text)))
	}
}

func (s *Spot) noteExpression(text string, places document.TextMap) {
	if len(text) > program.MaxExpressionBytes {
		return
	}
	for n := range syntax.Parse(text).Root.All() {
		if n.Kind == syntax.Name {
			s.noteName(n, text, places)
		}
	}
}

func (s *Spot) noteName(n *syntax.Node, text string, places document.TextMap) {
	whole := places.Span(n.Span.Start, n.Span.End)
	owner, member, isMember := strings.Cut(n.Text, ".")
	memberPos := places.Span(n.Last.Start, n.Last.End)
	if strings.HasSuffix(text[:n.Span.End], member) { // also if it has dots of its own
		memberPos = places.Span(n.Span.End-len(member), n.Span.End)
	}
	sensor := s.Scope.Catalog.Sensor(n.Text)
	if owner == "self" && isMember && len(n.Args) == 0 { // a param if there is one, which Index.SymbolAt decides
		s.note(shape.Names, program.ParamName, member, memberPos)
	}
	if owner == "bb" && isMember {
		s.note(shape.Names, program.BoardName, member, memberPos)
	}
	if sensor == nil {
		return
	}
	s.note(shape.Matches, program.SensorName, n.Text, whole)
	for _, arg := range n.Args {
		if naming := sensor.ArgNaming; arg.Kind == syntax.Text && naming.Kind != "" && !slices.Contains(naming.Words, arg.Text) {
			s.note(naming.Role, naming.Kind, arg.Text, places.Span(arg.Last.Start, arg.Last.End))
		}
	}
}

// Label says what an item is called: its name or id or, without one, "".
func (s *Spot) Label() string {
	for _, key := range []string{"name", "id"} {
		if text := s.Node.GetText(key); text != "" && s.Node.Get("do") == nil { // beside do, every key is an argument
			return text
		}
	}
	return ""
}

// Path says where the spot is in its file: seasonal.phases.winter.behavior_params.
func (s *Spot) Path() document.Path {
	switch {
	case s.Parent == nil:
		return nil
	case s.Member != nil:
		return append(s.Parent.Path(), s.Member.Key)
	case s.Label() != "":
		return append(s.Parent.Path(), s.Label())
	}
	return append(s.Parent.Path(), slices.Index(s.Parent.Children, s))
}
