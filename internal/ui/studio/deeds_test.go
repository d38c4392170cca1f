package studio

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/wire"
)

// randomCommand is something that a user might do next. The studio may refuse it.
func randomCommand(s *Studio, random *rand.Rand) wire.Command {
	var ids []string
	for figure := range s.view().Figures() {
		ids = append(ids, figure.ID)
	}
	agent, place := ids[random.IntN(len(ids))], &[2]float64{float64(random.IntN(20)), float64(random.IntN(20))}
	switch random.IntN(8) {
	case 0:
		return wire.Command{Do: "join", To: place}
	case 1:
		return wire.Command{Do: "hold", Value: random.IntN(3) == 0}
	case 2, 3:
		if outline := s.look(agent).Selected.Outline; outline != nil && len(outline.Params) > 0 {
			values := []any{nil, 1.0, 30.0, true, false}
			return wire.Command{Do: "param", Agent: agent, Name: outline.Params[random.IntN(len(outline.Params))].Name, Value: values[random.IntN(len(values))]}
		}
	case 4, 5:
		verb := s.verbs()[random.IntN(len(s.verbs()))]
		c := wire.Command{Do: "act", Agent: "you", Name: verb.Name, To: place}
		if verb.PlaceKey == "" {
			c.Target = agent
		}
		if verb.Field != nil {
			c.Value = verb.Field.Default
		}
		return c
	}
	return wire.Command{Do: "step", Ticks: random.IntN(300) - 80}
}

func TestWhateverTheUserDoesARewindAndAnExportPlayTheSame(t *testing.T) {
	for seed, name := range []string{"wyrm", "marsh"} {
		s, random := open(t, name), rand.New(rand.NewPCG(uint64(seed), 1))
		for range 60 {
			_, _ = s.do(randomCommand(s, random))
			s.look("")
		}
		if !slices.ContainsFunc(s.deeds, func(d deed) bool { return d.list == "tuning" }) {
			t.Errorf("in %s, no param was tuned", name)
		}
		want, nowS := summary(s), s.look("").T
		data, err := s.export()
		if err != nil {
			t.Fatal(err)
		}
		target, err := worlds.Find(writeYard(t)("export.yaml", string(data)), "")
		if err != nil {
			t.Fatal(err)
		}
		run, findings := target.Open(nil, 1)
		if run == nil {
			t.Fatalf("%v\n%s", findings, data)
		}
		for run.Now() < s.run.Now() {
			run.Tick()
		}
		if got := summary(&Studio{run: run}); got != want {
			t.Errorf("%s\ngives %s\nwant  %s", data, got, want)
		}
		s.goTo(t, nowS/2)
		s.goTo(t, nowS)
		if summary(s) != want {
			t.Errorf("after a rewind, this is another run:\n%s", data)
		}
	}
}
