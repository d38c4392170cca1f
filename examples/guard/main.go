// Guard is a whole host: one agent type, its own vocabulary, and a loop.
package main

import (
	"embed"
	"fmt"
	"log"
	"math"
	"time"

	"github.com/instinct/instinct"
)

//go:embed ai
var files embed.FS

// Guard walks a corridor from its post at 0, and so does the thief. Places are in metres.
type Guard struct{ At, Thief float64 }

func (g *Guard) walk(to, speedMS float64) instinct.Status {
	g.At += max(-speedMS, min(speedMS, to-g.At)) // a tick is 1 s
	if g.At == to {
		return instinct.Success
	}
	return instinct.Running
}

func (g *Guard) chase(c instinct.Call) instinct.Status { return g.walk(g.Thief, c.Number("speed")) }
func (g *Guard) giveUp(instinct.Call)                  { fmt.Println("     lost him") }
func (g *Guard) goBack(instinct.Call) instinct.Status  { return g.walk(0, 2) }
func (g *Guard) watch(instinct.Call) instinct.Status   { return instinct.Running }

func vocabulary() *instinct.Vocabulary[*Guard] {
	v := instinct.NewVocabulary[*Guard]("guard")
	v.Field("self.at", func(g *Guard) any { return &g.At }).Unit("m")
	v.Number("thief_m", func(g *Guard) float64 { return math.Abs(g.Thief - g.At) }).Distance()
	v.Action("chase", instinct.Action[*Guard]{
		Kind: instinct.Finite, Tick: (*Guard).chase, Halt: (*Guard).giveUp,
		Args: []instinct.Arg{{Name: "speed", Default: 1, Unit: "m/s"}},
	})
	v.Action("go_back", instinct.Action[*Guard]{Kind: instinct.Finite, Tick: (*Guard).goBack})
	v.Action("watch", instinct.Action[*Guard]{Kind: instinct.Durative, Tick: (*Guard).watch, NeverFails: true})
	return v
}

func main() {
	pack, err := instinct.Load(files) // or os.DirFS("ai")
	if err != nil {
		log.Fatal(err)
	}
	program, err := vocabulary().Compile(pack, "guard")
	if err != nil {
		log.Fatal(err)
	}
	guard, brain := &Guard{}, program.NewBrain(1)
	for second, thief := range []float64{20, 8, 9, 30, 30, 30} {
		guard.Thief = thief
		brain.Tick(guard, time.Duration(second)*time.Second)
		fmt.Printf("%ds %s, at %g m\n", second, brain.Activity(), guard.At)
	}
}
