package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// Patch returns the bytes of a JSON or YAML file with the edits made. It splices the text, so
// comments, order, quoting, blank lines, line ends and the encoding stay. It reads the result
// back, and unless that holds exactly the intended values it returns an error with the cause.
//
// Replace and Respell name places in data as it is given, and are made first. The other edits
// follow in order, each on the result of the last.
func Patch(name string, data []byte, edits ...Edit) ([]byte, error) {
	d, err := readDraft(name, data)
	if err != nil {
		return nil, err
	}
	placed := slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return !e.isPlaced() })
	if len(placed) > 0 {
		if _, err := d.rewrite(placed); err != nil {
			return nil, err
		}
	}
	for _, edit := range edits {
		if err := d.edit(edit); err != nil {
			return nil, err
		}
	}
	return encodeLike(data, d.text)
}

// Splice is new text for a place.
type Splice struct {
	Pos  Pos
	Text string
}

// Splices checks Replace and Respell edits as Patch does, and returns them for an editor to make.
func Splices(file *File, edits ...Edit) ([]Splice, error) {
	d, err := readDraft(file.Name, []byte(file.Text))
	if err != nil {
		return nil, err
	}
	cuts, err := d.rewrite(edits)
	splices := make([]Splice, len(cuts))
	for i, c := range cuts {
		splices[i] = Splice{file.Span(c.start, c.end), c.text}
	}
	return splices, err
}

func encodeLike(original []byte, text string) ([]byte, error) {
	switch {
	case bytes.HasPrefix(original, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
	case bytes.HasPrefix(original, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
	case bytes.HasPrefix(original, []byte("\ufeff")):
		return []byte("\ufeff" + text), nil
	}
	return []byte(text), nil
}

// style says how a YAML value is written.
type style uint8

const (
	inlineStyle style = iota // a scalar, or in brackets
	blockStyle
	aliasStyle
)

// draft is a file between two edits.
type draft struct {
	name, text string
	root       *Node
	styles     map[*Node]style
	isJSON     bool
	newline    string
	roomy      bool // see Edit.Roomy
}

// cut replaces the bytes from start up to end.
type cut struct {
	start, end int
	text       string
}

func readDraft(name string, data []byte) (*draft, error) {
	b := builder{report: &Report{}, styles: map[*Node]style{}}
	root := b.parse(name, data)
	if findings := b.report.Findings(); findings.HasErrors() {
		first := findings[slices.IndexFunc(findings, func(f Finding) bool { return f.Severity == Error })]
		return nil, fmt.Errorf("%s: the file cannot be edited until this is mended: %s", first.Pos, first.Message)
	}
	d := &draft{name: name, text: b.file.Text, root: root, styles: b.styles, isJSON: b.isJSON, newline: "\n"}
	if rest := d.text[lengthBefore(d.text, "\r\n"):]; strings.HasPrefix(rest, "\r\n") {
		d.newline = "\r\n"
	} else if strings.HasPrefix(rest, "\r") {
		d.newline = "\r"
	}
	return d, nil
}

// try takes the first way of cutting the text that reads back as want, and returns it.
func (d *draft) try(want *Node, ways ...[]cut) ([]cut, error) {
	for _, cuts := range ways {
		slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(a.start, b.start) })
		var text strings.Builder
		at := 0
		for i, c := range cuts {
			if c.start < at {
				return nil, errors.New("two edits overlap")
			}
			cuts[i].text = strings.ReplaceAll(c.text, "\n", d.newline)
			text.WriteString(d.text[at:c.start] + cuts[i].text)
			at = c.end
		}
		next, err := readDraft(d.name, []byte(text.String()+d.text[at:]))
		if err == nil && sameValue(next.root, want, !strings.Contains(d.text, "<<")) { // merged keys come last
			next.newline, next.roomy = d.newline, d.roomy
			*d = *next
			return cuts, nil
		}
	}
	if slices.Contains(slices.Collect(maps.Values(d.styles)), aliasStyle) {
		return nil, errors.New("that would also change or break an alias; write the shared value out in each place first")
	}
	return nil, errors.New("the file would then not read back as intended; make this change by hand")
}

func (d *draft) edit(e Edit) error {
	var err error
	d.roomy = e.roomy
	switch e.kind {
	case editSet:
		err = d.set(e.path, e.value)
	case editInsert:
		err = d.insert(e.path, e.value, nil)
	case editPaste:
		err = d.paste(e.path, e.value)
	case editDelete, editCut:
		_, err = d.remove(e.path, e.kind == editCut)
	case editMove:
		err = d.move(e.path, e.to)
	case editReplace, editRespell: // these have been made
	}
	if err != nil {
		return fmt.Errorf("%s: cannot edit %s: %w", d.name, e.path, err)
	}
	return nil
}

// find follows a path as far as it exists, and returns the values on the way, the root first.
func (d *draft) find(path Path) ([]*Node, error) {
	chain := []*Node{d.root}
	for i, step := range path {
		parent := chain[i]
		if d.styles[parent] == aliasStyle {
			return nil, fmt.Errorf("%s is the alias %s, whose value other places share", path[:i], parent.Pos.Text())
		}
		next := parent.child(step)
		if next == nil {
			break
		}
		if key, isKey := step.(string); isKey && !parent.Pos.Contains(parent.Member(key).KeyPos) {
			return nil, fmt.Errorf("%s is merged in with << from an alias, whose value other places share", path[:i+1])
		}
		chain = append(chain, next)
	}
	return chain, nil
}

func (d *draft) findAll(path Path) ([]*Node, error) {
	chain, err := d.find(path)
	if err == nil && len(chain) <= len(path) {
		return nil, fmt.Errorf("there is no %s", path[:len(chain)])
	}
	return chain, err
}

func (d *draft) set(path Path, value *Node) error {
	chain, err := d.find(path)
	if err != nil {
		return err
	}
	depth, old := len(chain)-1, chain[len(chain)-1]
	if depth < len(path) {
		return d.create(path, depth, old, value)
	}
	if sameValue(old, value, true) {
		return nil
	}
	if keepsParts(old, value) {
		return d.setParts(path, old, value)
	}
	if d.styles[old] == aliasStyle {
		return fmt.Errorf("it is the alias %s, whose value other places share", old.Pos.Text())
	}
	_, err = d.try(d.root.changedAt(path, func(*Node) *Node { return value }), d.replacements(chain, path, value)...)
	return err
}

// keepsParts reports whether value has all the keys or items of old, in their order, with any new ones after them.
func keepsParts(old, value *Node) bool {
	oldKeys, keys := old.Keys(), value.Keys()
	return hasEntries(old) && old.Kind == value.Kind && len(old.Items) <= len(value.Items) &&
		len(oldKeys) <= len(keys) && slices.Equal(oldKeys, keys[:len(oldKeys)])
}

// setParts edits entry by entry, so that those which stay keep their text and comments.
func (d *draft) setParts(path Path, old, value *Node) error {
	for _, e := range entriesOf(value) {
		var err error
		switch was, at := old.child(e.step), append(slices.Clone(path), e.step); {
		case was == nil:
			err = d.insert(at, e.value, nil)
		case !sameValue(was, e.value, true):
			err = d.set(at, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// create adds the steps of a path from depth on, under last.
func (d *draft) create(path Path, depth int, last, value *Node) error {
	wrap := func(step any) bool {
		key, isKey := step.(string)
		value = &Node{Kind: Object, Members: []Member{{Key: key, Value: value}}}
		return isKey
	}
	for _, step := range slices.Backward(path[depth+1:]) {
		if !wrap(step) {
			return fmt.Errorf("there is no %s", path[:depth+1])
		}
	}
	if _, isKey := path[depth].(string); !isKey {
		return fmt.Errorf("there is no %s", path[:depth+1])
	}
	if last.Kind == Null {
		wrap(path[depth])
		return d.set(path[:depth], value)
	}
	return d.insert(path[:depth+1], value, nil)
}

// insert adds a value. If it is being moved, was has its text.
func (d *draft) insert(path Path, value *Node, was *taken) error {
	if len(path) == 0 {
		return errors.New("a file has only one root")
	}
	above, step := path[:len(path)-1], path[len(path)-1]
	chain, err := d.findAll(above)
	if err != nil {
		return err
	}
	parent := chain[len(chain)-1]
	key, isKey := step.(string)
	index, isIndex := step.(int)
	switch {
	case d.styles[parent] == aliasStyle:
		return fmt.Errorf("%s is the alias %s, whose value other places share", above, parent.Pos.Text())
	case isKey && parent.Kind == Object && parent.Get(key) != nil:
		return fmt.Errorf("%s has that key already", above)
	case isKey && parent.Kind == Object:
		index = d.placeOfKey(parent, value)
	case !isIndex || parent.Kind != List || index < 0 || index > len(parent.Items):
		return fmt.Errorf("%s is %s, with no place for %v", above, parent.Describe(), step)
	}
	want := d.root.changedAt(above, func(n *Node) *Node {
		if isKey {
			n.Members = slices.Insert(n.Members, index, Member{Key: key, Value: value})
			return n
		}
		n.Items = slices.Insert(n.Items, index, value)
		return n
	})
	ways, err := d.insertions(chain, above, index, entry{step: step, value: value}, was)
	if err == nil {
		_, err = d.try(want, ways...)
	}
	return err
}

// placeOfKey is the end of an object. A roomy edit puts a scalar above the values that take, or will
// take, several lines, below which it would be overlooked.
func (d *draft) placeOfKey(object, value *Node) int {
	entries := d.entries(object)
	isLong := func(e entry) bool { return d.needsRoom(e.value) || hasEntries(e.value) && d.lineEnd(e.start) < e.end }
	if i := slices.IndexFunc(entries, isLong); i >= 0 && d.roomy && value.Kind != List && value.Kind != Object {
		return i
	}
	return len(entries)
}

// remove takes out a value and, if it is to move, the comments just above it.
func (d *draft) remove(path Path, moving bool) (*taken, error) {
	chain, err := d.findAll(path)
	if err != nil || len(path) == 0 {
		return nil, cmp.Or(err, errors.New("a file needs its root"))
	}
	above, step := path[:len(path)-1], path[len(path)-1]
	want := d.root.changedAt(above, func(n *Node) *Node {
		if index, isIndex := step.(int); isIndex {
			n.Items = slices.Delete(n.Items, index, index+1)
		}
		n.Members = slices.DeleteFunc(n.Members, func(m Member) bool { return m.Key == step })
		return n
	})
	was, ways := d.removals(chain[:len(path)], path, moving)
	_, err = d.try(want, ways...)
	return was, err
}

func (d *draft) move(from, to Path) error {
	if _, err := d.findAll(from); err != nil || slices.Equal(from, to) {
		return err
	}
	was, err := d.remove(from, true)
	if err != nil {
		return err
	}
	return d.insert(to, was.value, was)
}
