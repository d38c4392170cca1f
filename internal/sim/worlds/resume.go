package worlds

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/store/saved"
)

// vocabularyFolder is where the saved programs of a vocabulary lie in a pack. No real one has hidden folders.
const vocabularyFolder = ".vocabulary/"

// resumed is what a target that is a saved run has beyond its files.
type resumed struct {
	savedRun
	name      string
	overrides []Override
	repacked  bool // another pack stands in for the saved one
}

// IsSave reports whether a path leads to a saved run, whole or not.
func IsSave(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	const headBytes = 64
	start := []byte(runFormat.Name + " ")
	head, _ := io.ReadAll(io.LimitReader(file, headBytes))
	// If the first line is damaged, the snapshot that follows it still tells a save from a text. If
	// that is wiped too, only the name does.
	return len(head) > 0 && bytes.HasPrefix(start, head[:min(len(head), len(start))]) ||
		!utf8.Valid(head) && bytes.Contains(head, []byte("instinct/snapshot ")) ||
		strings.HasSuffix(name, ".save") && bytes.ContainsAny(head, "\x00\x01")
}

// Resumes reports whether the target is a saved run.
func (t *Target) Resumes() bool { return t.resumed != nil }

func findSave(name, packDir string) (*Target, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	t := &Target{resumed: &resumed{name: name}}
	if err := t.unseal(data); err != nil {
		var report document.Report
		report.Error(document.Origin(name), "Unreadable", "%v", err)
		t.packs, t.findings = []*pack.Pack{pack.New()}, report.Findings()
		return t, nil
	}
	if packDir != "" {
		if _, err := os.ReadDir(packDir); err != nil {
			return nil, err
		}
		t.packs, t.resumed.repacked = []*pack.Pack{pack.Load(os.DirFS(packDir), packDir), Builtin()}, true
	}
	t.addPrograms(parseFiles(t.resumed.Programs))
	return t, nil
}

func (t *Target) unseal(data []byte) error {
	r := t.resumed
	if !runFormat.Holds(data) {
		data = []byte(runFormat.Name + " ") // it is cut off or damaged within those words
	}
	if err := runFormat.Open(data, &r.savedRun); err != nil {
		return err
	}
	t.root, t.findings = document.Parse(r.Scenario.Shown, []byte(r.Scenario.Text))
	t.generated = r.Generated
	for _, files := range r.Packs {
		t.packs = append(t.packs, pack.New(parseFiles(files)...))
	}
	for _, s := range r.Overrides {
		var value any
		if json.Unmarshal([]byte(s.Value), &value) != nil || len(s.Path) == 0 {
			return saved.ErrInconsistent
		}
		o := NewOverride(s.Origin, strings.Join(s.Path, "."), value)
		o.text = s.Text
		r.overrides = append(r.overrides, o)
	}
	if len(t.packs) == 0 {
		return saved.ErrInconsistent
	}
	return nil
}

func parseFiles(list []savedFile) (files []*pack.File) {
	for _, s := range list {
		if file := pack.Parse(s.Path, s.Shown, []byte(s.Text)); file != nil {
			files = append(files, file)
		}
	}
	return files
}

// addPrograms has the saved programs of the vocabularies hide this release's, but none of a pack.
func (t *Target) addPrograms(programs []*pack.File) {
	hidden := map[string]bool{}
	for _, p := range t.packs {
		for _, file := range p.Files(pack.Behavior) {
			hidden[file.Program.ID] = true
		}
	}
	programs = slices.DeleteFunc(programs, func(file *pack.File) bool {
		return file.Program == nil || hidden[file.Program.ID] || t.packs[0].BrokenFileOf("id", file.Program.ID) != nil
	})
	t.packs[0] = pack.New(slices.Concat(t.packs[0].All(), programs)...)
}

func (o Override) isDuration() bool { return len(o.path) == 1 && o.path[0] == "duration_s" }

// with returns the saved overrides and then the new ones, whose duration means something else.
func (r *resumed) with(overrides []Override) []Override {
	return slices.Concat(r.overrides, slices.DeleteFunc(slices.Clone(overrides), Override.isDuration))
}

// resume opens a saved run. Of the overrides, a duration is how much more to play.
func (t *Target) resume(source *sim.Source, overrides []Override) *sim.Run {
	r, report := t.resumed, source.Report
	for _, o := range overrides {
		if o.recordKind() == nil && !o.isDuration() {
			changeable := append([]string{"the duration"}, recordPlurals()...)
			last := len(changeable) - 1
			report.Error(o.value.Pos, "BadPath", "a saved run keeps its %s", o.path[0]).
				Hint("only %s and %s can change when it goes on", strings.Join(changeable[:last], ", "), changeable[last])
		}
	}
	run := open(source, slices.Concat(r.overrides, overrides)) // which checks a new duration too
	if run == nil || report.HasErrors() {
		return nil
	}
	if err := run.Restore(r.Snapshot); err != nil {
		report.Error(document.Origin(r.name), "Unreadable", "%v", err)
		return nil
	}
	// Counting from the planned end keeps halves that end between two ticks equal to the whole.
	end, place := r.End, document.Origin(r.name)
	if i := slices.IndexFunc(overrides, Override.isDuration); i >= 0 {
		end, place = min(run.Now(), r.End)+run.Duration, overrides[i].value.Pos
	} else if own := t.root.Get("duration_s"); run.Now() >= end && own.Is(document.Number) {
		end = max(end, sim.Seconds(own.Number))
	}
	if err := run.PlayUntil(end); err != nil {
		report.Error(place, "LimitExceeded", "%v", err)
	}
	return run
}
