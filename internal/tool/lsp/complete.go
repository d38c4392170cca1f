package lsp

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/symbols"
)

func isNameRune(r rune) bool {
	return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// completer collects what may be written at the cursor.
type completer struct {
	*typing
	index *symbols.Index
	at    protocol.Position
	items []protocol.CompletionItem
	// typed and tail are the text before and after the cursor that the next items replace. They go between prefix and suffix.
	typed, tail, prefix, suffix string
}

func (s *server) completion(params *protocol.CompletionParams) *protocol.CompletionList {
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return list
	}
	p := s.projectOf(b)
	if _, conventional := pack.Above(b.path); p == nil && conventional { // a new file, which does not yet say what it is
		p = &project{dir: s.packOf(b.path), pack: pack.New()}
	}
	text, offset := b.content(params.Position)
	c := completer{typing: newTyping(b.path, text, offset), at: params.Position}
	if p == nil || c.inComment {
		return list
	}
	if file := c.repaired(p.pathIn(b.path), b); file != nil {
		c.index = symbols.New(p.pack.With(file))
		c.complete(c.index.File(file).Top)
	}
	list.Items = append(list.Items, c.items...)
	return list
}

// repaired parses the buffer with the mark in it. What the repair has cut off is taken from the last version that parsed.
func (c *completer) repaired(name string, b *buffer) *pack.File {
	for text := range c.repairs() {
		root, _ := document.Parse(b.path, []byte(text))
		if root == nil {
			continue
		}
		for _, m := range b.lastRead.Entries() {
			if root.Kind == document.Object && root.Get(m.Key) == nil && !strings.HasSuffix(text, c.after[len(c.after)/2:]) {
				root = root.With(m.Key, m.Value)
			}
		}
		file := pack.New().Replace(name, root).File(name)
		if _, conventional := pack.Above(b.path); file.Format == "" && b.lastRead == nil && !conventional {
			return nil
		}
		file.Root = root
		return file
	}
	return nil
}

func (c *completer) complete(top *symbols.Spot) {
	inKey := func(spot *symbols.Spot) bool { return spot.Member != nil && strings.Contains(spot.Member.Key, mark) }
	spot := top.Find(func(spot *symbols.Spot) bool { return inKey(spot) || strings.Contains(spot.Node.Text, mark) })
	if spot == nil {
		return
	}
	if c.isJSON && c.quote == 0 {
		c.prefix, c.suffix = `"`, `"`
	}
	if inKey(spot) {
		c.cutAtMark(spot.Member.Key)
		c.keys(spot.Parent, spot.Parent.Shape)
		return
	}
	c.cutAtMark(spot.Node.Text)
	c.values(spot)
}

// restOfName also takes in what only ids, formats and reactions have in their names.
var restOfName = regexp.MustCompile(`^( *[\pL\d_./-])*`)

func (c *completer) cutAtMark(text string) {
	var rest string
	c.typed, rest, _ = strings.Cut(text, mark)
	c.tail = restOfName.FindString(rest)
	if c.tail == "" || !strings.HasPrefix(c.after, c.tail) {
		c.tail = c.wordTail()
	}
}

func (c *completer) add(label string, kind protocol.CompletionItemKind, detail, doc string) {
	if !strings.HasSuffix(c.before, c.typed) || slices.ContainsFunc(c.items, func(item protocol.CompletionItem) bool { return item.Label == label }) {
		return
	}
	start := protocol.Position{Line: c.at.Line, Character: c.at.Character - min(utf16Length(c.typed), c.at.Character)}
	end := protocol.Position{Line: c.at.Line, Character: c.at.Character + utf16Length(c.tail)}
	text := c.prefix + label + c.suffix
	if label == "*" && c.quote == 0 && !c.isJSON { // which YAML would read as an alias
		text = `"*"`
	}
	item := protocol.CompletionItem{Label: label, Kind: kind, TextEdit: &protocol.TextEdit{Range: protocol.Range{Start: start, End: end}, NewText: text}}
	if detail != "" {
		item.Detail.Set(detail)
	}
	if doc != "" {
		item.Documentation = markdown(doc)
	}
	c.items = append(c.items, item)
}

var colonFollows = regexp.MustCompile(`^[\pL\d_.]*\s*:`)

// keys offers those that an object lacks.
func (c *completer) keys(object *symbols.Spot, s *shape.Shape) {
	if c.quote == 0 && !colonFollows.MatchString(c.after) {
		c.suffix += ": "
	}
	for i, field := range s.Fields {
		if object.Node.Get(field.Name) == nil && field.Doc != program.NoEffect {
			c.add(field.Name, protocol.CompletionItemKindField, field.Unit, describeField(&s.Fields[i]))
		}
	}
	if kind := s.Naming.KindIn(object.Holder()); kind != "" {
		c.names(object, s.Naming, kind)
		c.items = slices.DeleteFunc(c.items, func(item protocol.CompletionItem) bool { return object.Node.Get(item.Label) != nil })
	}
}

func (c *completer) values(spot *symbols.Spot) {
	if name, isRef := strings.CutPrefix(c.typed, "${"); isRef {
		c.typed = name
		if !strings.HasPrefix(strings.TrimLeftFunc(c.after, isNameRune), "}") {
			c.suffix = "}"
		}
		c.params(spot, "")
		return
	}
	// Alone on a line, or after a dash, the word may be the first key of an object.
	startsLine := strings.Trim(c.before[strings.LastIndexAny(c.before, "\r\n")+1:], "- \t") == c.typed
	for _, s := range spot.Shapes {
		switch kind := s.Naming.KindIn(spot.Holder()); {
		case s.Type == shape.Text && kind != "":
			if _, name, found := strings.Cut(c.typed, s.Naming.After); found {
				c.with(name, c.prefix, c.suffix, func() { c.names(spot, s.Naming, kind) })
			}
		case s.Type == shape.Text:
			for _, word := range wordsFor(spot, s) {
				c.add(word, protocol.CompletionItemKindEnumMember, "", "")
			}
		case s.Type == shape.Bool && c.quote == 0:
			c.with(c.typed, "", "", func() {
				c.add("true", protocol.CompletionItemKindKeyword, "", "")
				c.add("false", protocol.CompletionItemKindKeyword, "", "")
			})
		case (s.Type == shape.Object || s.Type == shape.Map) && startsLine && len(c.closers) == 0 && !c.isJSON:
			c.with(c.typed, "", "", func() { c.keys(spot, s) })
		}
		if s.Expression {
			c.with(c.word(), c.prefix, c.suffix, func() { c.expression(spot) })
		}
	}
}

// with offers some items that replace other text, or are written in another way.
func (c *completer) with(typed, prefix, suffix string, offer func()) {
	was := *c
	c.typed, c.prefix, c.suffix = typed, prefix, suffix
	offer()
	c.typed, c.tail, c.prefix, c.suffix = was.typed, was.tail, was.prefix, was.suffix
}

// wordsFor adds to a text's own choices those that only the registry of worlds knows.
func wordsFor(spot *symbols.Spot, s *shape.Shape) []string {
	if spot.Field == nil {
		return s.Enum
	}
	var words []string
	world := worlds.Named(spot.Scope.File.Root.GetText("world"))
	switch path := spot.Path(); {
	case path.String() == "format":
		words = pack.FormatNames()
	case path.String() == "world":
		for _, world := range worlds.ByName() {
			words = append(words, world.Name)
		}
	case world != nil && path[0] == "expect" && spot.Field.Name == "event":
		words = slices.Sorted(maps.Keys(expect.Events(world.Events)))
	case world != nil && path[0] == "script" && spot.Field.Name == "do":
		words = world.AllVerbs()
	}
	return append(words, s.Enum...)
}

func (c *completer) names(spot *symbols.Spot, naming shape.Naming, kind string) {
	catalog := c.index.CatalogOf(spot)
	switch {
	case naming.Role == shape.Declares: // a new name is the author's to choose, so only an inherited one can be offered
		c.choices(spot, naming.Role, kind)
		return
	case kind == program.ActionName:
		for _, action := range catalog.VisibleActions() {
			c.add(action.Name, protocol.CompletionItemKindFunction, action.Kind.String(), describeAction(action))
		}
	case kind == program.SensorName:
		c.sensors(spot)
	case kind == program.VocabularyName:
		for _, name := range c.index.Vocabularies.Names() {
			c.add(name, protocol.CompletionItemKindModule, kind, "")
		}
	default:
		c.choices(spot, naming.Role, kind)
	}
	for _, word := range naming.Words {
		c.add(word, protocol.CompletionItemKindKeyword, "", "")
	}
}

func (c *completer) choices(spot *symbols.Spot, role shape.Role, kind string) {
	for _, s := range c.index.Choices(spot.Scope, role, kind) {
		if !strings.Contains(s.Name, mark) {
			c.add(s.Name, protocol.CompletionItemKindReference, kind, "")
		}
	}
}

// openArgument finds a sensor whose argument is a text that is still open.
var openArgument = regexp.MustCompile(`([\pL\d_.]+)\s*\(\s*(?:''|\\"|['"])([^'"()]*)$`)

func (c *completer) expression(spot *symbols.Spot) {
	written, _, _ := strings.Cut(spot.Node.Text, mark)
	if match := openArgument.FindStringSubmatch(written); match != nil {
		if sensor := c.index.CatalogOf(spot).Sensor(match[1]); sensor != nil && sensor.ArgNaming.Kind != "" {
			c.typed = match[2]
			c.names(spot, sensor.ArgNaming, sensor.ArgNaming.Kind)
		}
		return
	}
	if strings.Count(written, "'")%2 == 0 {
		c.tail = c.wordTail()
		c.params(spot, "self.")
		c.sensors(spot)
	}
}

func (c *completer) sensors(spot *symbols.Spot) {
	for _, sensor := range c.index.CatalogOf(spot).VisibleSensors() {
		c.add(sensor.Name, protocol.CompletionItemKindProperty, sensor.Type.Name(), describeSensor(sensor))
	}
	for _, key := range c.index.Choices(spot.Scope, shape.Names, program.BoardName) {
		c.add("bb."+key.Name, protocol.CompletionItemKindProperty, program.BoardName, "")
	}
}

// params offers those of the program that the spot is in or, in a record, of the one that it uses.
func (c *completer) params(spot *symbols.Spot, prefix string) {
	var owner *symbols.Scope
	for _, s := range c.index.Choices(spot.Scope, shape.Names, program.ParamName) {
		if spot.Scope.IsProgram() {
			owner = spot.Scope
		}
		owner = cmp.Or(owner, s.Spot.Scope)
		if s.Spot.Scope == owner {
			c.add(prefix+s.Name, protocol.CompletionItemKindVariable, "param: "+s.Spot.Node.At("default").String(), paramMeaning(s.Spot.Node))
		}
	}
}
