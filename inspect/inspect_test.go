package inspect_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/inspect"
	"github.com/instinct/instinct/internal/ui/page"
)

type guard struct {
	noise float64
	brain *instinct.Brain[*guard]
}

func newGuard(t *testing.T) (*guard, *inspect.Inspector) {
	v := instinct.NewVocabulary[*guard]("guard")
	v.Number("noise", func(g *guard) float64 { return g.noise })
	pack, _ := instinct.Load(fstest.MapFS{"a.yaml": {Data: []byte(`{id: a, kind: bt, root: {name: Wake, cond: noise > 5}}`)}})
	program, err := v.Compile(pack, "a")
	if err != nil {
		t.Fatal(err)
	}
	g := &guard{noise: 2, brain: program.NewBrain(1)}
	return g, inspect.New(inspect.Config{Hosts: []string{"zone.example"}, Agents: func(yield func(inspect.Agent) bool) {
		_ = yield(inspect.Agent{ID: "ann", X: 4}) && yield(inspect.Agent{
			ID: "gate", Brain: inspect.BrainOf(g.brain), HP: 1, MaxHP: 4,
			Details: func() []inspect.Detail { return []inspect.Detail{{Table: "Post", Label: "shift", Value: "night"}} },
		})
	}})
}

// look asks for a frame on another goroutine, as a server does, and updates until it is answered.
func look(t *testing.T, in *inspect.Inspector, now time.Duration) (frame page.Frame) {
	answer, done := httptest.NewRecorder(), make(chan bool)
	go func() {
		http.StripPrefix("/ai", in).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost/ai/api/frame?agent=gate", nil))
		close(done)
	}()
	for {
		select {
		case <-done:
			if err := json.Unmarshal(answer.Body.Bytes(), &frame); err != nil {
				t.Fatal(answer.Body.String())
			}
			return frame
		default:
			in.Update(now)
			runtime.Gosched()
		}
	}
}

func TestItExplainsALiveAgentBesideTheHostsOwnTrace(t *testing.T) {
	g, in := newGuard(t)
	traced := 0
	g.brain.Trace(func(instinct.Event) { traced++ })
	look(t, in, 0)
	g.brain.Tick(g, time.Second)
	frame := look(t, in, time.Second)
	if s := frame.Selected; s.Why.Headline != "Wake failed" || s.Why.Reasons[0].Text != "noise (2) > 5 failed" || s.Panels[0].Rows[0].Value != "night" ||
		frame.Roster.Roles[0] != "player" || frame.Figures.HP[1] != 25 || frame.Playback != nil {
		t.Errorf("got %+v, with %+v", frame, s)
	}
	perTick := traced
	in.Update(time.Minute) // nobody has looked since
	g.brain.Tick(g, time.Minute)
	if perTick == 0 || traced != 2*perTick || look(t, in, time.Minute).Selected.Why != nil {
		t.Error("the inspector should have stopped tracing, and left the host's hook")
	}
}

func TestItCostsNothingWhileNobodyLooks(t *testing.T) {
	_, in := newGuard(t)
	if n := testing.AllocsPerRun(10, func() { in.Update(0) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOtherSitesAndHostsAreRefused(t *testing.T) {
	_, in := newGuard(t)
	for _, c := range []struct {
		host, header, value string
		want                int
	}{
		{"localhost:80", "", "", 200},
		{"127.0.0.1:80", "Origin", "http://127.0.0.1:80", 200},
		{"[::1]:80", "Sec-Fetch-Site", "same-origin", 200},
		{"zone.example:80", "", "", 200},
		{"other.example", "", "", 403},
		{"localhost.other.example", "", "", 403},
		{"localhost:80", "Origin", "http://other.example", 403},
		{"localhost:80", "Origin", "http://localhost:81", 403},
		{"localhost:80", "Origin", "null", 403},
		{"localhost:80", "Sec-Fetch-Site", "same-site", 403},
	} {
		request, answer := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = c.host
		if c.header != "" {
			request.Header.Set(c.header, c.value)
		}
		in.ServeHTTP(answer, request)
		if answer.Code != c.want {
			t.Errorf("%+v gives %d", c, answer.Code)
		}
	}
}
