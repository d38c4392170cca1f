package combat_test

import (
	"fmt"
	"log"
	"strings"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

const wolfFile = `format: instinct/creature
id: wolf
stats: {max_hp: 80}
abilities: [{id: bite, damage: 10, data: {stamina: 4}}]
ai: {behavior_tree: melee_aggressive}
`

// wolfPack loads wolfFile, with pairs of old and new text replaced.
func wolfPack(edits ...string) *instinct.Pack {
	text := strings.NewReplacer(edits...).Replace(wolfFile)
	pack, err := instinct.Load(fstest.MapFS{"wolf.yaml": {Data: []byte(text)}})
	if err != nil {
		log.Fatal(err)
	}
	return pack
}

func loadWolves() *combat.Creature {
	wolves, err := combat.LoadCreature(combat.NewVocabulary(), wolfPack(), "wolf")
	if err != nil {
		log.Fatal(err)
	}
	return wolves
}

func play(world *combat.World, d time.Duration) {
	for end := world.Now() + d; world.Now() < end; {
		world.Step(100 * time.Millisecond)
	}
}

// With no Host, the world keeps places and hit points itself.
func Example() {
	wolves, err := combat.LoadCreature(combat.NewVocabulary(), wolfPack(), "wolf")
	if err != nil {
		log.Fatal(err)
	}
	world := combat.NewWorld(combat.Config{Seed: 1})
	wolf := world.Spawn(wolves, combat.Spawn{})
	ann := world.AddPlayer(combat.Player{At: combat.Position{X: 10}, MaxHP: 100})
	for range 30 {
		world.Step(100 * time.Millisecond)
	}
	fmt.Println(ann.Health())

	world.Hit(combat.Blow{By: ann, Target: wolf, Amount: 80})
	world.Step(100 * time.Millisecond)
	fmt.Println(wolf.Alive())
	// Output:
	// 90 100
	// false
}

// A host takes over what it likes: here the damage formula, a cost for abilities, and events.
func ExampleHost() {
	stamina := 10.0
	cost := func(data any) float64 { return data.(map[string]any)["stamina"].(float64) }
	var world *combat.World
	world = combat.NewWorld(combat.Config{Host: combat.Host{
		Allow: func(u *combat.Unit, id string, _ *combat.Unit) bool {
			for ability := range u.Creature().Abilities() {
				if ability.ID == id {
					return stamina >= cost(ability.Data)
				}
			}
			return true
		},
		Hit: func(b combat.Blow) {
			stamina -= cost(b.Data)
			b.Amount -= 3 // armour
			world.Hit(b)
		},
		Event: func(e combat.Event) {
			if e.Kind == combat.DamageEvent {
				fmt.Println(e.Unit.Data, "deals", e.Amount, "to", e.Other.Data)
			}
		},
	}})
	world.Spawn(loadWolves(), combat.Spawn{Data: "the wolf"})
	world.AddPlayer(combat.Player{At: combat.Position{X: 2}, Data: "Ann"})
	play(world, time.Minute)
	// Output:
	// the wolf deals 7 to Ann
	// the wolf deals 7 to Ann
}

// An action that removes its own creature.
func ExampleUnit_After() {
	v := combat.NewVocabulary()
	v.Action("vanish", instinct.Action[*combat.Unit]{Tick: func(u *combat.Unit, _ instinct.Call) instinct.Status {
		u.After(u.World().Remove)
		return instinct.Success
	}})
	pack, err := instinct.Load(fstest.MapFS{
		"wisp.yaml": {Data: []byte(`{format: instinct/creature, id: wisp, ai: {behavior_tree: shy}}`)},
		"shy.yaml":  {Data: []byte(`{id: shy, kind: bt, vocabulary: combat, root: {sequence: [{cond: enemy_in_range(5)}, {act: {do: vanish}}]}}`)},
	})
	if err != nil {
		log.Fatal(err)
	}
	wisps, err := combat.LoadCreature(v, pack, "wisp")
	if err != nil {
		log.Fatal(err)
	}
	world := combat.NewWorld(combat.Config{})
	wisp, ann := world.Spawn(wisps, combat.Spawn{}), world.AddPlayer(combat.Player{})
	for _, x := range []float64{9, 4} {
		ann.Teleport(combat.Position{X: x})
		world.Step(time.Second)
		fmt.Println(x, wisp.Alive())
	}
	// Output:
	// 9 true
	// 4 false
}

func ExampleCreature_Reload() {
	wolves, world := loadWolves(), combat.NewWorld(combat.Config{})
	wolf := world.Spawn(wolves, combat.Spawn{})
	wolf.SetHealth(40)

	for _, edit := range []string{"max_hp: lots", "max_hp: 200"} {
		var err error
		wolves, err = wolves.Reload(wolfPack("max_hp: 80", edit))
		if err != nil {
			fmt.Println(err)
		}
		wolf.Switch(wolves)
		fmt.Println(wolf.Health())
	}
	// Output:
	// wolf.yaml:3:17: error: max_hp must be a number, not the text "lots" [WrongType]
	// 40 80
	// 100 200
}

func ExampleWorld_Save() {
	wolves, here := loadWolves(), combat.NewWorld(combat.Config{})
	wolf, ann := here.Spawn(wolves, combat.Spawn{Data: "wolf 7"}), here.AddPlayer(combat.Player{Data: "Ann"})
	here.Hit(combat.Blow{By: ann, Target: wolf, Amount: 30})
	data := here.Save(func(u *combat.Unit) string { return u.Data.(string) }, wolf)
	here.Remove(wolf)

	there := combat.NewWorld(combat.Config{})
	players := map[string]*combat.Unit{"Ann": there.AddPlayer(combat.Player{Data: "Ann"})}
	units, err := there.Restore(data, combat.Restore{
		Creature: func(_, _ string) *combat.Creature { return wolves },
		Other:    func(id string) *combat.Unit { return players[id] },
		Data:     func(id string) any { return id },
	})
	if err != nil {
		log.Fatal(err)
	}
	for enemy, threat := range units[0].Threat() {
		fmt.Println(units[0].Data, "has", threat, "threat from", enemy.Data)
	}
	// Output: wolf 7 has 30 threat from Ann
}

func ExampleDoze() {
	world := combat.NewWorld(combat.Config{Doze: combat.Doze{BeyondM: 60, Every: 2 * time.Second}})
	wolf, ann := world.Spawn(loadWolves(), combat.Spawn{}), world.AddPlayer(combat.Player{At: combat.Position{X: 70}})
	play(world, 2*time.Second)

	turns, root := 0, wolf.Brain().Program().Root()
	wolf.Brain().Trace(func(e instinct.Event) {
		if e.Kind == instinct.Visited && e.Node == root {
			turns++
		}
	})
	play(world, 10*time.Second)
	fmt.Println(turns, "turns in 100 steps")

	turns = 0
	world.Hit(combat.Blow{By: ann, Target: wolf, Amount: 1})
	play(world, time.Second)
	fmt.Println(turns, "turns in 10 steps")
	// Output:
	// 5 turns in 100 steps
	// 10 turns in 10 steps
}
