package sweep

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/instinct/instinct/internal/sim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	to := t.TempDir()
	must(t, os.CopyFS(to, os.DirFS(dir)))
	return to
}

func replace(t *testing.T, path, old, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(strings.Replace(read(t, path), old, text, 1)), 0o666))
}

func duelIn(t *testing.T, pack string, vary ...string) (*Plan, error) {
	t.Helper()
	p, _, err := Prepare(Request{Setup: Setup{Scenario: filepath.Join(pack, "scenarios", "duel.yaml")}, Seeds: []int64{1, 2, 3, 7}, Axes: axes(t, vary...)})
	return p, err
}

// duel has 12 runs.
func duel(t *testing.T, pack string) *Plan {
	t.Helper()
	p, err := duelIn(t, pack, "creatures.cur.stats.max_hp=100,900,5000")
	must(t, err)
	return p
}

func playShard(ctx context.Context, p *Plan, dir string, shard Shard, workers int, stored func()) error {
	f, err := p.Claim(dir)
	if err != nil {
		return err
	}
	pending, _, err := f.Pending(shard)
	if err != nil {
		return err
	}
	return p.Play(ctx, f, shard, pending, workers, stored)
}

// played plays what a shard lacks, and counts it.
func played(t *testing.T, p *Plan, dir string, shard Shard) (n int) {
	t.Helper()
	must(t, playShard(t.Context(), p, dir, shard, 1, func() { n++ }))
	return n
}

func join(dir string) (*Results, error) {
	f, err := OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	return f.Join()
}

func outputs(t *testing.T, dir string) string {
	t.Helper()
	res, err := join(dir)
	must(t, err)
	must(t, res.Write())
	return read(t, dir, ResultsName) + read(t, dir, ReportName)
}

func parts(t *testing.T, dir string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, runsName, "*"+partSuffix))
	must(t, err)
	return paths
}

func TestShardsAtOnceGiveTheBytesOfOneSweep(t *testing.T) {
	p, whole, shared := duel(t, "testdata/pack"), t.TempDir(), filepath.Join(t.TempDir(), "new")
	played(t, p, whole, Whole)
	var group sync.WaitGroup
	for _, shard := range []Shard{{0, 3}, {1, 3}, {1, 3}, {2, 3}, {0, 2}, {40, 50}} {
		group.Go(func() {
			if err := playShard(t.Context(), p, shared, shard, 3, func() {}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if outputs(t, shared) != outputs(t, whole) {
		t.Error("the outputs differ")
	}
}

func TestOnlyWhatIsMissingIsPlayedAgain(t *testing.T) {
	p, whole, dir := duel(t, "testdata/pack"), t.TempDir(), t.TempDir()
	played(t, p, whole, Whole)
	ctx, interrupt := context.WithCancel(t.Context())
	if err := playShard(ctx, p, dir, Shard{1, 2}, 1, interrupt); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if n := played(t, p, dir, Shard{0, 3}); n != 4 {
		t.Fatalf("played %d runs", n)
	}
	_, err := join(dir)
	wantError(t, err, "lacks 7 of 12 runs\nunfinished shards: 0/2, 1/2\nunfinished shards: 1/3, 2/3\n  creatures.cur.stats.max_hp=100 seeds 3\n")

	part := parts(t, dir)[0]
	replace(t, part, `"run":3`, `"run":4`)
	must(t, os.Truncate(part, int64(len(read(t, part))-5)))
	if n := played(t, p, dir, Whole); n != 9 {
		t.Errorf("played %d runs, want the missing 7, the damaged one and the torn one", n)
	}
	if outputs(t, dir) != outputs(t, whole) {
		t.Error("the outputs differ")
	}
}

func TestASweepIsKnownByContent(t *testing.T) {
	dir, moved := t.TempDir(), copyOf(t, "testdata/pack")
	played(t, duel(t, "testdata/pack"), dir, Whole)
	cur := filepath.Join(moved, "creatures", "renamed.yaml")
	must(t, os.Rename(filepath.Join(moved, "creatures", "cur.yaml"), cur))
	must(t, os.WriteFile(filepath.Join(moved, "creatures", "unused.yaml"), []byte(strings.Replace(read(t, cur), "cur", "pup", 1)), 0o666))
	replace(t, cur, "id:", "# a remark\nid:")
	if n := played(t, duel(t, moved), dir, Whole); n != 0 {
		t.Errorf("played %d runs again", n)
	}

	replace(t, cur, "600", "600, move_speed: 1")
	changed, other := duel(t, moved), t.TempDir()
	_, err := changed.Claim(dir)
	wantError(t, err, "another sweep: its files or settings differ")

	_, err = changed.Claim(other)
	must(t, err)
	must(t, os.Rename(parts(t, dir)[0], filepath.Join(other, runsName, "stray"+partSuffix)))
	_, err = join(other)
	wantError(t, err, "lacks 12 of 12")
}

func TestOneOfTwoSweepsGetsTheFolder(t *testing.T) {
	other, err := duelIn(t, "testdata/pack")
	must(t, err)
	plans := []*Plan{duel(t, "testdata/pack"), other}
	for range 10 {
		dir, errs := t.TempDir(), make([]error, len(plans))
		var group sync.WaitGroup
		for i, p := range plans {
			group.Go(func() { _, errs[i] = p.Claim(dir) })
		}
		group.Wait()
		if errs[0] != nil && errs[1] != nil {
			t.Fatal(errs)
		}
		wantError(t, errors.Join(errs...), "another sweep")
	}
}

func TestARunWithTwoResultsIsCounted(t *testing.T) {
	p, dir := duel(t, "testdata/pack"), t.TempDir()
	played(t, p, dir, Whole)
	f, err := OpenFolder(dir)
	must(t, err)
	part, err := f.journal().newPart(Whole)
	must(t, err)
	must(t, errors.Join(part.add(record{Run: 2, Result: sim.Result{Outcome: sim.Loss, Metrics: map[string]float64{"deaths": 99}}}), part.close()))
	if res, err := f.Join(); err != nil || res.Disputed != 1 {
		t.Errorf("got %+v, %v", res, err)
	}
}

func TestAPathThatChangesNothingIsRefused(t *testing.T) {
	for _, vary := range [][]string{
		{"description=a,b"},
		{"creatures.bracken_hound.stats.max_hp=1,2"}, // the cur has its own
		{"players.ann.max_hp=1,2", "players.*.max_hp=3,4"},
	} {
		_, err := duelIn(t, "testdata/pack", vary...)
		path, _, _ := strings.Cut(vary[0], "=")
		wantError(t, err, path+" changes nothing")
	}
	_, err := duelIn(t, "testdata/pack", "creatures.bracken_hound.stats.move_speed=1,2")
	must(t, err)
}

func TestUsersTextStaysText(t *testing.T) {
	p, err := duelIn(t, "testdata/pack", `players.ann.id="=é<script>","it's\e[2J"`)
	must(t, err)
	dir := t.TempDir()
	played(t, p, dir, Whole)
	all := outputs(t, dir)
	for _, want := range []string{byteOrderMark + "run,", ",'=é<script>,", `'players.ann.id=""it'\''s\e[2J""'`, "Duel &lt;b&gt;à deux"} {
		if !strings.Contains(all, want) {
			t.Errorf("no %q in the outputs", want)
		}
	}
	res, err := join(dir)
	must(t, err)
	var terminal bytes.Buffer
	must(t, res.Describe(&terminal))
	if strings.Contains(read(t, dir, ReportName), "<script") || strings.Contains(terminal.String(), "\x1b") {
		t.Error("a value is not escaped")
	}
}

// The folders in testdata/v1 were written by version 1, and must never be written anew.
func TestVersion1FoldersOpen(t *testing.T) {
	for _, world := range []string{"combat", "wildlife"} {
		dir := copyOf(t, "testdata/v1/"+world)
		want := read(t, dir, ResultsName)
		must(t, os.Remove(filepath.Join(dir, ResultsName)))
		got := outputs(t, dir)
		if !strings.HasPrefix(got, want) || !strings.Contains(got, "<circle") || strings.Contains(got, "NaN") || strings.Contains(got, "Inf") {
			t.Errorf("%s gives\n%s", world, got)
		}
		res, err := join(dir)
		must(t, err)
		must(t, res.Describe(io.Discard))

		manifest := filepath.Join(dir, runsName, manifestName)
		replace(t, manifest, `"schema_version": 1`, `"schema_version": 2`)
		_, err = OpenFolder(dir)
		wantError(t, err, "version 2")
		must(t, os.Truncate(manifest, 20))
		_, err = OpenFolder(dir)
		wantError(t, err, "damaged")
	}
}
