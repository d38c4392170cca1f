package tune

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/tool/sweep"
)

// counter counts the runs that are played, and calls back after each.
type counter struct {
	played int
	after  func(played int)
}

func (*counter) Begin(int)    {}
func (*counter) Stage(string) {}
func (c *counter) Add() {
	c.played++
	if c.after != nil {
		c.after(c.played)
	}
}

func duel(t *testing.T, pack string, workers int, release string) *Plan {
	t.Helper()
	p, _, err := Prepare(Request{
		Setup:  sweep.Setup{Scenario: filepath.Join(pack, "scenarios", "duel.yaml"), Workers: workers, Release: release},
		Ranges: []Range{{"creatures.cur.stats.max_hp", 50, 2000}}, Goals: []Goal{{Figure: "fight_s", Low: 3, High: 6}}, Budget: 200,
	})
	must(t, err)
	return p
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func finish(t *testing.T, p *Plan, dir string, progress Progress) *Result {
	t.Helper()
	must(t, p.Claim(dir))
	result, err := p.Run(t.Context(), dir, progress)
	must(t, err)
	must(t, result.Write())
	return result
}

const duelPack = "../sweep/testdata/pack"

func TestKillsAndWorkersChangeNothing(t *testing.T) {
	whole, dir := t.TempDir(), t.TempDir()
	var all, later counter
	if !finish(t, duel(t, duelPack, 1, "v1"), whole, &all).Met() {
		t.Error("the goal is not met")
	}
	p := duel(t, duelPack, 3, "v1")
	must(t, p.Claim(dir))
	ctx, interrupt := context.WithCancel(t.Context())
	first := counter{after: func(played int) {
		if played == 30 {
			interrupt()
		}
	}}
	if _, err := p.Run(ctx, dir, &first); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	finish(t, p, dir, &later)
	if first.played+later.played != all.played {
		t.Errorf("played %d and then %d of %d runs", first.played, later.played, all.played)
	}
	for _, name := range []string{sweep.ResultsName, sweep.ReportName} {
		if read(t, dir, name) != read(t, whole, name) {
			t.Errorf("%s differs", name)
		}
	}
	if page := read(t, dir, sweep.ReportName); strings.Contains(page, "<b>à") || strings.Contains(page, "NaN") {
		t.Errorf("the page is\n%s", page)
	}
	if err := duel(t, duelPack, 1, "v2").Claim(dir); err == nil || !strings.Contains(err.Error(), "another release (v1)") {
		t.Errorf("another release gets %v", err)
	}
}

func TestAFewRunsDoNotClaimThatNothingMatters(t *testing.T) {
	p := duel(t, duelPack, 1, "v1")
	p.Budget = 3
	remarks := strings.Join(finish(t, p, t.TempDir(), &counter{}).remarks(), " ")
	if !strings.Contains(remarks, "The runs so far do not show") || strings.Contains(remarks, "No figure changed") {
		t.Error(remarks)
	}
}

func TestEditsDuringTheSearchAreNotLost(t *testing.T) {
	pack := t.TempDir()
	must(t, os.CopyFS(pack, os.DirFS(duelPack)))
	result := finish(t, duel(t, pack, 0, ""), t.TempDir(), &counter{})
	cur := filepath.Join(pack, "creatures", "cur.yaml")
	before := read(t, cur)

	must(t, os.WriteFile(cur, []byte(strings.Replace(before, "600", "600, move_speed: 1", 1)), 0o666))
	if written, err := result.Apply(); err == nil || written != nil {
		t.Errorf("an answer for other files gives %v, %v", written, err)
	}
	must(t, os.WriteFile(cur, []byte(before+"# a late remark\n"), 0o666))
	_, err := result.Apply()
	must(t, err)
	if after := read(t, cur); !strings.HasSuffix(after, "# a late remark\n") || strings.Contains(after, "max_hp: 600") {
		t.Errorf("the file is\n%s", after)
	}
}
