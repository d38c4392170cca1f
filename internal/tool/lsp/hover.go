package lsp

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/symbols"
)

// maxLayers bounds the values that a param's hover lists.
const maxLayers = 30

func (s *server) hover(params *protocol.HoverParams) *protocol.Hover {
	c := s.cursorAt(params.TextDocumentPositionParams)
	if c.file == nil {
		return nil
	}
	var text string
	var at document.Pos
	if c.symbol != nil {
		text, at = describeSymbol(c.index, c.symbol), c.symbol.Pos
	} else if spot := c.file.Top.Find(func(spot *symbols.Spot) bool { return isAtField(spot, c.pos) }); spot != nil {
		text, at = paragraphs("**"+plain(spot.Field.Name)+"**", describeField(spot.Field)), spot.Member.KeyPos
		if !at.Contains(c.pos) {
			at = spot.Node.Pos
		}
	}
	if text == "" {
		return nil
	}
	return &protocol.Hover{Contents: markdown(text), Range: new(s.rangeOf(at))}
}

// isAtField reports whether a place is in a known key, or in its value if that is a scalar.
func isAtField(spot *symbols.Spot, pos document.Pos) bool {
	return spot.Field != nil && (spot.Member.KeyPos.Contains(pos) || spot.Node.Kind < document.List && spot.Node.Pos.Contains(pos))
}

func markdown(text string) *protocol.MarkupContent {
	return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}
}

// markupSigns are those that could make a link, an image, a tag or emphasis of a user's text.
var markupSigns = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "[", `\[`, "<", `\<`, "#", `\#`, "|", `\|`, "\n", " ", "\r", " ")

// plain keeps text from being read as Markdown.
func plain(text string) string { return markupSigns.Replace(text) }

// code shows a value on one line.
func code(text string) string {
	return "`" + strings.ReplaceAll(document.Printable(fmt.Sprintf("%.200s", text)), "`", "'") + "`"
}

func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

func bounds(unit string, r *shape.Range) string {
	var facts []string
	if unit != "" {
		facts = append(facts, "Unit: "+plain(unit)+".")
	}
	if r != nil && (!math.IsInf(r.Min, 0) || !math.IsInf(r.Max, 0)) {
		facts = append(facts, "Range: "+r.String()+".")
	}
	return strings.Join(facts, " ")
}

func describeField(f *shape.Field) string {
	facts := bounds(f.Unit, f.Shape.Range)
	if len(f.Shape.Enum) > 0 {
		facts += " One of: " + plain(strings.Join(f.Shape.Enum, ", ")) + "."
	}
	if f.Default != nil {
		facts += " Default: " + code(f.Default.String()) + "."
	}
	return paragraphs(plain(f.Doc), strings.TrimSpace(facts))
}

func describeSensor(sensor *program.Sensor) string {
	gives := "It gives " + sensor.Type.String() + "."
	if sensor.Arg != program.None {
		gives = "It takes " + sensor.Arg.String() + ", and gives " + sensor.Type.String() + "."
	}
	return paragraphs(plain(sensor.Doc), strings.TrimSpace(gives+" "+bounds(sensor.Unit, sensor.Range)))
}

func describeAction(action *program.Action) string {
	var args []string
	for _, arg := range action.Args {
		if arg.Doc != program.NoEffect {
			args = append(args, strings.TrimSpace(fmt.Sprintf("- %s: %s %s", code(arg.Name), plain(arg.Doc), bounds(arg.Unit, nil))))
		}
	}
	return paragraphs(strings.TrimSpace(plain(action.Doc)+" It is "+action.Kind.String()+"."), strings.Join(args, "\n"))
}

func describeSymbol(index *symbols.Index, s *symbols.Symbol) string {
	title, catalog := s.Kind+" "+code(s.Name), index.CatalogOf(s.Spot)
	switch {
	case s.Kind == program.ParamName:
		return describeParam(index, s, title)
	case s.Kind == program.SensorName && catalog.Sensor(s.Name) != nil:
		return paragraphs(title, describeSensor(catalog.Sensor(s.Name)))
	case s.Kind == program.ActionName && catalog.Action(s.Name) != nil:
		return paragraphs(title, describeAction(catalog.Action(s.Name)))
	}
	declared := index.Declarations(s)
	if len(declared) == 0 && s.Spot.Field != nil {
		return paragraphs(title, describeField(s.Spot.Field))
	} else if len(declared) == 0 {
		return ""
	}
	d := declared[0]
	if target := index.Target(s); target != nil {
		return paragraphs(title+", "+origin(d), plain(target.Top().Node.GetText("description")))
	}
	definition := d.Spot.Holder()
	if d.IsKey {
		definition = d.Spot.Node
	}
	return paragraphs(title+", "+origin(d), code(definition.String()))
}

func origin(s *symbols.Symbol) string {
	if file := s.Spot.Scope.File; !file.BuiltIn {
		return fmt.Sprintf("in %s, line %d", code(file.Path), s.Pos.Line)
	}
	return "in the built-in " + code(cmp.Or(s.Spot.Scope.File.Top.Label(), s.Spot.Scope.File.Path))
}

// describeParam lists its value in each layer: the defaults, and then each override.
func describeParam(index *symbols.Index, s *symbols.Symbol, title string) string {
	var defaults, overrides []string
	var meaning string
	for _, other := range index.Same(s) {
		value := other.Spot.Node
		switch {
		case other.IsDeclaration():
			meaning = cmp.Or(meaning, paramMeaning(value))
			defaults = append(defaults, fmt.Sprintf("- %s: the default, %s", code(value.At("default").String()), origin(other)))
		case other.IsKey:
			overrides = append(overrides, fmt.Sprintf("- %s: %s, %s", code(value.String()), code(other.Spot.Parent.Path().String()), origin(other)))
		}
	}
	layers := slices.Concat(defaults, overrides)
	if len(layers) > maxLayers {
		layers = append(layers[:maxLayers], fmt.Sprintf("- and %d more", len(layers)-maxLayers))
	}
	if len(layers) == 0 {
		return ""
	}
	return paragraphs(title, meaning, strings.Join(layers, "\n"))
}

func paramMeaning(declared *document.Node) string {
	r := shape.AtLeast(math.Inf(-1))
	if low := declared.Get("min"); low != nil {
		r.Min = low.Number
	}
	if high := declared.Get("max"); high != nil {
		r.Max = high.Number
	}
	return strings.TrimSpace(plain(declared.GetText("description")) + " " + bounds(declared.GetText("unit"), r))
}
