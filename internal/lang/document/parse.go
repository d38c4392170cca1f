package document

import (
	"path"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of one file. Each is checked before the work that it bounds.
const (
	MaxFileBytes = 8 << 20
	MaxDepth     = 256
	// MaxNodes bounds the nodes of a program, and those written in a YAML file.
	MaxNodes = 100_000
	// MaxValues counts values with YAML aliases expanded. It leaves room for
	// the largest program allowed, whose nodes take several values each.
	MaxValues = 500_000
	// maxTextBytes counts keys and texts with YAML aliases expanded.
	maxTextBytes = 2 * MaxFileBytes
)

const removeFence = "remove the Markdown fence lines round the text"

// IsDocument reports whether the file name is that of JSON or YAML.
func IsDocument(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".json" || ext == ".jsonc" || IsYAML(name)
}

// IsYAML reports whether the file name is that of YAML.
func IsYAML(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

// Parse reads YAML if the name ends in .yaml or .yml, and JSON otherwise. The
// node is nil if the file cannot be read at all; faults that leave the rest
// readable, such as a duplicate key, come with a node.
func Parse(name string, data []byte) (*Node, Findings) {
	root, _, findings := ParseAny(name, data)
	return root, findings
}

// ParseAny is Parse for a file that may be another program's. If it is sound
// YAML, documents are all that it holds, even where a tag or a second document
// makes it unfit for Instinct.
func ParseAny(name string, data []byte) (root *Node, documents []*Node, findings Findings) {
	b := builder{report: &Report{}}
	root = b.parse(name, data)
	return root, b.documents, b.report.Findings()
}

// builder holds what reading JSON and reading YAML have in common.
type builder struct {
	cursor
	report    *Report
	documents []*Node
	isJSON    bool
	// styles is filled in only for the patcher. With it, an alias has a node of its own, at its own place.
	styles map[*Node]style
}

func (b *builder) parse(name string, data []byte) *Node {
	if len(data) > MaxFileBytes {
		b.report.Error(Pos{File: NewFile(name, ""), Line: 1, Column: 1}, "LimitExceeded", "the file is larger than %d MiB", MaxFileBytes>>20)
		return nil
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	b.file = NewFile(name, string(text))
	switch zero := strings.IndexByte(b.file.Text, 0); {
	case zero >= 0:
		b.report.Error(b.at(zero), "Syntax", "the file holds a zero byte, as UTF-32 does, or UTF-16 without a byte-order mark").Hint("save the file as UTF-8")
		return nil
	case err != nil:
		b.report.Error(b.at(len(text)), "Syntax", "the text is not valid UTF-8 from here on").Hint("save the file as UTF-8")
		return nil
	case IsYAML(name):
		return b.parseYAML()
	default:
		return b.parseJSON(text)
	}
}

// addMember adds m to the object unless seen, which maps keys to their
// places, has its key already.
func (b *builder) addMember(object *Node, seen map[string]Pos, m Member) {
	if first, dup := seen[m.Key]; dup {
		b.report.Error(m.KeyPos, "DuplicateKey", "the key %.60q is already given on line %d", m.Key, first.Line).
			Hint("remove one of the two")
		return
	}
	seen[m.Key] = m.KeyPos
	object.Members = append(object.Members, m)
}

func (b *builder) tooDeep(pos Pos) {
	b.report.Error(pos, "LimitExceeded", "values are nested more than %d levels deep", MaxDepth)
}

func (b *builder) tooMany(pos Pos) *Finding {
	return b.report.Error(pos, "LimitExceeded", "the file holds more than %d values", MaxValues)
}
