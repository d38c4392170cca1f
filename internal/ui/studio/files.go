package studio

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
)

// settle lints what was found, and makes the overrides. The target is nil if it cannot be played.
func (s *Studio) settle(found *worlds.Target) (*worlds.Target, document.Findings) {
	var report document.Report
	files, findings := found.Settle(s.config.Overrides)
	report.Add(findings...)
	if p := found.Pack(); p != nil {
		report.Add(check.Files(p, p.All())...)
	}
	return files, lint.DropAccepted(report.Findings())
}

// read is settle for the files as they are now. That they are gone is a finding.
func (s *Studio) read() (*worlds.Target, document.Findings) {
	var found *worlds.Target
	var report document.Report
	_, err := os.Stat(s.config.Name)
	if err != nil && s.disk.name != "" { // or a built-in scenario of that name would stand in
		err = fmt.Errorf("%s has been moved, renamed or removed", s.config.Name)
	} else {
		found, err = worlds.Find(s.config.Name, s.config.Pack)
	}
	if err != nil {
		report.Error(document.Origin(s.config.Name), "Unreadable", "%v", err)
		return nil, report.Findings()
	}
	return s.settle(found)
}

// Reload reads the files again. The creatures go on under changed programs and
// records; a changed scenario is played anew, up to the same moment. A changed test leaves the run alone.
func (s *Studio) Reload() {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	s.loaded = s.disk.stamp()
	files, findings := s.read()
	s.mu.Lock()
	defer s.mu.Unlock()
	wasStale := s.stale
	s.findings, s.scene, s.stale = findings, s.scene+1, true
	if files != nil && !wasStale && playAlike(s.files, files) {
		s.stale = false
		return
	}
	if files == nil {
		s.tell("Not reloaded: the files have errors. The last good version plays on.")
		return
	}
	old, now := s.files, time.Duration(s.present()-1)*s.run.Step // in time, since the step may change
	s.files, s.edition = files, s.edition+1
	dropped, err := s.refit(old.Scenario().String() != files.Scenario().String())
	if err != nil {
		var report document.Report
		report.Error(files.Scenario().Pos, "Unreadable", "%v", err)
		s.files, s.findings = old, append(findings, report.Findings()...)
		s.tell("Not reloaded: the scenario cannot be played.")
		return
	}
	s.stale = false
	ticks := int64(now/s.run.Step) + 1
	if !s.playing && s.ticks() == ticks {
		ticks++ // nothing is played anew, so only a further tick can show the change
	}
	s.setOut(ticks)
	s.tell("Reloaded.%s%s%s",
		listed(" Dropped, since the files no longer allow it: ", dropped),
		listed(" These breakpoints are gone with their nodes: ", s.watches.dropLost(s.edition)),
		listed(" What you set here still overrides the files: ", s.deeds.overriding()))
}

// playAlike reports whether two versions of the files differ in their tests at most.
func playAlike(a, b *worlds.Target) bool {
	played := func(t *worlds.Target) []*pack.File {
		if t.Pack() == nil {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(t.Pack().All()), func(f *pack.File) bool { return f.Format == pack.Test })
	}
	return a.Scenario().String() == b.Scenario().String() &&
		slices.EqualFunc(played(a), played(b), func(a, b *pack.File) bool { return a.Path == b.Path && bytes.Equal(a.Data, b.Data) })
}

// refit opens new files with as many of the deeds as still fit them, and names the others.
func (s *Studio) refit(anew bool) (dropped []string, err error) {
	ds := s.deeds
	if anew {
		ds = ds.notIn(s.files.Scenario())
	}
	for {
		err = s.try(ds, anew)
		switch i := ds.blamed(err); {
		case err == nil:
			return dropped, nil
		case i >= 0:
			unfit := ds[i]
			ds = ds.without(func(d deed) bool { return d.item == unfit.item || d.param != "" && d.param == unfit.param })
			dropped = append(dropped, unfit.words+" at "+clock(unfit.atS))
		case !anew:
			anew = true
		case len(ds) > 0:
			ds, dropped = nil, []string{"all that you did"}
		default:
			return nil, err
		}
	}
}

// listed returns a sentence that ends in some items, or "" if there are none.
func listed(opening string, items []string) string {
	const most = 6
	if len(items) == 0 {
		return ""
	}
	if len(items) > most {
		items = append(slices.Clone(items[:most]), fmt.Sprintf("%d more", len(items)-most))
	}
	return opening + strings.Join(items, ", ") + "."
}
