package wildlife_test

import (
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/wildlife"
)

// A hare runs from a player.
func Example() {
	pack, err := instinct.Load(fstest.MapFS{"species/hare/species.yaml": {Data: []byte(`
format: instinct/species
slug: hare
traits: {mass_kg: 3.5}
behavior: {program: fsm-forager-v1, params: {food: graze}}
`)}})
	if err != nil {
		log.Fatal(err)
	}
	hares, err := wildlife.LoadSpecies(wildlife.NewVocabulary(), pack, "hare")
	if err != nil {
		log.Fatal(err)
	}
	world := wildlife.NewWorld(wildlife.Config{
		Start:    time.Date(2026, time.May, 1, 9, 0, 0, 0, time.UTC),
		Location: wildlife.Location{LatDeg: 52},
	})
	hare := world.Spawn(hares, wildlife.Spawn{})
	world.Step(time.Second)
	fmt.Println(hare.Activity())

	world.AddPlayer(wildlife.Position{X: 5})
	world.Step(time.Second)
	fmt.Println(hare.Activity(), hare.Position().X < 0)
	// Output:
	// idle
	// flee true
}
