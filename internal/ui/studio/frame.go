package studio

import (
	"cmp"
	"fmt"
	"path/filepath"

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

func (s *Studio) token(versions ...int) string { return fmt.Sprint(s.started, versions) }

func (s *Studio) view() sim.View { return s.run.World }

func (s *Studio) frame(q wire.Query) *page.Frame {
	f := &page.Frame{}
	if q.Agent != "" {
		f.Selected = s.selected(q)
	}
	f.T, f.Playback = s.timeOf(max(s.ticks(), 1)), s.playback(q)
	if t := s.token(s.scene); t != q.Scene {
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
	selected.Log, selected.LogFromS = s.history.journal.log(q.Agent, s.run.Now())
	if a := s.run.Agent(q.Agent); a != nil {
		if lost := s.watches.dropLost(s.edition); lost != nil {
			s.tell("%s", listed("These breakpoints are gone with their nodes: ", lost))
		}
		circumstance, idle := s.run.Circumstance(a)
		p := selected.SetBrain(a.Brain.(page.Brain), w.At(s.run.Now()-s.run.Step, circumstance, idle), q)
		selected.Badges, selected.Tuned = s.badgesOf(p), s.tuned(q.Agent).Value()
	}
	return selected
}

func (s *Studio) playback(q wire.Query) *wire.Playback {
	p := &wire.Playback{
		Playing: s.playing, Speed: s.speed, StepS: sim.InSeconds(s.run.Step), DurationS: sim.InSeconds(s.run.Duration),
		FurthestS: s.timeOf(max(s.history.furthest, 1)), Notice: s.notice, NoticeID: s.noticeID,
		Breakpoints: s.watches.breakpoints(), Verbs: s.verbs(), Edits: len(s.deeds), Outcome: s.outcome(),
	}
	if s.seeking > 0 {
		p.SeekingS = new(s.timeOf(s.seeking))
	}
	if t := s.token(s.history.marks.version); t != q.Timeline {
		p.Timeline = &wire.Timeline{Token: t, Marks: s.timeline()}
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
		Resources: resources[:min(len(resources), mostResources)], Stale: s.stale,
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
