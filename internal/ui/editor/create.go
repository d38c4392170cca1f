package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/starter"
	"github.com/instinct/instinct/internal/tool/symbols"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// newFile asks for a file.
type newFile struct {
	Kind    string `json:"kind"` // program, scenario, or the noun of a record
	ID      string `json:"id"`
	World   string `json:"world"`   // or a program's vocabulary
	Machine bool   `json:"machine"` // of a program
	CopyOf  string `json:"copy_of"` // the id of a built-in file of that kind
	// Root is a node of the edited file that becomes the root of a program, which declares Params.
	Root   path            `json:"root"`
	Params json.RawMessage `json:"params"`
}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,79}$`)

func recordKind(noun string) *sim.RecordKind {
	return worlds.RecordKindOf(pack.Format("instinct/" + noun))
}

// nameFor is the usual place of a file.
func nameFor(kind, id, extension string) string {
	name := map[string]string{program.ProgramName: "behaviors/", "scenario": "scenarios/"}[kind] + id
	if records := recordKind(kind); records != nil {
		name = strings.TrimSuffix(fmt.Sprintf(cmp.Or(records.NewPath, records.Plural+"/%s"), id), ".yaml")
	}
	return name + extension
}

// idOf is what other files call a file.
func idOf(file *pack.File) string {
	if records := worlds.RecordKindOf(file.Format); records != nil && file.Root != nil {
		return records.Name(file)
	}
	return cmp.Or(file.Root.GetText("id"), strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path)))
}

func (d *documents) has(kind, id string) bool {
	return slices.ContainsFunc(d.pack.All(), func(f *pack.File) bool { return kindOf(f) == kind && idOf(f) == id })
}

// create returns a new file, and after it any others that it needs. from is the edited file, or nil.
func (d *documents) create(n newFile, from *pack.File) ([]change, error) {
	switch {
	case !idPattern.MatchString(n.ID):
		return nil, errors.New("an id is up to 80 lower-case letters, digits, _ and -, and starts with a letter or a digit")
	case d.has(n.Kind, n.ID):
		return nil, fmt.Errorf("the pack already has a %s %q", n.Kind, n.ID)
	case n.CopyOf != "":
		return d.copyBuiltin(n)
	}
	text, err := d.blank(n)
	if err != nil {
		return nil, err
	}
	c := change{name: nameFor(n.Kind, n.ID, ".yaml"), after: []byte(text)}
	if n.Root != nil && from != nil {
		c, err = d.extracted(n, from)
	}
	return []change{c}, err
}

func header(format pack.Format) string {
	return fmt.Sprintf("format: %s\nschema_version: %d\n", format, shape.Version)
}

// scalar writes a text for YAML, in quotes if it needs them.
func scalar(text string) string {
	if read, _ := document.Parse("text.yaml", []byte(text)); idPattern.MatchString(text) && read.Is(document.String) {
		return text
	}
	return node(text).String()
}

func (d *documents) blank(n newFile) (string, error) {
	catalog, world, records := vocab.Of(d.pack).Draft(n.World), worlds.Named(n.World), recordKind(n.Kind)
	switch {
	case n.Kind == program.ProgramName && catalog != nil && len(catalog.ActionNames()) > 0:
		action := scalar(cmp.Or(catalog.Action("idle"), catalog.VisibleActions()[0]).Name)
		body := "kind: bt\nroot:\n  selector:\n    - act: {do: " + action + "}\n"
		if n.Machine {
			body = "kind: fsm\ninitial: idle\nstates:\n  idle: {action: {do: " + action + "}}\ntransitions: []\n"
		}
		return header(pack.Behavior) + "id: " + scalar(n.ID) + "\nvocabulary: " + scalar(n.World) + "\n" + body, nil
	case n.Kind == "scenario" && world != nil:
		const ticks = 1200
		return header(pack.Scenario) + fmt.Sprintf("world: %s\nduration_s: %g\nsize_m: [100, 100]\nspawns: []\n", world.Name, sim.InSeconds(ticks*world.Step)), nil
	case records != nil:
		return header(records.Format) + records.NameKey + ": " + scalar(n.ID) + "\n" + records.NewText, nil
	}
	return "", fmt.Errorf("the studio cannot make a %.40s for %.40q", n.Kind, n.World)
}

// extracted makes a program of a node, with the node's text as it was written.
func (d *documents) extracted(n newFile, from *pack.File) (change, error) {
	root := n.Root.in(shown(d.pack, from))
	if root == nil {
		return change{}, fmt.Errorf("there is no %s", document.Path(n.Root))
	}
	name, start := nameFor(n.Kind, n.ID, filepath.Ext(from.Path)), header(pack.Behavior)
	if !document.IsYAML(name) {
		start = fmt.Sprintf("{\n  \"format\": %q,\n  \"schema_version\": %d\n}\n", pack.Behavior, shape.Version)
	}
	var edits []document.Edit
	for _, pair := range [][2]string{{"id", n.ID}, {"vocabulary", n.World}, {"kind", "bt"}} {
		edits = append(edits, document.Insert(document.Path{pair[0]}, node(pair[1])))
	}
	if params, _ := readValue(n.Params); len(params.Entries()) > 0 {
		edits = append(edits, document.Insert(document.Path{"params"}, params).Roomy())
	}
	data, err := document.Patch(name, []byte(start), append(edits, document.Paste(document.Path{"root"}, root).Roomy())...)
	return change{name: name, after: data}, err
}

// copyBuiltin keeps the file's text and comments. Programs that only the example pack has come along.
func (d *documents) copyBuiltin(n newFile) ([]change, error) {
	all := starter.Builtins()
	i := slices.IndexFunc(all, func(b starter.Builtin) bool { return b.Kind == n.Kind && b.ID == n.CopyOf })
	if i < 0 {
		return nil, fmt.Errorf("there is no built-in %.40s %.60q", n.Kind, n.CopyOf)
	}
	source := all[i].Root.Pos.File
	c := change{name: nameFor(n.Kind, n.ID, filepath.Ext(source.Name)), after: []byte(source.Text)}
	key := map[string]string{program.ProgramName: "id"}[n.Kind]
	if records := recordKind(n.Kind); records != nil {
		key = records.NameKey
	}
	var err error
	if key != "" {
		c.after, err = document.Patch(c.name, c.after, document.Set(document.Path{key}, node(n.ID)))
	}
	changes, examples := []change{c}, worlds.Builtin()
	index := symbols.New(examples)
	taken := map[string]bool{}
	queue := slices.DeleteFunc(slices.Clone(examples.All()), func(f *pack.File) bool { return f.Root != all[i].Root })
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range index.File(queue[0]).Symbols {
			target := index.Target(s)
			if s.Role != shape.Uses || s.Kind != program.ProgramName || target == nil || target.File.BuiltIn || taken[s.Name] || d.has(s.Kind, s.Name) {
				continue
			}
			taken[s.Name], queue = true, append(queue, target.File.File)
			changes = append(changes, change{name: nameFor(s.Kind, s.Name, filepath.Ext(target.File.Path)), after: target.File.Data})
		}
	}
	return changes, err
}
