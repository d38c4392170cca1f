package sweep

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Play plays some runs of a shard, on that many workers or on all cores for 0. It calls stored, from one
// goroutine at a time, once each is in the folder.
func (p *Plan) Play(ctx context.Context, f *Folder, shard Shard, runs []int, workers int, stored func()) error {
	if len(runs) == 0 {
		return nil
	}
	part, err := f.newPart(shard)
	if err != nil {
		return err
	}
	workers = cmp.Or(workers, runtime.GOMAXPROCS(0))
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	var storing sync.Mutex
	for _, run := range runs {
		if playing.Err() != nil {
			break
		}
		group.Go(func() error {
			r, err := p.play(playing, run, max(workers/len(runs), 1))
			if err != nil {
				return err
			}
			storing.Lock()
			defer storing.Unlock()
			if err := part.add(r); err != nil {
				return err
			}
			stored()
			return nil
		})
	}
	return cmp.Or(group.Wait(), part.close(), ctx.Err())
}

// play goes on to the end even when a fight is decided, since deaths and kills may still follow.
func (p *Plan) play(ctx context.Context, number, workers int) (record, error) {
	run, findings := p.open(number, workers)
	if run == nil {
		return record{}, fmt.Errorf("%w\nin the run: %s", findings, p.replay(number))
	}
	for !run.Done() {
		if err := ctx.Err(); err != nil {
			return record{}, err
		}
		run.Tick()
	}
	r := record{Run: number}
	if measure := run.Definition.Sweep.Measure; measure != nil {
		summary, _ := run.World.SummaryParts()
		r.Result = measure(summary)
	}
	return r, nil
}
