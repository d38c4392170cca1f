package document

import (
	"errors"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"go.yaml.in/yaml/v4/plugin/tabindent"
)

func (b *builder) parseYAML() *Node {
	if !b.yamlWithinLimits() {
		return nil
	}
	deep := false
	limits := loaderlimits.New(loaderlimits.DepthFunc(func(depth int, _ *yaml.DepthContext) error {
		if deep = depth > MaxDepth; deep {
			return errors.New("too deep")
		}
		return nil
	}))
	var first, second yaml.Node
	loader, err := yaml.NewLoader(strings.NewReader(b.file.Text), yaml.WithPlugin(limits, tabindent.New()))
	if err == nil {
		err = loader.Load(&first)
	}
	if err == nil {
		err = loader.Load(&second)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		b.yamlError(err, deep)
		return nil
	}
	if len(second.Content) > 0 && second.Content[0].ShortTag() != "!!null" {
		b.report.Error(b.yamlPos(&second), "Syntax", "a second document starts here").Hint("give each its own file")
	}
	if len(first.Content) == 0 {
		return &Node{Pos: Pos{b.file, 1, 1}}
	}
	c := yamlConverter{builder: b, anchors: map[*yaml.Node]converted{}}
	if root := c.convert(first.Content[0]); !c.failed {
		return root.node
	}
	return nil
}

// yamlWithinLimits estimates the number of values before the parser builds
// them all: each needs a colon, a dash, a comma or a bracket of its own.
func (b *builder) yamlWithinLimits() bool {
	text := b.file.Text
	colons, others := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == ':':
			colons++
		case c == ',', c == '[', (c == '-' || c == '?') && i+1 < len(text) && text[i+1] <= ' ':
			others++
		}
		if max(colons, others) > MaxValues {
			b.tooMany(b.at(i))
			return false
		}
	}
	return true
}

// yamlTraps are texts that need quotes because YAML gives them another meaning.
var yamlTraps = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	{regexp.MustCompile(`(^|[:\-\[,])\s*!`), quoteNegation},
	{regexp.MustCompile(`:\s+\*\s*($|[,}#])`), `YAML reads a bare * as an alias: quote it, as in from: "*"`},
	{regexp.MustCompile(`[\[{].*[:,\[]\s*\$\{`), `inside brackets, quote a param: "${name}"`},
}

const quoteNegation = `YAML reads a leading ! as a tag: quote the expression, as in "!has_valid_target"`

func (b *builder) yamlError(err error, deep bool) {
	pos, cause := Pos{b.file, 1, 1}, err.Error()
	lines := []int{}
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		pos.Line, pos.Column = int32(max(e.Mark.Line, 1)), int32(max(e.Mark.Column, 1))
		cause, lines = strings.TrimSpace(e.Message+" "+e.ContextMsg), []int{e.Mark.Line, e.ContextMark.Line}
	}
	if deep {
		b.tooDeep(pos)
		return
	}
	f := b.report.Error(pos, "Syntax", "%.200s", cause)
	for _, line := range lines {
		for _, trap := range yamlTraps {
			if trap.pattern.MatchString(b.file.Line(line)) {
				f.Fix = trap.fix
				return
			}
		}
	}
}

func (b *builder) yamlPos(y *yaml.Node) Pos { return Pos{b.file, int32(y.Line), int32(y.Column)} }

// yamlConverter shares each anchored value among its aliases, and only counts
// what expanding them would give.
type yamlConverter struct {
	*builder
	anchors map[*yaml.Node]converted
	failed  bool
}

type converted struct {
	node          *Node
	values, depth int
}

func (c *yamlConverter) convert(y *yaml.Node) converted {
	out := converted{node: &Node{Pos: c.yamlPos(y)}, values: 1}
	if c.failed {
		return out
	}
	if y.Kind == yaml.AliasNode {
		if target, done := c.anchors[y.Alias]; done {
			return target
		}
		c.report.Error(out.node.Pos, "Syntax", "the alias *%.60s stands inside the value that it names", y.Value)
		c.failed = true
		return out
	}
	if isTagged(y) {
		c.report.Error(out.node.Pos, "Syntax", "%.60s is not a value", y.Tag).Fix = quoteNegation
		c.failed = c.failed || y.Kind != yaml.ScalarNode
	}
	switch y.Kind {
	case yaml.SequenceNode:
		out.node.Kind, out.depth = List, 1
		for _, item := range y.Content {
			out.node.Items = append(out.node.Items, c.child(&out, item))
		}
	case yaml.MappingNode:
		out.node.Kind, out.depth = Object, 1
		c.mapping(&out, y)
	default:
		c.scalar(out.node, y)
	}
	if y.Anchor != "" {
		c.anchors[y] = out
	}
	return out
}

func isTagged(y *yaml.Node) bool {
	switch y.Tag {
	case "", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq", "!!merge", "!!timestamp":
		return false
	}
	return true
}

// child converts y and counts it toward its parent.
func (c *yamlConverter) child(parent *converted, y *yaml.Node) *Node {
	child := c.convert(y)
	parent.values += child.values
	parent.depth = max(parent.depth, child.depth+1)
	switch {
	case c.failed:
	case parent.values > MaxValues:
		c.tooMany(c.yamlPos(y)).Message += " once its aliases are expanded"
		c.failed = true
	case parent.depth > MaxDepth:
		c.tooDeep(c.yamlPos(y))
		c.failed = true
	}
	return child.node
}

func (c *yamlConverter) mapping(out *converted, y *yaml.Node) {
	seen := map[string]Pos{}
	var merged []*Node
	for i := 0; i+1 < len(y.Content) && !c.failed; i += 2 {
		key, value := y.Content[i], c.child(out, y.Content[i+1])
		switch {
		case key.Kind != yaml.ScalarNode:
			c.report.Error(c.yamlPos(key), "Syntax", "a key must be a plain text")
		case key.ShortTag() != "!!merge":
			c.addMember(out.node, seen, Member{key.Value, c.yamlPos(key), value})
		case value.Kind == List:
			merged = append(merged, value.Items...)
		default:
			merged = append(merged, value)
		}
	}
	for _, source := range merged {
		if c.failed {
			return
		}
		if source.Kind != Object {
			c.report.Error(source.Pos, "Syntax", "<< merges objects, and this is %s", source.Describe())
		}
		for _, m := range source.Members {
			if _, own := seen[m.Key]; !own {
				c.addMember(out.node, seen, m)
			}
		}
	}
}

func (c *yamlConverter) scalar(n *Node, y *yaml.Node) {
	switch y.ShortTag() {
	case "!!null":
	case "!!bool":
		n.Kind, n.Bool = Bool, strings.EqualFold(y.Value, "true")
	case "!!int", "!!float":
		var err error
		n.Kind = Number
		// Decimal first: to a person, 010 is ten.
		if n.Number, err = strconv.ParseFloat(y.Value, 64); err != nil {
			err = y.Decode(&n.Number)
		}
		if err != nil || math.IsNaN(n.Number) || math.IsInf(n.Number, 0) {
			n.Number = 0
			c.report.Error(n.Pos, "Syntax", "%.40s is not a finite number", y.Value)
		}
	default:
		n.Kind, n.Text = String, y.Value
	}
}
