package document

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// yamlConverter shares each anchored value among its aliases, and only counts
// what expanding them would give.
type yamlConverter struct {
	*yamlReader
	anchors map[*yaml.Node]converted
	failed  bool // past a limit, so nothing more is read
	misread bool // some value is not what its author meant
}

type converted struct {
	node                     *Node
	values, depth, textBytes int
	end                      int // the offset at which its text ends
}

func (c *yamlConverter) convert(y *yaml.Node) converted {
	out := converted{node: &Node{Pos: c.yamlPos(y)}, values: 1, textBytes: len(y.Value)}
	if c.failed {
		return out
	}
	start := out.node.Pos.Offset()
	if y.Kind == yaml.AliasNode {
		if target, done := c.anchors[y.Alias]; done {
			target.end = start + len("*") + len(y.Value)
			if c.styles != nil {
				target.node = new(*target.node)
				target.node.Pos, c.styles[target.node] = c.file.Span(start, target.end), aliasStyle
			}
			return target
		}
		c.report.Error(out.node.Pos, "LimitExceeded", "the alias *%.60s stands inside the value that it names, which would then never end", y.Value)
		c.failed = true
		return out
	}
	if isTagged(y) {
		c.slip(y, "%.60s is not a value", y.Tag).Fix = quoteNegation
	}
	content := skipProperties(c.file.Text, start)
	bracketed := y.Style&yaml.FlowStyle != 0 && opensBracket(c.file.Text, content, y)
	out.end = content + len("[")
	switch y.Kind {
	case yaml.SequenceNode:
		out.node.Kind, out.depth = List, 1
		out.node.Items = make([]*Node, len(y.Content))
		for i, item := range y.Content {
			out.node.Items[i], y.Content[i] = c.child(&out, item), nil // the parser's tree is freed as ours grows
		}
	case yaml.MappingNode:
		out.node.Kind, out.depth = Object, 1
		c.mapping(&out, y)
	default:
		c.scalar(out.node, y)
		out.end = scalarEnd(c.file.Text, start, y)
	}
	if bracketed {
		out.end = bracketEnd(c.file.Text, out.end)
	}
	out.node.Pos.Size = int32(max(out.end-start, 0))
	if y.Style&yaml.TaggedStyle != 0 && y.Kind == yaml.ScalarNode {
		c.checkTag(out.node, y)
	}
	if c.styles != nil && y.Kind != yaml.ScalarNode && y.Style&yaml.FlowStyle == 0 {
		c.styles[out.node] = blockStyle
	}
	if y.Anchor != "" {
		c.anchors[y] = out
	}
	return out
}

// slip reports text that YAML reads otherwise than it was meant. The file is
// then refused, as all that could be said of the misread value is noise.
func (c *yamlConverter) slip(y *yaml.Node, format string, args ...any) *Finding {
	c.misread = true
	return c.report.Error(c.yamlPos(y), "Syntax", format, args...)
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
	parent.end = max(parent.end, child.end)
	parent.values += child.values
	parent.textBytes += child.textBytes
	parent.depth = max(parent.depth, child.depth+1)
	switch {
	case c.failed:
	case parent.values > MaxValues:
		c.tooMany(c.yamlPos(y)).Message += " once its aliases are expanded"
		c.failed = true
	case parent.textBytes > maxTextBytes:
		c.report.Error(c.yamlPos(y), "LimitExceeded", "the file holds more than %d MiB of text once its aliases are expanded", maxTextBytes>>20)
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
		key, written := y.Content[i], y.Content[i+1]
		if splitByComma(y.Content[i+1:]) {
			// As outside braces, it is a text, and reported where a number is needed.
			written.Value, written.Tag = written.Value+","+y.Content[i+2].Value, "!!str"
			i += 2
		}
		out.textBytes += len(key.Value)
		keyPos := c.yamlPos(key)
		keyStart := keyPos.Offset()
		keyEnd := scalarEnd(c.file.Text, keyStart, key)
		keyPos.Size = int32(keyEnd - keyStart)
		if isLeftOut(written) && written.Anchor == "" && written.Style == 0 {
			written.Line, written.Column = key.Line, key.Column+utf8.RuneCountInString(c.file.Text[keyStart:afterColon(c.file.Text, keyEnd)])
		}
		value := c.child(out, written)
		switch {
		case key.Kind == yaml.ScalarNode && isTagged(key):
			c.slip(key, "%.60s is not a key", key.Tag).Fix = quoteNegation
		case key.Style == 0 && strings.HasPrefix(key.Value, "\u00a0"):
			c.slip(key, "the line is indented with no-break spaces").Hint("indent with plain spaces")
		case key.Style == 0 && strings.Contains(key.Value, ":") && isLeftOut(written):
			c.slip(key, "%.60q reads as one key without a value", key.Value).Hint("put a space after the colon")
		case key.Kind != yaml.ScalarNode:
			c.report.Error(c.yamlPos(key), "Syntax", "a key must be a plain text")
		case key.ShortTag() != "!!merge":
			c.addMember(out.node, seen, Member{key.Value, keyPos, value})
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

// splitByComma reports whether a mapping's value and the key after it are the
// two halves of one number, as in {chance: 0,5}.
func splitByComma(rest []*yaml.Node) bool {
	if len(rest) < 3 {
		return false
	}
	whole, fraction := rest[0], rest[1]
	return whole.ShortTag() == "!!int" && whole.Kind == yaml.ScalarNode && isLeftOut(rest[2]) && leadingDigits(fraction.Value) != "" &&
		fraction.Line == whole.Line && fraction.Column == whole.Column+len(whole.Value)+1
}

func isLeftOut(y *yaml.Node) bool { return y.Value == "" && y.ShortTag() == "!!null" }

func (c *yamlConverter) scalar(n *Node, y *yaml.Node) {
	switch y.ShortTag() {
	case "!!null":
	case "!!bool":
		n.Kind, n.Bool = Bool, strings.EqualFold(y.Value, "true")
	case "!!int", "!!float":
		var err error
		n.Kind = Number
		// Decimal first: to a person, 010 is ten.
		n.Number, err = strconv.ParseFloat(y.Value, 64)
		if err != nil {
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

// checkTag warns of a tag that makes a value into something that it does not say.
func (c *yamlConverter) checkTag(n *Node, y *yaml.Node) {
	word := strings.ToLower(y.Value)
	switch {
	case n.Kind == Bool && word != "true" && word != "false":
		f := c.report.Warn(n.Pos, "MisreadValue", "!!bool %.60s is read as false", y.Value).Hint("write true or false")
		if meant, known := map[string]bool{"yes": true, "y": true, "on": true, "no": false, "n": false, "off": false}[word]; known {
			f.Hint("write %t", meant).Offer(Replace(n.Pos, FromValue(meant, n.Pos)))
		}
	case n.Kind == Null && word != "" && word != "null" && word != "~":
		c.report.Warn(n.Pos, "MisreadValue", "!!null %.60s is read as nothing", y.Value).Hint("remove the tag")
	}
}
