package studio

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/graph"
	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Handler serves the page, under loopback names and those hosts.
func (s *Studio) Handler(hosts []string) http.Handler {
	mux := page.Routes(func(_ http.ResponseWriter, _ *http.Request, q wire.Query) (f *page.Frame) {
		s.locked(func() { f = s.frame(q) })
		return f
	})
	mux.HandleFunc("POST /api/command", s.serveCommand)
	mux.HandleFunc("GET /api/export", s.serveExport)
	mux.HandleFunc("GET /api/diagram", s.serveDiagram)
	return page.Guard(mux, hosts)
}

// Server returns one for a handler, which gives up on a connection that has stalled.
func Server(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadTimeout: 30 * time.Second, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute}
}

// locked holds the lock for f alone: to write an answer under it would let one slow page stall all.
func (s *Studio) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

func (s *Studio) serveCommand(w http.ResponseWriter, r *http.Request) {
	const mostBytes = 64 << 10
	var c wire.Command
	var answer string
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostBytes)).Decode(&c)
	if err == nil {
		s.locked(func() { answer, err = s.do(c) })
	}
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusBadRequest)
	case answer == "":
		w.WriteHeader(http.StatusNoContent)
	default:
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(w, answer)
	}
}

func (s *Studio) do(c wire.Command) (answer string, err error) {
	value, isNumber := c.Value.(float64)
	switch c.Do {
	case "play", "pause":
		s.playing, s.owed = c.Do == "play", 0
		if !s.playing && s.seeking > 0 && s.ticks() > 0 {
			s.seeking = 0 // the way out of a seek that takes too long
		}
	case "speed":
		if !isNumber || value < 0.01 || value > 1e6 {
			return "", errors.New("the speed must be from 0.01 to 1000000")
		}
		s.speed = value
	case "step":
		s.playing = false
		return "", s.seek(s.present() + int64(min(max(c.Ticks, -sim.MaxTicks), sim.MaxTicks)))
	case "seek":
		if !isNumber {
			return "", errors.New("seek needs a time in seconds")
		}
		return "", s.seek(int64(sim.Seconds(max(value, 0))/s.run.Step) + 1)
	case "break":
		if s.view().Details(c.Agent) == nil && s.watches.find(c.Agent) == nil {
			return "", fmt.Errorf("there is no agent %.60q", c.Agent)
		}
		w, _ := s.watches.want(c.Agent, s.run)
		w.toggleBreakpoint(c.Node, s.edition)
	case "param":
		return "", s.setParam(c)
	case "join":
		return s.join(c.To)
	case "hold":
		return "", s.hold(c.Value == true)
	case "act":
		return "", s.act(c)
	default:
		return "", fmt.Errorf("there is no command %.40q", c.Do)
	}
	return "", nil
}

func (s *Studio) serveExport(w http.ResponseWriter, _ *http.Request) {
	var data []byte
	var err error
	s.locked(func() { data, err = s.export() })
	w.Header().Set("Content-Disposition", `attachment; filename="scenario.yaml"`)
	reply(w, "application/yaml", data, err)
}

func (s *Studio) serveDiagram(w http.ResponseWriter, r *http.Request) {
	p := s.programOf(r.URL.Query().Get("agent"))
	if p == nil {
		http.Error(w, "That agent has no program.", http.StatusNotFound)
		return
	}
	data, err := graph.SVG(p)
	reply(w, "image/svg+xml", data, err)
}

func (s *Studio) programOf(id string) *program.Program {
	s.mu.Lock()
	defer s.mu.Unlock()
	if a := s.run.Agent(id); a != nil {
		return a.Program()
	}
	return nil
}

func reply(w http.ResponseWriter, contentType string, data []byte, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(data)
}
