package sweep

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/instinct/instinct/internal/sim"
)

// Play plays some runs of a shard, on that many workers or on all cores for 0. It calls stored, from one
// goroutine at a time, once each is in the folder.
func (p *Plan) Play(ctx context.Context, f *Folder, shard Shard, runs []int, workers int, stored func()) error {
	runner := Runner{Journal: f.journal(), Shard: shard, Workers: workers}
	var latest latestVariant
	open := func(number, workers int) (*sim.Run, error) {
		run, findings := p.open(latest.sharedBy(p.variantOf(number)), number, workers)
		if run == nil {
			return nil, fmt.Errorf("%w\nin the run: %s", findings, p.replay(number))
		}
		return run, nil
	}
	return cmp.Or(runner.Play(ctx, runs, open, func(int, sim.Result) { stored() }), runner.Close())
}

// latestVariant holds what the runs of one variant share. Runs come variant by variant, so no more is kept.
type latestVariant struct {
	mutex   sync.Mutex
	variant int
	shared  *sim.Shared
}

func (l *latestVariant) sharedBy(variant int) *sim.Shared {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.shared == nil || variant != l.variant {
		l.variant, l.shared = variant, &sim.Shared{}
	}
	return l.shared
}

// Runner plays runs side by side, and adds each to a journal as it ends.
type Runner struct {
	Journal Journal
	Shard   Shard
	Workers int // 0 for one on each core

	part *part // made when there is first something to play
}

// Play plays the runs with these numbers, but for any that open gives as nil. It calls stored from one
// goroutine at a time.
func (r *Runner) Play(ctx context.Context, runs []int, open func(number, workers int) (*sim.Run, error), stored func(number int, result sim.Result)) error {
	if r.part == nil && len(runs) > 0 {
		part, err := r.Journal.newPart(r.Shard)
		if err != nil {
			return err
		}
		r.part = part
	}
	workers := cmp.Or(r.Workers, runtime.GOMAXPROCS(0))
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	var storing sync.Mutex
	for _, number := range runs {
		if playing.Err() != nil {
			break
		}
		group.Go(func() error {
			run, err := open(number, max(workers/len(runs), 1))
			if run == nil {
				return err
			}
			result, err := play(playing, run)
			if err != nil {
				return err
			}
			storing.Lock()
			defer storing.Unlock()
			if err := r.part.add(record{number, result}); err != nil {
				return err
			}
			stored(number, result)
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Close sees the last runs onto the disk.
func (r *Runner) Close() error {
	if r.part == nil {
		return nil
	}
	return r.part.close()
}

// play goes on to the end even when a fight is decided, since deaths and kills may still follow.
func play(ctx context.Context, run *sim.Run) (sim.Result, error) {
	for !run.Done() {
		if err := ctx.Err(); err != nil {
			return sim.Result{}, err
		}
		run.Tick()
	}
	measure := run.Definition.Sweep.Measure
	if measure == nil {
		return sim.Result{}, nil
	}
	summary, _ := run.World.SummaryParts()
	return measure(summary), nil
}
