package schedule

import (
	"strings"
	"sync"
	"testing"
)

func TestChunksCoverEachItemOnceInOrder(t *testing.T) {
	for _, workers := range []int{0, 1, 3, 1000} {
		pool := NewPool(workers)
		for _, n := range []int{0, 1, chunkSize, chunkSize + 1, 10_000} {
			queues := make([][]int, Chunks(n))
			pool.Run(n, func(chunk, from, to int) {
				for i := from; i < to; i++ {
					queues[chunk] = append(queues[chunk], i)
				}
			})
			next := 0
			for _, queue := range queues {
				for _, i := range queue {
					if i != next {
						t.Fatalf("%d workers, %d items: got %d, want %d", workers, n, i, next)
					}
					next++
				}
			}
			if next != n {
				t.Fatalf("%d workers did %d of %d items", workers, next, n)
			}
		}
	}
}

func TestRunDoesNotAllocate(t *testing.T) {
	pool, body := NewPool(3), func(int, int, int) {}
	if n := testing.AllocsPerRun(200, func() { pool.Run(10_000, body) }); n != 0 {
		t.Errorf("%v allocations in a loop", n)
	}
}

func TestAPanicOnAnyWorkerComesOutOfRun(t *testing.T) {
	pool := NewPool(4)
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "boom") {
			t.Errorf("the panic is %q", message)
		}
		pool.Run(10_000, func(_, _, _ int) {})
	}()
	var started sync.WaitGroup
	started.Add(4)
	pool.Run(10_000, func(_, _, _ int) {
		started.Done()
		started.Wait()
		panic("boom")
	})
}
