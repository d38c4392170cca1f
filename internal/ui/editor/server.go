package editor

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/studio"
)

const mostRequestBytes = 4 << 20

// Config says what an editor works on.
type Config struct {
	Dir    string        // of the pack
	Studio studio.Config // of the studio that it starts with
	Hosts  []string      // see page.Guard
	// Start has a studio play and watch its files, until the context ends.
	Start func(context.Context, *studio.Studio)
}

// Server is a studio whose page can edit a pack, and play another of its scenarios.
//
// It serves the studio at / as ever, and again at Path. Only there do the routes under api/edit/ answer.
type Server struct {
	config Config
	secret string
	stage  atomic.Pointer[stage]

	mu sync.Mutex
	*documents
}

// stage is a studio that is playing.
type stage struct {
	*studio.Studio
	config  studio.Config
	handler http.Handler
	stop    context.CancelFunc
}

// New starts a studio, and returns its editor. Close stops it.
func New(first *studio.Studio, config Config) *Server {
	s := &Server{config: config, secret: rand.Text(), documents: newDocuments(config.Dir)}
	s.start(first, config.Studio)
	return s
}

// Close stops the studio.
func (s *Server) Close() { s.stage.Load().stop() }

func (s *Server) start(next *studio.Studio, config studio.Config) {
	ctx, stop := context.WithCancel(context.Background())
	s.config.Start(ctx, next)
	if old := s.stage.Swap(&stage{next, config, next.Handler(s.config.Hosts), stop}); old != nil {
		old.stop()
	}
}

// Path is that of the page which can edit. It holds the secret.
func (s *Server) Path() string { return "/edit/" + s.secret + "/" }

// Handler serves the page.
func (s *Server) Handler() http.Handler {
	watch := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.stage.Load().handler.ServeHTTP(w, r) })
	mux := http.NewServeMux()
	mux.Handle("/", watch)
	// With any other secret, such as that of an earlier start, the page can still watch.
	mux.HandleFunc("/edit/{secret}/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Referrer-Policy", "same-origin")
		http.StripPrefix("/edit/"+r.PathValue("secret"), watch).ServeHTTP(w, r)
	})
	mux.Handle("POST /edit/{secret}/api/edit/{call}", page.Guard(http.HandlerFunc(s.serveCall), s.config.Hosts))
	return mux
}

func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	status, call := http.StatusOK, s.calls()[r.PathValue("call")]
	var answer any
	var err error
	switch {
	case subtle.ConstantTimeCompare([]byte(r.PathValue("secret")), []byte(s.secret)) != 1:
		status, err = http.StatusForbidden, errors.New("to edit, open the address that the studio printed when it started")
	case call == nil:
		status, err = http.StatusNotFound, fmt.Errorf("there is no call %.40q", r.PathValue("call"))
	default:
		answer, err = call(r.Context(), json.NewDecoder(http.MaxBytesReader(w, r.Body, mostRequestBytes)))
		if err != nil {
			status = http.StatusUnprocessableEntity
		}
	}
	if refused, has := errors.AsType[*refusal](err); has {
		answer = refused
	} else if err != nil {
		answer = refusal{Reason: err.Error()}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // the page may have gone
}

// call answers one route. Its request and its answer are JSON.
type call func(context.Context, *json.Decoder) (any, error)

func handle[Request, Answer any](f func(context.Context, Request) (Answer, error)) call {
	return func(ctx context.Context, body *json.Decoder) (any, error) {
		var request Request
		if err := body.Decode(&request); err != nil {
			return nil, err
		}
		return f(ctx, request)
	}
}

// onFiles is handle for a call that works on the documents. It has them to itself, fresh from the disk.
func onFiles[Request, Answer any](s *Server, f func(Request) (Answer, error)) call {
	return handle(func(_ context.Context, request Request) (answer Answer, err error) {
		s.withFiles(func() { answer, err = f(request) })
		return answer, err
	})
}

func (s *Server) withFiles(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.reload()
	f()
}
