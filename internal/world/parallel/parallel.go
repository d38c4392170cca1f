// Package parallel gives combat the old names of what is now in package schedule.
package parallel

import (
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
)

// Pool is [schedule.Pool].
type Pool = schedule.Pool

// New is [schedule.NewPool].
func New(workers int) *Pool { return schedule.NewPool(workers) }

// Chunks is [schedule.Chunks].
func Chunks(n int) int { return schedule.Chunks(n) }

// ChunkOf is [schedule.ChunkOf].
func ChunkOf(i int) int { return schedule.ChunkOf(i) }

// NextTurn is [schedule.Beat.NextTurn].
func NextTurn(now, period time.Duration, beat uint8) time.Duration {
	return schedule.Beat(beat).NextTurn(now, period)
}
