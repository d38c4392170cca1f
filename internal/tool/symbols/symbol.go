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

	words []string // that mean something else in its place
	feeds *meaning // for the use of a param: what the param's value is read as there
}

// IsDeclaration reports whether the symbol gives something its name.
func (s *Symbol) IsDeclaration() bool { return s.Role == shape.Declares || s.Role == shape.Shares }

func (s *Spot) note(role shape.Role, kind, name string, pos document.Pos) *Symbol {
	symbol := &Symbol{Kind: kind, Name: name, Role: role, Pos: pos, Spot: s}
	s.Scope.symbols, s.Scope.File.Symbols = append(s.Scope.symbols, symbol), append(s.Scope.File.Symbols, symbol)
	return symbol
}

// meaning is what a text is read as in some place.
type meaning struct {
	naming  shape.Naming     // with its Kind settled
	catalog *program.Catalog // if it is an expression
}

func (s *Spot) noteKey(naming shape.Naming) {
	naming.Kind = naming.KindIn(s.Parent.Holder())
	if naming.Kind == program.SensorName { // see Index.noteFact
		s.Scope.File.facts = append(s.Scope.File.facts, s)
		return
	}
	s.key = s.noteNamed(naming, s.Member.Key, s.Member.KeyMap(), 0)
	if s.key != nil {
		s.key.IsKey = true
	}
}

// noteNamed notes a name that starts at some byte of a text. It returns nil if that names nothing.
func (s *Spot) noteNamed(naming shape.Naming, name string, places document.TextMap, start int) *Symbol {
	if naming.Kind == "" || name == "" || naming.Role != shape.Declares && slices.Contains(naming.Words, name) {
		return nil
	}
	symbol := s.note(naming.Role, naming.Kind, name, places.Span(start, start+len(name)))
	symbol.words = naming.Words
	return symbol
}

func (s *Spot) noteText() {
	var m meaning
	if s.Shape != nil {
		m.naming = s.Shape.Naming
		m.naming.Kind = m.naming.KindIn(s.Holder())
	}
	if s.Shape != nil && s.Shape.Expression {
		m.catalog = s.Scope.Catalog
	}
	switch name, isRef := program.ParamRef(s.Node.Text); {
	case isRef:
		s.note(shape.Names, program.ParamName, name, s.Node.TextMap().Span(len("${"), len("${")+len(name))).feeds = &m
	case m.naming.Kind == program.RoutineName && m.naming.Role != shape.Declares: // see Index.noteRoutine
		s.Scope.File.routineUses = append(s.Scope.File.routineUses, s)
	default:
		s.noteAs(m)
	}
}

func (s *Spot) noteAs(m meaning) {
	text := s.Node.Text
	if m.catalog != nil && len(text) <= program.MaxExpressionBytes {
		s.noteExpression(m.catalog)
	}
	if _, name, found := strings.Cut(text, m.naming.After); found && m.naming.Kind != "" {
		s.noteNamed(m.naming, name, s.Node.TextMap(), len(text)-len(name))
	}
}

func (s *Spot) noteExpression(catalog *program.Catalog) {
	text, places := s.Node.Text, s.Node.TextMap()
	readAs := map[*syntax.Node]*meaning{} // filled in by each parent
	for n := range syntax.Parse(text).Root.All() {
		switch {
		case n.Kind == syntax.Text && readAs[n] != nil:
			if symbol := s.noteNamed(readAs[n].naming, n.Text, places, n.Last.Start); symbol != nil {
				symbol.Pos = places.Span(n.Last.Start, n.Last.End) // with any escapes
			}
		case n.Kind == syntax.Binary && (n.Text == "==" || n.Text == "!="):
			for i, side := range n.Args {
				if sensor := catalog.Sensor(side.Text); side.Kind == syntax.Name && sensor != nil {
					readAs[n.Args[1-i]] = &meaning{naming: sensor.Naming}
				}
			}
		case n.Kind == syntax.Name:
			s.noteMember(n, places, readAs[n])
			if sensor := catalog.Sensor(n.Text); sensor != nil {
				s.note(shape.Matches, program.SensorName, n.Text, places.Span(n.Span.Start, n.Span.End))
				for _, arg := range n.Args {
					readAs[arg] = &meaning{naming: sensor.ArgNaming}
				}
			}
		}
	}
}

// noteMember notes the NAME of self.NAME or bb.NAME.
func (s *Spot) noteMember(n *syntax.Node, places document.TextMap, feeds *meaning) {
	owner, member, isMember := strings.Cut(n.Text, ".")
	pos := places.Span(n.Last.Start, n.Last.End)
	if strings.HasSuffix(s.Node.Text[:n.Span.End], member) { // also if it has dots of its own
		pos = places.Span(n.Span.End-len(member), n.Span.End)
	}
	if owner == "self" && isMember && len(n.Args) == 0 { // a param if there is one, which Index.SymbolAt decides
		s.note(shape.Names, program.ParamName, member, pos).feeds = feeds
	}
	if owner == "bb" && isMember {
		s.note(shape.Names, program.BoardName, member, pos)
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
