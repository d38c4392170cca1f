// Package editor lets the studio's page change the files of a pack. The files stay the only truth: the
// page is sent a description of one, asks for edits by path, and is sent the description again.
//
// The page decides which edits make up a command such as "wrap". Nothing here knows a command or a world.
package editor

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/check"
)

// documents is a pack, with the history of its edits. It is not for several goroutines at once.
type documents struct {
	folder       folder
	pack         *pack.Pack
	done, undone []step
}

// edit asks for one step.
type edit struct {
	Label   string `json:"label"`
	File    string `json:"file"`
	Version string `json:"version"` // of the file that the page saw
	Ops     []op   `json:"ops"`
	// New makes a file, before any Ops.
	New *newFile `json:"new"`
	// About is the place of the value that the edit leaves. With Strict, a new error there refuses the edit.
	About  path `json:"about"`
	Strict bool `json:"strict"`
}

// refusal is why an edit was not made, with the line that it is about.
type refusal struct {
	Reason string `json:"reason"`
	Place  string `json:"place,omitempty"`
	Source string `json:"source,omitempty"`
	// Optional is set if the edit could be made without Strict.
	Optional bool `json:"optional,omitempty"`
}

func (r *refusal) Error() string { return r.Reason }

func refuseAt(file *pack.File, pos document.Pos, reason string) *refusal {
	before, after := pos.Split()
	return &refusal{Reason: reason, Place: fmt.Sprintf("%s:%d", file.Path, pos.Line), Source: before + after}
}

func newDocuments(dir string) *documents { return &documents{folder: folder(dir), pack: pack.New()} }

// reload reads the folder again. Only files that have changed are parsed.
func (d *documents) reload() {
	d.pack = d.pack.Reload(os.DirFS(string(d.folder)), string(d.folder), func(string) bool { return true })
}

func versionOf(file *pack.File) string {
	sum := sha256.Sum256(file.Data)
	return hex.EncodeToString(sum[:12])
}

func (d *documents) file(name string) (*pack.File, error) {
	if file := d.pack.File(name); file != nil {
		return file, nil
	}
	return nil, fmt.Errorf("the pack has no file %.200q", name)
}

// plan works out the bytes of an edit, and writes nothing.
func (d *documents) plan(e edit) (changes []change, err error) {
	var file *pack.File
	if e.File != "" {
		file, err = d.file(e.File)
		if err != nil {
			return nil, err
		}
		if versionOf(file) != e.Version {
			return nil, changedOnDisk(e.File)
		}
	}
	if e.New != nil {
		changes, err = d.create(*e.New, file)
	}
	if err != nil || file == nil {
		return changes, err
	}
	edited, err := d.patch(file, e.Ops)
	changes = append(changes, edited...)
	return slices.DeleteFunc(changes, func(c change) bool { return bytes.Equal(c.before, c.after) }), err
}

// apply makes an edit, and returns the files that it changed.
func (d *documents) apply(e edit) ([]string, error) {
	changes, err := d.plan(e)
	if err != nil || len(changes) == 0 {
		return nil, err
	}
	if e.Strict {
		file, about, fresh := d.freshFindings(e, changes)
		for _, f := range fresh {
			if f.Severity == document.Error && about.Contains(f.Pos) && f.Code != "MissingField" {
				refused := refuseAt(file, f.Pos, f.Text())
				refused.Optional = true
				return nil, refused
			}
		}
	}
	return namesOf(changes), d.commit(step{cmp.Or(e.Label, "Edit"), changes})
}

// freshFindings lints the edited file as it would be. It returns that, the place of e.About in it, and
// the findings that the file does not have now.
func (d *documents) freshFindings(e edit, changes []change) (file *pack.File, about document.Pos, fresh document.Findings) {
	after := d.pack
	for _, c := range changes {
		if parsed := d.folder.parse(c.name, c.after); parsed != nil {
			after = after.With(parsed)
		}
	}
	file = after.File(e.File)
	if file == nil || file.Root == nil {
		return nil, about, nil
	}
	if n := e.About.in(shown(after, file)); n != nil {
		about = n.Pos
	}
	// Lines move, so a finding is known by its code and the start of what it is about.
	identity := func(f document.Finding) string {
		return fmt.Sprintf("%s %.40s", f.Code, strings.Join(strings.Fields(f.Pos.Text()), " "))
	}
	known := map[string]int{}
	for _, f := range check.Files(d.pack, []*pack.File{d.pack.File(e.File)}) {
		known[identity(f)]++
	}
	for _, f := range check.Files(after, []*pack.File{file}) {
		known[identity(f)]--
		if known[identity(f)] < 0 || f.Dead.Size > 0 && f.Dead.Contains(about) {
			fresh = append(fresh, f)
		}
	}
	return file, about, fresh
}

// verdict is what would come of an edit.
type verdict struct {
	// Result is fine; refused; dead, if the value at About could never run; or blocks, if something else could not.
	Result string `json:"result"`
	Reason string `json:"reason,omitempty"`
}

func (d *documents) preview(e edit) verdict {
	changes, err := d.plan(e)
	if err != nil {
		return verdict{"refused", err.Error()}
	}
	_, about, fresh := d.freshFindings(e, changes)
	found := verdict{Result: "fine"}
	for _, f := range fresh {
		switch {
		case f.Dead.Size == 0:
		case f.Dead.Contains(about):
			return verdict{"dead", f.Message}
		case found.Result == "fine":
			found = verdict{"blocks", f.Message}
		}
	}
	return found
}
