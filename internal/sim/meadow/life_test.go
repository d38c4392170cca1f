package meadow_test

import (
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/meadow"
	"github.com/instinct/instinct/internal/sim/worlds"
)

const corpus = "../../../../shared/corpus"

// life is what was seen of one animal in a day.
type life struct {
	slug           string
	hunger, thirst float64 // the highest
	changes        int     // of activity
	flights        int
}

// watchDay plays a day of a pack, and looks at every animal's needs as it goes.
func watchDay(t *testing.T, pack, start, location string) (meadow.Summary, map[string]*life) {
	t.Helper()
	if _, err := os.Stat(pack); err != nil && pack == corpus {
		t.Skip("no corpus at ../shared/corpus")
	}
	settings := []string{"start=" + start, "location=" + location}
	usual, _ := open(t, pack)
	for slug := range summary(usual).Species {
		if slug != "gull" { // one of each keeps the test quick, but gulls flock
			settings = append(settings, "spawns."+slug+".count=1")
		} else {
			settings = append(settings, "spawns.gull.count=2")
		}
	}
	run, _ := open(t, pack, settings...)
	lives := map[string]*life{}
	for _, a := range summary(run).Agents {
		lives[a.ID] = &life{slug: a.Kind}
	}
	run.Log.Observe(func(e *sim.Event) {
		if e.Name == "action" {
			lives[e.Agent].changes++
			if e.Fields[0].Value() == "flee" {
				lives[e.Agent].flights++
			}
		}
	})
	for !run.Done() {
		run.Tick()
		if run.Now()%(10*time.Minute) != 0 {
			continue
		}
		for _, a := range summary(run).Agents {
			if l := lives[a.ID]; a.Needs != nil {
				l.hunger, l.thirst = max(l.hunger, a.Needs.Hunger), max(l.thirst, a.Needs.Thirst)
			}
		}
	}
	for id, l := range lives {
		if l.hunger > 0.9 || l.thirst > 0.9 || l.flights > 50 {
			t.Errorf("%s does badly: %+v", id, *l)
		}
	}
	s := summary(run)
	if troubles := slices.Concat(s.Starving, s.Stuck, s.Dithering); pack == corpus && len(troubles) > 0 {
		t.Errorf("%+v", troubles)
	}
	for slug, species := range s.Species {
		for _, budget := range []meadow.Budget{species.Budget, species.ByHour[0], species.ByHour[23]} {
			sum := 0.0
			for _, share := range budget {
				sum += share
			}
			if math.Abs(sum-1) > 1e-9 {
				t.Errorf("%s: %v sums to %v", slug, budget, sum)
			}
		}
	}
	return s, lives
}

func open(t *testing.T, path string, settings ...string) (*sim.Run, string) {
	t.Helper()
	run, findings := tryOpen(t, path, 1, settings...)
	if run == nil {
		t.Fatal(findings)
	}
	return run, findings
}

func tryOpen(t *testing.T, path string, workers int, settings ...string) (*sim.Run, string) {
	t.Helper()
	target, err := worlds.Find(path, "")
	if err != nil {
		t.Fatal(err)
	}
	var overrides []worlds.Override
	for _, setting := range settings {
		override, err := worlds.ParseOverride(setting)
		if err != nil {
			t.Fatal(err)
		}
		overrides = append(overrides, override)
	}
	run, findings := target.Open(overrides, workers)
	return run, findings.Error()
}

func summary(run *sim.Run) meadow.Summary { return run.World.Summary().(meadow.Summary) }

func wantShare(t *testing.T, what string, budget meadow.Budget, activity string, low, high float64) {
	t.Helper()
	if share := budget[activity]; share < low || share > high {
		t.Errorf("%s: the share of %s is %.3f, want %v to %v", what, activity, share, low, high)
	}
}

func TestCorpusInJune(t *testing.T) {
	t.Parallel()
	s, _ := watchDay(t, corpus, "2026-06-21T00:00:00+01:00", "{lat: 51.5, lon: 0, region: GB}")
	fox, impala, robin := s.Species["vulpes-vulpes"], s.Species["aepyceros-melampus"], s.Species["erithacus-rubecula"]
	wantShare(t, "fox at noon", fox.ByHour[12], "rest", 0.9, 1)
	wantShare(t, "fox at midnight", fox.ByHour[0], "rest", 0, 0.2)
	wantShare(t, "impala at noon", impala.ByHour[12], "rest", 0, 0.2)
	wantShare(t, "impala at midnight", impala.ByHour[0], "rest", 0.9, 1)
	wantShare(t, "robin at dawn", robin.ByHour[5], "sing", 0.05, 1)
	wantShare(t, "robin at noon", robin.ByHour[12], "sing", 0, 0)
	for slug, species := range s.Species {
		wantShare(t, slug, species.Budget, "eat_nearest", 0.002, 0.4) // a toad feeds for about four minutes a day
	}
}

func TestCorpusInJanuary(t *testing.T) {
	t.Parallel()
	s, _ := watchDay(t, corpus, "2026-01-15T00:00:00Z", "{lat: 60, lon: 0, region: GB-SCT}")
	for _, slug := range []string{"erinaceus-europaeus", "bufo-bufo", "antrozous-pallidus"} {
		wantShare(t, slug, s.Species[slug].Budget, "dormancy", 1, 1)
	}
	wantShare(t, "kingfisher", s.Species["alcedo-atthis"].Budget, "eat_nearest", 0.01, 0.4)
}

func TestOddSpeciesNeitherStarveNorFreezeNorDither(t *testing.T) {
	for _, start := range []string{"2026-06-21", "2026-01-15"} {
		t.Run(start, func(t *testing.T) {
			t.Parallel()
			s, lives := watchDay(t, "testdata/odd", start, "{lat: 48, lon: 11}")
			for id, l := range lives {
				if l.changes < 10 || l.changes > 1500 {
					t.Errorf("%s changed its activity %d times", id, l.changes)
				}
			}
			for slug, species := range s.Species {
				wantShare(t, slug, species.Budget, "eat_nearest", 0.002, 0.4)
			}
			wantShare(t, "gull", s.Species["gull"].Budget, "incubate", 0.005, 0.5)
			wantShare(t, "gull", s.Species["gull"].Budget, "follow_flock", 0.005, 0.5)
		})
	}
}
