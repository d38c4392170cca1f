// Park is a host of package wildlife, with its own map and one action of its own.
// A fox goes for a bin, a walker puts it off, and the server restarts meanwhile.
package main

import (
	"bytes"
	"embed"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/wildlife"
)

//go:generate go run . -vocabulary ai/vocabulary.json

var vocabularyPath = flag.String("vocabulary", "", "write the vocabulary to this file, and exit")

//go:embed ai
var files embed.FS

// Bin is something that only this game knows about.
type Bin struct {
	At     wildlife.Position
	Scraps float64
}

func (b *Bin) raid(a *wildlife.Animal, _ instinct.Call) instinct.Status {
	if !a.GoTo(b.At, "walk") {
		return instinct.Running
	}
	// All animals share the bin, so it changes only once they have all decided.
	a.After(func(a *wildlife.Animal) {
		if b.Scraps > 0 {
			b.Scraps--
			a.SetNeed(wildlife.Hunger, 0)
		}
	})
	return instinct.Success
}

func vocabulary(bin *Bin) *instinct.Vocabulary[*wildlife.Animal] {
	v := wildlife.NewVocabulary()
	v.Number("bin_scraps", func(*wildlife.Animal) float64 { return bin.Scraps })
	v.Action("raid_bin", instinct.Action[*wildlife.Animal]{Kind: instinct.Finite, Tick: bin.raid})
	return v
}

// inPark is the map: a square lawn within a fence.
func inPark(at wildlife.Position) bool { return math.Abs(at.X) <= 50 && math.Abs(at.Y) <= 50 }

func main() {
	bin := &Bin{At: wildlife.Position{X: 20}, Scraps: 3}
	flag.Parse()
	if *vocabularyPath != "" {
		var text bytes.Buffer
		must(vocabulary(bin).WriteJSON(&text))
		must(os.WriteFile(*vocabularyPath, text.Bytes(), 0o644))
		return
	}
	pack, err := instinct.Load(files)
	must(err)
	foxes, err := wildlife.LoadSpecies(vocabulary(bin), pack, "fox")
	must(err)

	var world *wildlife.World
	config := wildlife.Config{
		Seed:     1,
		Start:    time.Date(2026, time.May, 1, 23, 0, 0, 0, time.UTC),
		Location: wildlife.Location{LatDeg: 51.5},
		Doze:     wildlife.Doze{BeyondM: 200, Every: 2 * time.Second},
		Host: wildlife.Host{Standable: inPark, Event: func(e wildlife.Event) {
			if e.Kind == wildlife.ActionEvent {
				fmt.Printf("%s %s: %s\n", world.Time().Format(time.TimeOnly), e.Animal.Data, e.Name)
			}
		}},
	}
	world = wildlife.NewWorld(config)
	world.AddResource(wildlife.Resource{Tag: "den", RadiusM: 1})
	world.Spawn(foxes, wildlife.Spawn{Data: "vixen"}).SetNeed(wildlife.Hunger, 0.8)
	walker := world.AddPlayer(wildlife.Position{X: 50})
	play(world, 1)
	walker.Teleport(wildlife.Position{X: 8})
	play(world, 5)
	world.RemovePlayer(walker)
	play(world, 10)

	// The bin is the game's to save; all the rest is in these bytes.
	data := world.SaveWorld(func(a *wildlife.Animal) string { return a.Data.(string) })
	fmt.Println("the server restarts")
	world, err = wildlife.RestoreWorld(config, data, wildlife.Restore{
		Species: func(_, _ string) *wildlife.Species { return foxes },
		Data:    func(id string) any { return id },
	})
	must(err)
	play(world, 60)
	vixen := slices.Collect(world.Animals())[0]
	fmt.Printf("%g scraps are left, and her hunger is %.1f\n", bin.Scraps, vixen.Need(wildlife.Hunger))
}

func play(world *wildlife.World, seconds int) {
	for range seconds {
		world.Step(time.Second)
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
