package editor

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/symbols"
)

// op is one edit by path: set, insert, delete, cut and move, as the patcher has them; or rekey, which
// gives the member at the path the key Name. Paths lead through the file as it is shown.
type op struct {
	Op    string          `json:"op"`
	Path  path            `json:"path"`
	To    path            `json:"to"`
	Value json.RawMessage `json:"value"`
	Name  string          `json:"name"`
	// Source is where the value of an insert was copied from, so that it keeps its text and comments.
	Source *source `json:"source"`
}

// source is a value that was copied, with its file as that was then.
type source struct {
	File     string          `json:"file"`
	Text     string          `json:"text"`
	Value    json.RawMessage `json:"value"`
	LastLine int32           `json:"last_line"` // of the value
}

// find returns the value with its place in the text. It is nil if there is no source, or if the value was inherited.
func (s *source) find() *document.Node {
	if s == nil {
		return nil
	}
	root, _ := document.Parse(s.File, []byte(s.Text))
	value, err := readValue(s.Value)
	if root == nil || err != nil {
		return nil
	}
	for queue := []*document.Node{root}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if n.Pos.End().Line == s.LastLine && n.String() == value.String() {
			return n
		}
		queue = append(queue, n.Items...)
		for _, m := range n.Members {
			queue = append(queue, m.Value)
		}
	}
	return nil
}

// draft is a file in the middle of an edit.
type draft struct {
	*documents
	file *pack.File
}

func (d *draft) make(edits ...document.Edit) error {
	data, err := document.Patch(d.file.Path, d.file.Data, edits...)
	if err != nil {
		return err
	}
	file := d.folder.parse(d.file.Path, data)
	if file == nil || file.Root == nil {
		return errors.New("the file would no longer be one that Instinct reads")
	}
	d.file = file
	return nil
}

// patch returns the changes that some ops make.
func (d *documents) patch(file *pack.File, ops []op) ([]change, error) {
	if file.Root == nil {
		return nil, fmt.Errorf("%s cannot be read; mend it in a text editor first", file.Path)
	}
	if len(ops) == 1 {
		if changes, err := d.rename(file, ops[0]); changes != nil || err != nil {
			return changes, err
		}
	}
	edited := &draft{d, file}
	for _, o := range ops {
		if err := edited.do(o); err != nil {
			reason := err.Error()
			if _, cause, found := strings.Cut(reason, ": cannot edit "); found {
				reason = "cannot edit " + cause
			}
			return nil, refuseAt(file, file.Root.At(o.Path...).Pos, reason)
		}
	}
	return []change{{file.Path, file.Data, edited.file.Data}}, nil
}

func (d *draft) do(o op) error {
	own, err := d.adopt(o.Path, o.Op == "insert")
	if err != nil {
		return err
	}
	switch o.Op {
	case "set", "insert":
		value, err := readValue(o.Value)
		if err != nil {
			return err
		}
		set := document.Set(document.Path(own), value).Roomy()
		if o.Op == "set" {
			return d.make(set)
		}
		if copied := o.Source.find(); copied != nil { // the value may differ from it, as by its id
			return d.make(document.Paste(document.Path(own), copied).Roomy(), set)
		}
		return d.make(document.Insert(document.Path(own), value).Roomy())
	case "delete":
		return d.make(document.Delete(document.Path(own)))
	case "cut":
		return d.make(document.Cut(document.Path(own)))
	case "move":
		return d.move(o, own)
	case "rekey":
		m := own.member(d.file.Root)
		if m == nil || own.parent().in(d.file.Root).Get(o.Name) != nil {
			return fmt.Errorf("%s cannot get the key %.60q", document.Path(o.Path), o.Name)
		}
		return d.make(document.Respell(m.KeyMap().Span(0, len(m.Key)), o.Name))
	}
	return fmt.Errorf("there is no edit %.40q", o.Op)
}

// move finds its destination in the file as it will be once the value is out.
func (d *draft) move(o op, from path) error {
	without := *d
	if err := without.make(document.Delete(document.Path(from))); err != nil {
		return err
	}
	before := without.file
	to, err := without.adopt(o.To, true)
	if err != nil {
		return err
	}
	if without.file != before {
		return errors.New("the destination is not written in this file yet; add something to it first")
	}
	return d.make(document.Move(document.Path(from), document.Path(to)).Roomy())
}

// rename takes an op that changes a declared name, and changes its uses throughout the pack too.
// It gives nothing for any other op, and for a name whose uses files alone cannot change.
func (d *documents) rename(file *pack.File, o op) ([]change, error) {
	m, name := o.Path.member(shown(d.pack, file)), o.Name
	if m == nil || o.Op != "rekey" && (o.Op != "set" || json.Unmarshal(o.Value, &name) != nil) {
		return nil, nil
	}
	index := symbols.New(d.pack)
	own := index.File(file).Symbols
	i := slices.IndexFunc(own, func(s *symbols.Symbol) bool {
		return s.Role == shape.Declares && s.Spot.Node.Pos == m.Value.Pos && s.IsKey == (o.Op == "rekey")
	})
	if i < 0 || index.CanRename(own[i]) != nil {
		return nil, nil
	}
	edits := map[*pack.File][]document.Edit{}
	seen, declared := map[document.Pos]bool{}, 0
	for _, s := range index.Same(own[i]) {
		if f := s.Spot.Scope.File.File; !seen[s.Pos] {
			edits[f], seen[s.Pos] = append(edits[f], document.Respell(s.Pos, name)), true
		}
		if s.IsDeclaration() && s.Spot.Scope.File.File == file {
			declared++
		}
	}
	if declared > 1 { // a duplicate is getting a name of its own
		return nil, nil
	}
	if _, err := index.Rename(own[i], name); err != nil {
		return nil, refuseAt(file, own[i].Pos, err.Error())
	}
	var changes []change
	for _, f := range d.pack.All() {
		if edits[f] != nil {
			data, err := document.Patch(f.Shown, f.Data, edits[f]...)
			if err != nil {
				return nil, err
			}
			changes = append(changes, change{f.Path, f.Data, data})
		}
	}
	return changes, nil
}
