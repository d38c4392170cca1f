package document

import "strings"

// yamlOverflows reports a text that holds more than MaxValues values or MaxNodes
// tree nodes. It spares the parser, which builds them all before they can be
// counted. It follows just enough of YAML to pass over prose; what it misses is
// counted exactly after parsing.
func (b *builder) yamlOverflows() bool {
	c := yamlCounter{text: b.file.Text, atValue: true}
	for ; c.i < len(c.text); c.i++ {
		c.step()
		switch {
		case c.values > MaxValues:
			b.tooMany(b.at(c.i))
			return true
		case c.nodes > MaxNodes:
			b.report.Error(b.at(c.token), "LimitExceeded", "the file holds more than %d nodes", MaxNodes)
			return true
		}
	}
	return false
}

type yamlCounter struct {
	text             string
	i, values, nodes int
	brackets         int  // that are open
	atValue          bool // a key or a value may start here
	lineStart, token int  // offsets of the line, and of the last key or value to start
	owner            int  // column of the last key or dash
}

func (c *yamlCounter) step() {
	rest := c.text[c.i:]
	char, spaced, inFlow := rest[0], len(rest) == 1 || rest[1] <= ' ', c.brackets > 0
	if c.atValue && char > ' ' && char != ':' {
		c.token = c.i
	}
	switch {
	case char == '\n' || char == '\r':
		c.lineStart, c.atValue = c.i+1, c.atValue || !inFlow
	case char <= ' ':
	case char == '#' && (c.i == 0 || c.text[c.i-1] <= ' '):
		c.i += lengthBefore(rest, "\r\n") - 1
	case (char == '[' || char == '{') && (c.atValue || inFlow):
		c.brackets++
		c.values, c.atValue = c.values+1, true
	case (char == ']' || char == '}') && inFlow:
		c.brackets, c.atValue = c.brackets-1, false
	case char == ',' && inFlow:
		c.values, c.atValue = c.values+1, true
	case char == ':' && inFlow:
		c.countNode()
		c.atValue = true
	case spaced && !inFlow && (char == ':' || c.atValue && (char == '-' || char == '?')):
		c.countNode()
		c.values, c.atValue, c.owner = c.values+1, true, c.token-c.lineStart
	case !c.atValue:
	case char == '"' || char == '\'':
		c.i += quotedLength(rest)
		c.atValue = char == '\'' && strings.HasPrefix(c.text[min(c.i, len(c.text)):], "''") // a doubled quote goes on
	case char == '&' || char == '!':
		c.i += lengthBefore(rest, " \t\r\n,]}") - 1
	case (char == '|' || char == '>') && !inFlow:
		c.skipBlockText()
	default:
		c.atValue = false
	}
}

// countNode counts the key that ends here, if it is that of a common tree node.
func (c *yamlCounter) countNode() {
	if c.atValue || c.i-c.token > len(`"succeeder" `) {
		return
	}
	switch strings.Trim(c.text[c.token:c.i], `"' `) {
	case "act", "cond", "subtree", "selector", "sequence", "parallel", "inverter", "succeeder":
		c.nodes++
	}
}

// skipBlockText passes over the lines that are indented further than their key.
func (c *yamlCounter) skipBlockText() {
	end := c.i + lengthBefore(c.text[c.i:], "\r\n")
	for end < len(c.text) {
		line := c.text[end+1:]
		line = line[:lengthBefore(line, "\r\n")]
		if content := strings.TrimLeft(line, " \t"); content != "" && len(line)-len(content) <= c.owner {
			break
		}
		end += 1 + len(line)
	}
	c.i = end - 1
}

// lengthBefore is the length of text up to the first of the stops, if any.
func lengthBefore(text, stops string) int {
	if i := strings.IndexAny(text, stops); i >= 0 {
		return i
	}
	return len(text)
}
