package schedule

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// chunkSize is small enough to even out agents of unequal cost, and large enough to hide the hand-over.
const chunkSize = 256

// Chunks returns the number of chunks that Run cuts n items into. It does not depend on the number
// of workers, so results kept by chunk and read in chunk order are the same on any machine.
func Chunks(n int) int { return (n + chunkSize - 1) / chunkSize }

// ChunkOf returns the chunk that holds item i.
func ChunkOf(i int) int { return i / chunkSize }

// PerChunk grows a list of scratch spaces until it has one for each chunk of n items.
func PerChunk[T any](spaces []T, n int) []T {
	if missing := Chunks(n) - len(spaces); missing > 0 {
		return append(spaces, make([]T, missing)...)
	}
	return spaces
}

// Pool runs one loop at a time. It holds no goroutines between loops, so it needs no closing.
type Pool struct {
	workers  int
	helper   func() // made once, so that starting a goroutine allocates nothing
	done     sync.WaitGroup
	next     atomic.Int64
	n        int
	body     func(chunk, from, to int)
	panicked atomic.Pointer[any] // the first panic on a helper
}

// NewPool returns a pool of that many workers, or of one for each core if workers is 0.
func NewPool(workers int) *Pool {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pool{workers: workers}
	p.helper = func() {
		defer p.done.Done()
		defer p.keepPanic()
		p.work()
	}
	return p
}

// Run calls body once for each chunk of the items 0 to n-1, and returns when all are done. A single
// chunk runs on the caller's goroutine. Run allocates nothing if body is made once and kept.
//
// A panic in body comes out of Run, whichever goroutine it was on, once the others have stopped.
func (p *Pool) Run(n int, body func(chunk, from, to int)) {
	if Chunks(n) == 1 { // a small world runs several of these in each step
		body(0, 0, n)
		return
	}
	p.n, p.body = n, body
	p.next.Store(0)
	for range min(p.workers, Chunks(n)) - 1 {
		p.done.Add(1)
		go p.helper()
	}
	defer p.wait()
	p.work()
}

func (p *Pool) wait() {
	p.done.Wait()
	if value := p.panicked.Swap(nil); value != nil {
		panic(*value)
	}
}

func (p *Pool) keepPanic() {
	if value := recover(); value != nil {
		// Its stack would be lost with the goroutine.
		kept := any(fmt.Sprintf("%v\n\non a worker, %s", value, debug.Stack()))
		p.panicked.CompareAndSwap(nil, &kept)
	}
}

func (p *Pool) work() {
	for {
		chunk := int(p.next.Add(1)) - 1
		from := chunk * chunkSize
		if from >= p.n {
			return
		}
		p.body(chunk, from, min(from+chunkSize, p.n))
	}
}
