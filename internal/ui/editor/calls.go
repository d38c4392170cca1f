package editor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/starter"
	"github.com/instinct/instinct/internal/tool/vocab"
	"github.com/instinct/instinct/internal/ui/studio"
)

// about is a request that names a file or an agent.
type about struct {
	File  string `json:"file"`
	Agent string `json:"agent"`
	All   bool   `json:"all"` // compare with the files as they were before all edits
}

func (s *Server) calls() map[string]call {
	return map[string]call{
		"open":     onFiles(s, s.open),
		"choices":  onFiles(s, s.choices),
		"edit":     onFiles(s, s.apply),
		"preview":  onFiles(s, func(e edit) (verdict, error) { return s.preview(e), nil }),
		"undo":     onFiles(s, func(about) ([]string, error) { return s.travel(&s.done, &s.undone) }),
		"redo":     onFiles(s, func(about) ([]string, error) { return s.travel(&s.undone, &s.done) }),
		"complete": onFiles(s, s.complete),
		"play":     onFiles(s, s.play),
		"values":   handle(s.values),
		"compare":  handle(s.compareEdits),
		"keep":     handle(s.keepMoment),
	}
}

// overview is the pack, and the file that the page has open.
type overview struct {
	Files   []listed `json:"files"`
	Playing string   `json:"playing"` // the scenario's file, if the pack has it
	Undo    string   `json:"undo"`    // the label of the step, or ""
	Redo    string   `json:"redo"`
	// Agents are some of those on the stage that the open file is about. Origin is where the
	// scenario spawns the open record, from where its places are measured.
	Agents []string     `json:"agents"`
	Origin *[2]float64  `json:"origin,omitempty"`
	Open   *description `json:"open,omitempty"`
}

// listed is a file of the pack, a built-in one, or a kind that can be made.
type listed struct {
	File  string `json:"file,omitempty"`
	Shown string `json:"shown,omitempty"`
	Kind  string `json:"kind"`
	ID    string `json:"id,omitempty"`
	World string `json:"world,omitempty"`
	Doc   string `json:"doc,omitempty"`
}

func (s *Server) open(request about) (overview, error) {
	o := overview{Files: []listed{}, Agents: []string{}}
	playing := s.stage.Load().config.Name
	for _, file := range s.pack.All() {
		o.Files = append(o.Files, listed{File: file.Path, Shown: file.Shown, Kind: kindOf(file), ID: idOf(file)})
		if isSamePath(s.folder.path(file.Path), playing) {
			o.Playing = file.Path
		}
	}
	if len(s.done) > 0 {
		o.Undo = s.done[len(s.done)-1].label
	}
	if len(s.undone) > 0 {
		o.Redo = s.undone[len(s.undone)-1].label
	}
	if file := s.pack.File(request.File); file != nil {
		o.Open = new(describe(s.pack, file))
		s.stage.Load().Look(func(run *sim.Run, now studio.Moment) {
			o.Agents, o.Origin = agentsOf(run, file, file.Path == o.Playing), spawnOf(now.Target.Scenario(), file)
		})
	}
	return o, nil
}

func isSamePath(a, b string) bool {
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// choices lists what a new file can be: first the empty ones, which have no id, then the copies.
func (s *Server) choices(about) (all []listed, _ error) {
	for _, name := range vocab.Of(s.pack).Names() {
		all = append(all, listed{Kind: program.ProgramName, World: name})
	}
	for _, world := range worlds.ByName() {
		if world.Records != nil {
			all = append(all, listed{Kind: world.Records.Noun(), World: world.Name})
		}
		all = append(all, listed{Kind: "scenario", World: world.Name})
	}
	for _, b := range starter.Builtins() {
		all = append(all, listed{Kind: b.Kind, ID: b.ID, World: b.World, Doc: b.Summary()})
	}
	return all, nil
}

// play puts another scenario on the stage. The overrides of the command line were meant for the first.
func (s *Server) play(request about) (bool, error) {
	file, err := s.file(request.File)
	if err != nil {
		return false, err
	}
	config := studio.Config{Name: s.folder.path(file.Path), Pack: s.config.Dir, Workers: s.config.Studio.Workers}
	if isSamePath(config.Name, s.config.Studio.Name) {
		config.Overrides = s.config.Studio.Overrides
	}
	next, findings, err := studio.New(config)
	if err != nil {
		return false, err
	}
	if next == nil {
		return false, firstError(findings)
	}
	s.start(next, config)
	return true, nil
}

func firstError(findings document.Findings) error {
	f := findings[max(slices.IndexFunc(findings, func(f document.Finding) bool { return f.Severity == document.Error }), 0)]
	return refuseAt(&pack.File{Path: f.Pos.FileName()}, f.Pos, "the scenario cannot be played: "+f.Text())
}

func (s *Server) values(_ context.Context, t typing) (found []reading, _ error) {
	s.stage.Load().Look(func(run *sim.Run, _ studio.Moment) { found = readings(run.Agent(t.Agent), t.Text) })
	return found, nil
}

// moment is where the studio stands, with the files as they are now.
func (s *stage) moment() (m studio.Moment) {
	s.ReloadIfChanged()
	s.Look(func(_ *sim.Run, now studio.Moment) { m = now })
	return m
}

// compareEdits compares the files with the latest earlier version that can be played or, with All, the earliest.
func (s *Server) compareEdits(ctx context.Context, request about) (comparison, error) {
	var steps []step
	s.withFiles(func() { steps = slices.Clone(s.done) })
	playing := s.stage.Load()
	played := playing.moment().Target.Scenario()
	found, err := worlds.Find(playing.config.Name, playing.config.Pack)
	if err != nil {
		return comparison{}, err
	}
	now, findings := found.Settle(playing.config.Overrides)
	if now == nil {
		return comparison{}, firstError(findings)
	}
	for i := range steps {
		first := len(steps) - 1 - i
		if request.All {
			first = i
		}
		old, _ := found.WithFiles(filesBefore(s.folder, steps[first:])...).Settle(playing.config.Overrides)
		if old == nil || !slices.ContainsFunc(steps[first].changes, func(c change) bool { return c.name != keptFile }) {
			continue
		}
		c, err := compare(ctx, withUsersDeeds([2]*worlds.Target{old, now}, played))
		for _, step := range steps[first:] {
			c.Edits = append(c.Edits, step.label)
		}
		return c, err
	}
	return comparison{}, errors.New("there is no earlier version of the files that can be played")
}

// withUsersDeeds lets both versions play what the user did in the studio, unless the scenario itself was edited.
func withUsersDeeds(targets [2]*worlds.Target, scenario *document.Node) [2]*worlds.Target {
	if targets[0].Scenario().String() != targets[1].Scenario().String() {
		return targets
	}
	old, _ := targets[0].WithScenario(scenario).Settle(nil)
	now, _ := targets[1].WithScenario(scenario).Settle(nil)
	if old == nil || now == nil {
		return targets
	}
	return [2]*worlds.Target{old, now}
}

// keepMoment writes a test of what an agent has just decided, and says what it wrote.
func (s *Server) keepMoment(ctx context.Context, request about) (message string, err error) {
	var files *pack.Pack
	s.withFiles(func() { files = s.pack })
	c, err := caseFor(ctx, files, s.stage.Load().moment(), request.Agent)
	if err != nil {
		return "", err
	}
	s.withFiles(func() { err = s.keep(c) })
	return fmt.Sprintf("Kept “%s” in %s.", c.GetText("name"), keptFile), err
}
