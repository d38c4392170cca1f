package wildlife

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestAHostsMistakesAreNamed(t *testing.T) {
	f := newFixture(t)
	own, stranger := f.animal("", "{act: {do: idle}}"), newFixture(t).animal("", "{act: {do: idle}}")
	player := f.AddPlayer(Position{})
	for want, mistakes := range map[string][]func(){
		"another world": {
			func() { player.Touch(stranger, time.Minute) },
			func() { player.Offer(stranger, "", time.Minute) },
			func() { f.Remove(stranger) },
			func() { f.Save(nil, stranger) },
		},
		"animal is nil": {
			func() { player.Touch(nil, time.Minute) },
			func() { player.Offer(nil, "", time.Minute) },
			func() { f.Remove(nil) },
		},
		"LoadSpecies": {func() { f.Spawn(nil, Spawn{}) }, func() { own.Switch(&Species{}) }},
	} {
		for i, mistake := range mistakes {
			if got := panicOf(mistake); !strings.Contains(got, want) {
				t.Errorf("mistake %d gave %q, want %q", i, got, want)
			}
		}
	}
	if got := panicOf(func() { f.run(1) }); got != "<nil>" {
		t.Fatalf("the step after them gave %q", got)
	}
	if stranger.touched || stranger.offer != nil || f.seeds.Spawned != 1 {
		t.Error("a refused call changed a world")
	}
}

func TestANeedStaysFromZeroToOne(t *testing.T) {
	a := newFixture(t).animal("", "{act: {do: idle}}")
	for _, c := range []struct{ set, want float64 }{{0.5, 0.5}, {-1, 0}, {2, 1}, {math.NaN(), 0}} {
		a.SetNeed(Hunger, c.set)
		if a.Need(Hunger) != c.want {
			t.Errorf("a need set to %v is %v, want %v", c.set, a.Need(Hunger), c.want)
		}
	}
}
