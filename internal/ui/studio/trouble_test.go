package studio

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/wire"
)

func TestASavedRunGoesOnWithItsSeedAndValues(t *testing.T) {
	for _, name := range []string{"dungeon", writeYard(t)("species.yaml", "{format: instinct/species, slug: vole, behavior: {program: fsm-forager-v1}}")} {
		target, err := worlds.Find(name, "")
		if err != nil {
			t.Fatal(err)
		}
		overrides := []worlds.Override{worlds.NewOverride("--seed", "seed", 7.0)}
		run, _ := target.Open(overrides, 1)
		for run.Now() < 30*time.Second {
			run.Tick()
		}
		s := open(t, writeYard(t)("run.save", string(target.Save(run, overrides))))
		if f := s.look(""); f.T != 30 || len(f.Scene.Findings) > 0 || s.run.Duration != run.Duration {
			t.Fatalf("%s opens at %v s of %v, with %v", name, f.T, s.run.Duration, f.Scene.Findings)
		}
		run.Tick()
		want := summary(&Studio{run: run})
		if got := summary(s); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		s.goTo(t, 2)
		s.goTo(t, 30)
		if summary(s) != want {
			t.Errorf("played again from its start, %s is another run", name)
		}
	}
}

func TestACommandDuringASeekIsDoneWhereTheSeekEnds(t *testing.T) {
	s := open(t, writeYard(t)("yard.yaml", yard))
	s.goTo(t, 10)
	s.must(t, wire.Command{Do: "join", To: &[2]float64{40, 40}})
	present := s.ticks()
	s.goTo(t, 2)
	s.seeking = present // as in a run that takes long to play again
	s.must(t, wire.Command{Do: "act", Agent: "you", Name: "taunt", Target: "rat-1"})
	if len(s.deeds) != 2 || s.deeds[1].atS != 10.2 || s.ticks() != present+1 {
		t.Errorf("after %d ticks, the deeds are %v", s.ticks(), s.deeds)
	}
}

func TestAnotherStepKeepsTheMoment(t *testing.T) {
	write := writeYard(t)
	s := open(t, write("yard.yaml", yard))
	s.goTo(t, 10)
	write("yard.yaml", yard+"\ndt_s: 0.5")
	s.Reload()
	if s.look("").T != 10 {
		t.Errorf("it is at %v s", s.look("").T)
	}
}

func TestAnExportSavedOverItsScenarioIsNotPlayedTwice(t *testing.T) {
	write := writeYard(t)
	s := open(t, write("yard.yaml", yard+"\nplayers: [{id: ann, at: [40, 40]}]"))
	s.must(t, wire.Command{Do: "act", Agent: "ann", Name: "damage", Target: "rat-1", Value: 10.0})
	data, _ := s.export()
	write("yard.yaml", string(data))
	s.Reload()
	if hp := s.look("rat-1").Selected.Panels[0].Rows[0].Value; hp != "90 of 100" {
		t.Errorf("it has %s hit points", hp)
	}
}

func TestTheFarthestStepStaysInTime(t *testing.T) {
	s := open(t, writeYard(t)("yard.yaml", yard+"\ndt_s: 3600"))
	if _, err := s.do(wire.Command{Do: "step", Ticks: 1 << 30}); err != nil {
		t.Fatal(err)
	}
	if years := s.timeOf(s.present()) / 86400 / 365.25; years < 99 || years > 100 {
		t.Errorf("it sets out for year %v", years)
	}
}

// The race detector judges this one too.
func TestPagesReloadsAndPlayAtOnce(t *testing.T) {
	s := open(t, writeYard(t)("yard.yaml", yard))
	s.must(t, wire.Command{Do: "join", To: &[2]float64{2, 0}})
	s.must(t, wire.Command{Do: "play"})
	handler := s.Handler(nil)
	ask := func(method, path, body string) {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(method, "http://localhost/api/"+path, strings.NewReader(body)))
		if w.Code >= 300 {
			t.Errorf("%s: %d %s", path, w.Code, w.Body)
		}
	}
	const rounds = 10
	var all sync.WaitGroup
	for _, work := range []func(i int){
		func(int) { s.Reload() },
		func(int) { s.locked(func() { s.advance(200 * time.Millisecond) }) },
		func(int) { ask(http.MethodGet, "frame?agent=rat-1", ""); ask(http.MethodGet, "export", "") },
		func(i int) {
			ask(http.MethodPost, "command", fmt.Sprintf(`{"do":"act","agent":"you","name":"move","to":[%d,0]}`, i))
		},
	} {
		all.Go(func() {
			for i := range rounds {
				work(i)
			}
		})
	}
	all.Wait()
	if len(s.deeds) != 1+rounds {
		t.Errorf("%d commands are left", len(s.deeds))
	}
}

func TestEveryKindOfDocumentIsWatched(t *testing.T) {
	write := writeYard(t)
	const scenario = `{"format": "instinct/scenario", "world": "combat", "duration_s": 20}`
	s := open(t, write("yard.jsonc", scenario))
	go s.Watch(t.Context())
	write("yard.jsonc", strings.Replace(scenario, "20", "30", 1))
	for duration, deadline := time.Duration(0), time.Now().Add(20*time.Second); duration != 30*time.Second; runtime.Gosched() {
		s.locked(func() { duration = s.run.Duration })
		if time.Now().After(deadline) {
			t.Fatal("it was not reloaded")
		}
	}
}
