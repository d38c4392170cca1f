package tune

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// toy is a fight whose truth is known: the chance of a win, and the mean time to kill.
type toy struct {
	dimensions []dimension
	goals      []string
	truth      func(v []float64, party int) (chance, fightS float64)
}

func cliff(margin, width float64) float64 { return 1 / (1 + math.Exp(-margin/width)) }

func varied(low, high, today float64) dimension {
	return dimension{Range: Range{"x", low, high}, today: today, hasToday: true}
}

// ogre is won if it dies before the party does. The second party lasts less long.
func ogre(v []float64, party int) (chance, fightS float64) {
	fightS = 2 + v[0]/80
	return cliff(math.Log(v[1]*25/fightS)-0.1*float64(party), 0.03), fightS
}

var (
	ogreDimensions = []dimension{varied(500, 20000, 2000), varied(0.5, 10, 2)}
	toys           = map[string]toy{
		"a cliff": {[]dimension{varied(20000, 60000, 30000)}, []string{"win_rate=0.5"}, func(v []float64, _ int) (float64, float64) {
			return cliff(38500-v[0], 500), 200
		}},
		"two goals":   {ogreDimensions, []string{"win_rate=0.5", "fight_s=50..70"}, ogre},
		"two values":  {ogreDimensions, []string{"win_rate=0.8", "fight_s=100"}, ogre},
		"only a time": {ogreDimensions, []string{"fight_s=150..170"}, ogre},
		"always won":  {ogreDimensions, []string{"win_rate=1", "fight_s=90.."}, ogre},
		"two parties": {[]dimension{varied(500, 20000, 2000), varied(0, 100, 10)}, []string{"win_rate=0.9", "b:win_rate=0.2"}, func(v []float64, party int) (float64, float64) {
			return cliff(math.Log(5000/v[0])-float64(party)*v[1]/100, 0.1), 60
		}},
		"whole numbers": {[]dimension{{Range: Range{"n", 1, 8}, whole: true}, varied(100, 5000, 300)}, []string{"win_rate=0.5", "fight_s=40..60"}, func(v []float64, _ int) (float64, float64) {
			return cliff(math.Log(9000/(v[0]*v[0]*v[1])), 0.1), v[0] * v[1] / 60
		}},
		"a hump": {[]dimension{varied(0, 100, 5)}, []string{"win_rate=0.7..1"}, func(v []float64, _ int) (float64, float64) {
			return cliff(8-math.Abs(v[0]-70), 2), 60
		}},
		"eight paths": {slices.Concat(ogreDimensions, slices.Repeat([]dimension{varied(0, 10, 3)}, 6)), []string{"win_rate=0.5", "fight_s=50..70"}, func(v []float64, _ int) (float64, float64) {
			return ogre([]float64{v[0] * (1 + v[2]/20), v[1] * (1 + v[3]/10 - v[4]/30)}, 0)
		}},
	}
)

func (toy toy) search(t *testing.T, luck uint64, budget int) (*search, check) {
	t.Helper()
	s := &search{dimensions: toy.dimensions, parties: 1, budget: budget}
	for _, text := range toy.goals {
		g, err := ParseGoal(text)
		must(t, err)
		goal := target{Goal: g, measure: sweep.WinRate, party: len(g.Party)}
		if g.Figure == "fight_s" {
			goal.measure = sweep.MetricMeasure(sim.Metric{Key: g.Figure, Optional: true})
		}
		s.goals, s.parties = append(s.goals, goal), max(s.parties, goal.party+1)
	}
	random := rand.New(rand.NewPCG(luck, 0))
	s.play = func(trials []trial) error {
		for i, t := range trials {
			chance, fightS := toy.truth(t.values, t.party)
			trials[i].played, trials[i].result = true, sim.Result{Outcome: sim.Loss}
			if random.Float64() < chance {
				trials[i].result = sim.Result{Outcome: sim.Win, Metrics: map[string]float64{"fight_s": fightS * (1 + 0.04*random.NormFloat64())}}
			}
		}
		return nil
	}
	answer, err := s.run()
	must(t, err)
	return s, answer
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheSearchFindsWhatIsTrue(t *testing.T) {
	for name, toy := range toys {
		for luck := range uint64(2) {
			s, answer := toy.search(t, luck, 3000)
			if !answer.met {
				t.Errorf("%s: not met after %d runs, at %v", name, len(s.trials), answer.values)
			}
			for _, g := range s.goals {
				truth, fightS := toy.truth(answer.values, g.party)
				slack := 0.13
				if !g.measure.Rate {
					truth, slack = fightS, 0.03*fightS
				}
				if truth < g.Low-slack || truth > g.High+slack {
					t.Errorf("%s: %v gives %v for %v", name, answer.values, truth, g.Goal)
				}
			}
		}
	}
}

func TestAnAnswerIsConfirmedOnSeedsOfItsOwn(t *testing.T) {
	s, answer := toys["two parties"].search(t, 0, 3000)
	uses := map[int64]int{}
	for _, t := range s.trials {
		uses[t.seed]++
	}
	for _, trial := range answer.trials {
		if uses[trial.seed] != s.parties || !slices.Equal(trial.values, answer.values) {
			t.Fatalf("%+v shares its seed with %d runs", trial, uses[trial.seed])
		}
	}
	if answer.seeds != confirmingSeeds {
		t.Errorf("confirmed on %d seeds", answer.seeds)
	}
}

func TestRoundNumbersNearTodaysArePreferred(t *testing.T) {
	s, answer := toys["eight paths"].search(t, 0, 3000)
	if idle := answer.values[5:]; !slices.Equal(idle, []float64{3, 3, 3}) || math.Mod(answer.values[0], 10) != 0 {
		t.Errorf("got %v", answer.values)
	}
	influences := s.influences(answer.values)
	if first := influences[0]; first.dimension != 0 || !slices.Equal(first.signs, []int{-1, 1}) || influences[7].share != 0 {
		t.Errorf("got the influences %v", influences)
	}
	_, answer = toy{[]dimension{varied(500, 20000, 1234), varied(0.5, 10, 2.07)}, []string{"win_rate=0.8.."}, ogre}.search(t, 0, 3000)
	if !answer.met || !slices.Equal(answer.values, []float64{1234, 2.07}) {
		t.Errorf("today's values meet the goal, and the answer is %v", answer.values)
	}
}

func TestAGoalOutOfReachGivesTheNearest(t *testing.T) {
	s, answer := toy{[]dimension{varied(500, 3000, 1000), varied(5, 10, 7)}, []string{"fight_s=100"}, ogre}.search(t, 0, 3000)
	if answer.met || answer.values[0] != 3000 || len(s.trials) > 1500 {
		t.Errorf("got %v after %d runs", answer.values, len(s.trials))
	}
}

func TestTheBudgetIsKept(t *testing.T) {
	for _, budget := range []int{2, 3, 19, 45, 150} {
		s, answer := toys["two parties"].search(t, 0, budget)
		if len(s.trials) > budget || answer.seeds == 0 || answer.met && answer.seeds < firstSeeds {
			t.Errorf("a budget of %d gives %d runs, and %+v", budget, len(s.trials), answer.verdicts)
		}
	}
}
