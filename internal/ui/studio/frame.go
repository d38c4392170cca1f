package studio

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

// What a page is sent at most.
const (
	mostResources = 50_000
	mostFindings  = 200
)

// started makes the tokens of one process differ from those of the last, for a page that stays open.
var started = time.Now().UnixNano()

func token(versions ...int) string { return fmt.Sprint(started, versions) }

func (s *Studio) view() sim.View { return s.run.World }

func (s *Studio) verbs() []wire.Verb {
	list := []wire.Verb{{Name: "move", Title: "Move", PlaceKey: "to"}, {Name: "teleport", Title: "Teleport", PlaceKey: "to"}}
	if own := s.run.Definition.Studio.Verbs; own != nil {
		return append(list, own(s.run.World)...)
	}
	for _, name := range s.run.Definition.Verbs {
		list = append(list, wire.Verb{Name: name, Title: name})
	}
	return list
}

func (s *Studio) frame(q wire.Query) *page.Frame {
	f := &page.Frame{}
	if q.Agent != "" {
		f.Selected = s.selected(q)
	}
	f.T, f.Playback = s.timeOf(max(s.ticks(), 1)), s.playback(q)
	if t := token(s.scene); t != q.Scene {
		f.Scene = s.describeScene(t)
	}
	f.SetFigures(s.view().Figures(), q)
	s.view().Surroundings(&f.Frame)
	return f
}

func (s *Studio) selected(q wire.Query) *page.Selected {
	if s.view().Details(q.Agent) == nil {
		return nil
	}
	w, isNew := s.watches.want(q.Agent, s.run)
	if isNew && !s.playing && s.seeking == 0 {
		_ = s.seek(s.ticks()) // at worst it has no trace until the next tick
	}
	details := s.view().Details(q.Agent)
	if details == nil {
		return nil // the seek is not back yet at the time when it appeared
	}
	selected := &page.Selected{Details: *details}
	selected.Log = slices.Clone(w.log)
	if a := s.run.Agent(q.Agent); a != nil {
		selected.SetBrain(a.Brain.(page.Brain), w.Last(), q)
	}
	return selected
}

func (s *Studio) playback(q wire.Query) *wire.Playback {
	p := &wire.Playback{
		Playing: s.playing, Speed: s.speed, StepS: sim.InSeconds(s.run.Step), DurationS: sim.InSeconds(s.run.Duration),
		FurthestS: s.timeOf(max(s.history.furthest, 1)), Notice: s.notice, NoticeID: s.noticeID,
		Breakpoints: s.watches.breakpoints(), Verbs: s.verbs(), Edits: s.edits.count(),
	}
	if s.seeking > 0 {
		p.SeekingS = new(s.timeOf(s.seeking))
	}
	if t := token(s.history.version, len(s.edits.script)); t != q.Timeline {
		marks := append([]wire.Mark{}, s.history.marks...)
		for _, line := range s.edits.script[max(len(s.edits.script)-mostMarks, 0):] {
			marks = append(marks, wire.Mark{T: line.Get("at_s").Number, Agent: line.GetText("by"), Event: "deed", Text: line.GetText("do") + " " + line.GetText("target")})
		}
		slices.SortStableFunc(marks, func(a, b wire.Mark) int { return cmp.Compare(a.T, b.T) })
		p.Timeline = &wire.Timeline{Token: t, Marks: marks}
	}
	return p
}

func (s *Studio) describeScene(token string) *wire.Scene {
	root := s.target.Scenario()
	widthM, heightM := s.run.Ground.Size()
	name, _ := filepath.Abs(s.config.Name)
	resources := s.view().Resources()
	scene := &wire.Scene{
		Token: token, Title: cmp.Or(root.GetText("name"), filepath.Base(name)), World: s.world(), SizeM: &[2]float64{widthM, heightM},
		Resources: resources[:min(len(resources), mostResources)],
	}
	for _, item := range root.Get("obstacles").Each() {
		var o sim.Obstacle
		shape.Decode(item, &o, &document.Report{}) // the run has checked it
		scene.Obstacles = append(scene.Obstacles, wire.Obstacle{At: o.At, Radius: *cmp.Or(o.RadiusM, new(0.0)), Size: o.SizeM})
	}
	for _, f := range s.findings[:min(len(s.findings), mostFindings)] {
		before, after := f.Pos.Split()
		scene.Findings = append(scene.Findings, wire.Finding{
			Code: f.Code, Severity: string(f.Severity), File: f.Pos.FileName(), Line: int(f.Pos.Line), Column: int(f.Pos.Column),
			Message: f.Text(), Source: before + after,
		})
	}
	return scene
}
