package document

import "regexp"

func (d *draft) paste(path Path, value *Node) error {
	if was := d.asWritten(value); was != nil && d.insert(path, value, was) == nil {
		return nil
	}
	return d.insert(path, value, nil)
}

// anchor may also match in a text or a comment, which costs a copy only its layout.
var anchor = regexp.MustCompile(`(^|[\s\[{,])&[^&\s]`)

// asWritten takes a value's text from the file that it was read from. It is nil if that is no use in this one.
func (d *draft) asWritten(value *Node) *taken {
	file := value.Pos.File
	if file == nil {
		return nil
	}
	source, err := readDraft(file.Name, []byte(file.Text))
	if err != nil || source.isJSON != d.isJSON || anchor.MatchString(value.Pos.Text()) { // a second anchor would take over the aliases after it
		return nil
	}
	path := pathTo(source.root, value.Pos)
	chain, err := source.findAll(path)
	if err != nil || len(path) == 0 {
		return nil
	}
	was, _ := source.removals(chain[:len(path)], path, true)
	return was
}

// pathTo leads to the value that is written at a place of the same text. It is nil if there is none.
func pathTo(n *Node, pos Pos) Path {
	if n.Pos.Line == pos.Line && n.Pos.Column == pos.Column && n.Pos.Size == pos.Size {
		return Path{}
	}
	for _, e := range entriesOf(n) {
		if rest := pathTo(e.value, pos); rest != nil {
			return append(Path{e.step}, rest...)
		}
	}
	return nil
}
