package studio

import (
	"cmp"
	"slices"
	"time"
)

// What the history keeps at most. Past these it thins out, and a seek takes longer.
const (
	mostSnapshots     = 200
	mostSnapshotBytes = 128 << 20
)

// history is what has been played: snapshots to go back to, and the events.
type history struct {
	start     checkpoint   // which needs no snapshot
	snapshots []checkpoint // in order of time
	furthest  int64        // in ticks
	// work is the time spent playing since the last snapshot, and cost what that one took.
	work, cost time.Duration

	marks   marks
	journal journal
}

type checkpoint struct {
	ticks    int64
	snapshot []byte
	edition  int
}

// played takes a snapshot when to play back to here would begin to be felt,
// but spends no more than a tenth of the time on them.
func (h *history) played(s *Studio, took time.Duration) {
	h.furthest = max(h.furthest, s.ticks())
	h.work += took
	if h.work > max(40*time.Millisecond, 10*h.cost) {
		h.take(s)
	}
}

func (h *history) take(s *Studio) []byte {
	start := time.Now()
	c := checkpoint{s.ticks(), s.run.Snapshot(), s.edition}
	h.keep(c)
	h.work, h.cost = 0, time.Since(start)
	return c.snapshot
}

func (h *history) find(ticks int64) (place int, found bool) {
	return slices.BinarySearchFunc(h.snapshots, ticks, func(c checkpoint, ticks int64) int { return cmp.Compare(c.ticks, ticks) })
}

func (h *history) keep(c checkpoint) {
	if i, found := h.find(c.ticks); found {
		h.snapshots[i] = c
	} else {
		h.snapshots = slices.Insert(h.snapshots, i, c)
	}
	for len(h.snapshots) > mostSnapshots || len(h.snapshots) > 1 && h.bytes() > mostSnapshotBytes {
		i := h.leastMissed(c.ticks)
		h.snapshots = slices.Delete(h.snapshots, i, i+1)
	}
}

func (h *history) bytes() (n int) {
	for _, c := range h.snapshots {
		n += len(c.snapshot)
	}
	return n
}

// leastMissed picks the snapshot whose loss leaves the smallest gap for its
// distance from now, so that they lie densest round the present.
func (h *history) leastMissed(now int64) (least int) {
	leastLoss := -1.0
	for i, c := range h.snapshots {
		before, after := int64(0), max(h.furthest, c.ticks)
		if i > 0 {
			before = h.snapshots[i-1].ticks
		}
		if i+1 < len(h.snapshots) {
			after = h.snapshots[i+1].ticks
		}
		loss := float64(after-before) / float64(max(now-c.ticks, c.ticks-now)+h.furthest/16+1)
		if c.ticks != now && (leastLoss < 0 || loss < leastLoss) {
			least, leastLoss = i, loss
		}
	}
	return least
}

// before returns the latest checkpoint with fewer ticks.
func (h *history) before(ticks int64) checkpoint {
	if i, _ := h.find(ticks); i > 0 {
		return h.snapshots[i-1]
	}
	return h.start
}

// adopt notes that all after a checkpoint is played with this edition.
func (h *history) adopt(ticks int64, edition int) {
	if i, found := h.find(ticks); found {
		h.snapshots[i].edition = edition
	} else {
		h.start.edition = edition
	}
}

// forgetAfter drops the future of the moment after so many ticks. next is the time of the next.
func (h *history) forgetAfter(ticks int64, next time.Duration) {
	h.snapshots = slices.DeleteFunc(h.snapshots, func(c checkpoint) bool { return c.ticks > ticks })
	h.marks.forgetFrom(next)
	h.journal.forgetFrom(next)
	h.furthest = ticks
}
