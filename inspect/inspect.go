// Package inspect serves a web page on which to watch a server's live agents
// think: a map, each one's tree or machine with the results of its latest tick,
// and why any node did or did not run. It only watches.
//
// Mount an [Inspector] on a server of your own, and call [Inspector.Update] from
// the game loop:
//
//	in := inspect.New(inspect.Config{Agents: agents})
//	http.Handle("/ai/", http.StripPrefix("/ai", in))
//	for { tick(); in.Update(now) }
//
// It has no login. Listen on loopback, or put your own in front of it.
package inspect

import (
	"iter"
	"net/http"
	"sync"
	"time"

	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Config sets up an Inspector.
type Config struct {
	// Title names the page.
	Title string
	// Agents yields the agents as they are now. It runs only within Update, and only
	// while someone has the page open.
	Agents iter.Seq[Agent]
	// Hosts lists the host names under which the page may be asked for, besides
	// localhost and loopback addresses. Requests from other sites are always refused.
	Hosts []string
}

// Agent is one creature or player.
type Agent struct {
	// ID must be unique, and Kind is what those of one colour share.
	ID, Kind string
	// X and Y are its place on the map, in metres.
	X, Y float64
	// Brain comes from [BrainOf]. An agent without one is drawn as a player.
	Brain Brain
	// HP and MaxHP, unless MaxHP is 0, give it a health bar.
	HP, MaxHP float64
	// Target is the id of an agent to draw a line to.
	Target string
	// Details, if set, is called for the selected agent alone.
	Details func() []Detail
}

// Detail is a line in one of the tables beside an agent's tree.
type Detail struct {
	// Table is the title of the table: "Threat".
	Table        string
	Label, Value string
}

// Inspector is an [http.Handler]. The handler never touches an agent: it waits
// for Update to answer from the game's own goroutine.
type Inspector struct {
	config  Config
	handler http.Handler
	watches map[string]*watch // by id

	mu      sync.Mutex
	waiting map[chan *page.Frame]wire.Query // by the channel for the answer
}

// mostWaiting bounds the requests that one Update answers.
const mostWaiting = 1024

// patience is how long a request waits for Update, and how long an agent stays
// traced after the page has last asked about it.
const patience = 5 * time.Second

// New returns an inspector.
func New(config Config) *Inspector {
	in := &Inspector{config: config, watches: map[string]*watch{}, waiting: map[chan *page.Frame]wire.Query{}}
	in.handler = page.Guard(page.Routes(in.ask), config.Hosts)
	return in
}

// ServeHTTP serves the page at "/". To mount it deeper, use [http.StripPrefix].
func (in *Inspector) ServeHTTP(w http.ResponseWriter, r *http.Request) { in.handler.ServeHTTP(w, r) }

func (in *Inspector) ask(w http.ResponseWriter, r *http.Request, q wire.Query) *page.Frame {
	answer := make(chan *page.Frame, 1)
	if !in.enqueue(answer, q) {
		http.Error(w, "Too many requests are waiting.", http.StatusTooManyRequests)
		return nil
	}
	select {
	case frame := <-answer:
		return frame
	case <-r.Context().Done():
	case <-time.After(patience):
	}
	in.mu.Lock()
	delete(in.waiting, answer)
	in.mu.Unlock()
	http.Error(w, "The game is not calling Update.", http.StatusServiceUnavailable)
	return nil
}

func (in *Inspector) enqueue(answer chan *page.Frame, q wire.Query) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.waiting) >= mostWaiting {
		return false
	}
	in.waiting[answer] = q
	return true
}

// dequeue takes all that are waiting.
func (in *Inspector) dequeue() (waiting map[chan *page.Frame]wire.Query) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.waiting) > 0 {
		waiting, in.waiting = in.waiting, map[chan *page.Frame]wire.Query{}
	}
	return waiting
}

// Update answers the page. Call it between ticks, on the goroutine that owns the
// agents; now is the game's clock. While nobody looks, it does nothing.
//
// An agent is traced while it is selected, on top of any hook of the game's own.
func (in *Inspector) Update(now time.Duration) {
	frames := map[wire.Query]*page.Frame{} // pages that ask the same share one
	for answer, q := range in.dequeue() {
		if frames[q] == nil {
			frames[q] = in.frame(q, now)
		}
		answer <- frames[q]
	}
	for id, w := range in.watches {
		if now-w.askedAt > patience || now < w.askedAt {
			w.stop()
			delete(in.watches, id)
		}
	}
}
