package tune

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// Progress hears of a tuning's runs, from one goroutine at a time.
type Progress interface {
	// Begin says how many runs the folder has from before.
	Begin(stored int)
	// Stage says what the next runs are for.
	Stage(doing string)
	// Add counts a run that has been played and stored.
	Add()
}

// session plays the runs that a search asks for, unless the folder has them.
type session struct {
	*Plan
	runner   sweep.Runner
	stored   map[int]sim.Result
	progress Progress
}

// Run searches, with its runs in a folder that has been claimed.
func (p *Plan) Run(ctx context.Context, dir string, progress Progress) (*Result, error) {
	journal := sweep.Journal{Dir: dir, ID: sweep.Digest(p.manifest.Content, p.manifest.Asked), Metrics: p.world.Sweep.Metrics}
	stored, err := journal.Read()
	if err != nil {
		return nil, err
	}
	progress.Begin(len(stored))
	playing := &session{p, sweep.Runner{Journal: journal, Shard: sweep.Whole, Workers: p.Workers}, stored, progress}
	s := &search{
		dimensions: p.dimensions, goals: p.goals, parties: len(p.parties), budget: p.Budget,
		play: func(trials []trial) error { return playing.play(ctx, trials) },
	}
	answer, err := s.run()
	if err := cmp.Or(err, playing.runner.Close()); err != nil {
		return nil, err
	}
	return &Result{plan: p, search: s, answer: answer, dir: dir}, nil
}

// number is what a run is stored under. It comes from all that decides the run, so a search that
// takes another course, as with another budget, never takes one run for another.
func (t trial) number() int {
	n, _ := strconv.ParseInt(sweep.Digest(fmt.Sprint(t.values, t.party, t.seed))[:13], 16, 64)
	return int(n)
}

// variant is the same for trials that differ only in their seed.
func (t trial) variant() string { return fmt.Sprint(t.values, t.party) }

func (s *session) play(ctx context.Context, trials []trial) error {
	missing, shared := map[int]trial{}, map[string]*sim.Shared{}
	for _, t := range trials {
		if _, done := s.stored[t.number()]; !done {
			missing[t.number()], shared[t.variant()] = t, &sim.Shared{}
		}
	}
	switch {
	case len(missing) == 0:
	case trials[0].confirming:
		s.progress.Stage("confirming " + s.describe(trials[0].values))
	default:
		s.progress.Stage("searching")
	}
	open := func(number, workers int) (*sim.Run, error) {
		t := missing[number]
		seed := worlds.NewOverride("--seed", "seed", t.seed)
		run, _ := s.target.OpenSharing(shared[t.variant()], slices.Concat(s.Overrides, s.overrides(t.values), s.parties[t.party].overrides(), []worlds.Override{seed}), workers)
		return run, nil // values that are sound alone may be an error together; the search learns to avoid those
	}
	err := s.runner.Play(ctx, slices.Sorted(maps.Keys(missing)), open, func(number int, result sim.Result) {
		s.stored[number] = result
		s.progress.Add()
	})
	for i, t := range trials {
		trials[i].result, trials[i].played = s.stored[t.number()]
	}
	return err
}
