package bench

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/wildlife"
)

// countryside is a wildlife world at a fixed density, with a generated habitat and players
// who stroll about. testdata/countryside/million.yaml is much the same for instinct run.
type countryside struct {
	*wildlife.World
	animals int
	sideM   float64
	events  int
}

// countrySpec describes a countryside. The zero value of mix is birds and small mammals, with a
// hawk in every hundred.
type countrySpec struct {
	animals, workers int
	mix              []string
	doze             wildlife.Doze
}

func countrySpecies(b *testing.B, mix []string) []*wildlife.Species {
	if mix == nil {
		mix = []string{"accipiter-nisus"}
		for i := range 99 {
			mix = append(mix, [...]string{"parus-major", "passer-domesticus", "parus-major", "oryctolagus-cuniculus", "apodemus-sylvaticus"}[i%5])
		}
	}
	v, bySlug, all := wildlife.NewVocabulary(), map[string]*wildlife.Species{}, make([]*wildlife.Species, len(mix))
	for i, slug := range mix {
		if bySlug[slug] == nil {
			var err error
			bySlug[slug], err = wildlife.LoadSpecies(v, bridge.PublicPack(builtin.Pack()), slug)
			if err != nil {
				b.Fatal(err)
			}
		}
		all[i] = bySlug[slug]
	}
	return all
}

func newCountryside(spec countrySpec, mix []*wildlife.Species) *countryside {
	const (
		spacingM  = 20
		perPlayer = 1000
	)
	columns, random := int(math.Sqrt(float64(spec.animals))), rand.New(rand.NewPCG(1, 2))
	c := &countryside{animals: spec.animals, sideM: spacingM * float64(columns)}
	c.World = wildlife.NewWorld(wildlife.Config{
		Start: time.Date(2026, time.June, 21, 9, 0, 0, 0, time.UTC), Location: wildlife.Location{LatDeg: 52, Region: "GB-ENG"},
		Workers: spec.workers, Doze: spec.doze, Host: wildlife.Host{Event: func(wildlife.Event) { c.events++ }},
	})
	for i := range spec.animals { // row by row, as a map is loaded
		at := wildlife.Position{X: spacingM * (float64(i%columns) + random.Float64()), Y: spacingM * (float64(i/columns) + random.Float64())}
		c.Spawn(mix[random.IntN(len(mix))], wildlife.Spawn{At: at})
	}
	c.GrowHabitat()
	for range spec.animals / perPlayer {
		c.AddPlayer(wildlife.Position{X: c.sideM * random.Float64(), Y: c.sideM * random.Float64()})
	}
	return c
}

// play returns the time that the world's steps took, without the players' doings.
func (c *countryside) play(steps int) (spent time.Duration) {
	for range steps {
		for p := range c.Players() {
			p.Teleport(wildlife.Position{X: math.Mod(p.Position().X+1.2, c.sideM), Y: p.Position().Y})
		}
		start := time.Now()
		c.Step(time.Second)
		spent += time.Since(start)
	}
	return spent
}

// animalCosts returns the nanoseconds of an animal-tick in each countryside.
func animalCosts(b *testing.B, specs ...countrySpec) ([]float64, []*countryside) {
	all := make([]*countryside, len(specs))
	for i, spec := range specs {
		all[i] = newCountryside(spec, countrySpecies(b, spec.mix))
		all[i].play(20)
	}
	const steps = 10
	return meansInTurn(b, all, func(c *countryside) float64 { return float64(c.play(steps)) / float64(steps*c.animals) }), all
}

func BenchmarkWildlife(b *testing.B) {
	large := countrySpec{animals: 100_000}
	b.Run("scale", func(b *testing.B) {
		ns, _ := animalCosts(b, countrySpec{animals: 10_000}, large)
		b.ReportMetric(ns[0], "ns/tick@10k")
		b.ReportMetric(ns[1], "ns/tick@100k")
		b.ReportMetric(ns[1]/ns[0], "ratio")
	})
	b.Run("workers", func(b *testing.B) {
		ns, all := animalCosts(b, large, countrySpec{animals: large.animals, workers: 2})
		b.ReportMetric(ns[0]/ns[1], "speedup")
		if all[0].events != all[1].events || string(all[0].SaveWorld(nil)) != string(all[1].SaveWorld(nil)) {
			b.Fatal("the two worlds differ")
		}
	})
	b.Run("doze", func(b *testing.B) {
		ns, _ := animalCosts(b, large, countrySpec{animals: large.animals, doze: wildlife.Doze{BeyondM: 100, Every: 10 * time.Second}})
		b.ReportMetric(ns[0]/ns[1], "speedup")
	})
	b.Run("songbird", func(b *testing.B) { // the tree with its senses, needs and movement
		ns, _ := animalCosts(b, countrySpec{animals: 1000, mix: []string{"parus-major"}})
		b.ReportMetric(ns[0], "ns/tick")
	})
	b.Run("memory", func(b *testing.B) {
		mix := countrySpecies(b, nil)
		for b.Loop() {
			before := liveHeap()
			c := newCountryside(countrySpec{animals: 10_000}, mix)
			c.play(600)
			early := liveHeap() - before
			c.play(3000)
			b.ReportMetric(early/float64(c.animals), "B/animal")
			b.ReportMetric((liveHeap()-before)/early, "growth")
			runtime.KeepAlive(c)
		}
	})
}
