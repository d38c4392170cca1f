package bench

import (
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

const combatStep = 100 * time.Millisecond

// zone is a combat world at a fixed density. Each player walks about, is never killed, and
// strikes whatever has attacked it last; the dead respawn.
type zone struct {
	*combat.World
	creatures int
	players   []*combat.Unit
	sideM     float64
}

// hero is a player's Data.
type hero struct {
	foe     *combat.Unit
	heading float64 // radians
}

// zoneSpec describes a zone. The zero value of mix is a field of ordinary creatures.
type zoneSpec struct {
	creatures, workers int
	perPlayer          int
	mix                []string
	doze               combat.Doze
}

func newZone(b *testing.B, spec zoneSpec) *zone {
	if spec.mix == nil {
		spec.mix = []string{"wolf", "guard", "guard", "archer", "boar"}
	}
	pack, err := instinct.Load(os.DirFS("testdata/zone"))
	v, kinds := combat.NewVocabulary(), make([]*combat.Creature, len(spec.mix))
	for i := 0; err == nil && i < len(kinds); i++ {
		kinds[i], err = combat.LoadCreature(v, pack, spec.mix[i])
	}
	if err != nil {
		b.Fatal(err)
	}
	const areaM2 = 400 // for each creature
	z, random := &zone{creatures: spec.creatures, sideM: math.Sqrt(areaM2 * float64(spec.creatures))}, rand.New(rand.NewPCG(1, 2))
	place := func() combat.Position {
		return combat.Position{X: random.Float64() * z.sideM, Y: random.Float64() * z.sideM}
	}
	z.World = combat.NewWorld(combat.Config{Workers: spec.workers, Doze: spec.doze, Host: combat.Host{
		Hit: func(blow combat.Blow) {
			blow.Target.Data.(*hero).foe = blow.By
			z.Hit(blow)
		},
	}})
	for i := range spec.creatures {
		z.Spawn(kinds[i%len(kinds)], combat.Spawn{At: place(), Respawn: 20 * time.Second})
	}
	for range spec.creatures / spec.perPlayer {
		z.players = append(z.players, z.AddPlayer(combat.Player{At: place(), MaxHP: 1e12, Data: &hero{heading: random.Float64() * 2 * math.Pi}}))
	}
	return z
}

// play returns the time that the world's steps took, without the players' doings.
func (z *zone) play(steps int) (spent time.Duration) {
	for range steps {
		for i, p := range z.players {
			h, at := p.Data.(*hero), p.Position()
			if h.foe == nil || !h.foe.InCombat() {
				sin, cos := math.Sincos(h.heading)
				p.Teleport(combat.Position{X: math.Mod(at.X+0.3*cos+z.sideM, z.sideM), Y: math.Mod(at.Y+0.3*sin+z.sideM, z.sideM)})
			} else if (int(z.Now()/combatStep)+i)%10 == 0 {
				z.Hit(combat.Blow{By: p, Target: h.foe, Amount: 20})
			}
		}
		start := time.Now()
		z.Step(combatStep)
		spent += time.Since(start)
	}
	return spent
}

// costs returns the nanoseconds of a creature-tick in each zone.
func costs(b *testing.B, specs ...zoneSpec) []float64 {
	zones := make([]*zone, len(specs))
	for i, spec := range specs {
		zones[i] = newZone(b, spec)
		zones[i].play(50)
	}
	const steps = 20
	return meansInTurn(b, zones, func(z *zone) float64 { return float64(z.play(steps)) / float64(steps*z.creatures) })
}

// meansInTurn returns the mean time that measure gives for each world. They take turns, so that
// whatever else the machine does falls on all alike.
func meansInTurn[W any](b *testing.B, worlds []W, measure func(W) float64) []float64 {
	ns := make([]float64, len(worlds))
	for b.Loop() {
		for i, w := range worlds {
			ns[i] += measure(w)
		}
	}
	for i := range ns {
		ns[i] /= float64(b.N)
	}
	b.ReportMetric(0, "ns/op")
	return ns
}

func BenchmarkCombat(b *testing.B) {
	field := zoneSpec{creatures: 100_000, perPlayer: 50}
	b.Run("scale", func(b *testing.B) {
		ns := costs(b, zoneSpec{creatures: 10_000, perPlayer: 50}, field)
		b.ReportMetric(ns[0], "ns/tick@10k")
		b.ReportMetric(ns[1], "ns/tick@100k")
		b.ReportMetric(ns[1]/ns[0], "ratio")
	})
	b.Run("workers", func(b *testing.B) {
		two := field
		two.workers = 2
		ns := costs(b, field, two)
		b.ReportMetric(ns[0]/ns[1], "speedup")
	})
	b.Run("doze", func(b *testing.B) {
		quiet := zoneSpec{creatures: 100_000, perPlayer: 1000}
		dozing := quiet
		dozing.doze = combat.Doze{BeyondM: 60, Every: time.Second}
		ns := costs(b, quiet, dozing)
		b.ReportMetric(ns[0]/ns[1], "speedup")
	})
	b.Run("boss", func(b *testing.B) {
		ns := costs(b, zoneSpec{creatures: 10_000, perPlayer: 1, mix: []string{"ogre"}})
		b.ReportMetric(ns[0], "ns/tick")
	})
	b.Run("memory", func(b *testing.B) {
		newZone(b, zoneSpec{creatures: 5, perPlayer: 5}) // the built-in trees are read once, and are no creature's cost
		for b.Loop() {
			before := liveHeap()
			z := newZone(b, zoneSpec{creatures: 10_000, perPlayer: 50})
			z.play(600)
			early := liveHeap() - before
			z.play(3000)
			b.ReportMetric(early/float64(z.creatures), "B/creature")
			b.ReportMetric((liveHeap()-before)/early, "growth")
			runtime.KeepAlive(z)
		}
	})
}

// liveHeap is in bytes.
func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
