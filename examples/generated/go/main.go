// Go is the guard example again, with its program compiled to Go.
package main

import (
	"embed"
	"fmt"
	"log"
	"math"
	"time"

	"github.com/instinct/instinct"
)

//go:generate go run ../../../cmd/instinct gen guard --lang go --pack ai --out . --type *Guard

// The interpreter takes over in a trace, so the program is still loaded.
//
//go:embed ai
var files embed.FS

// Guard walks a corridor from its post at 0, and so does the thief. Places are in metres.
type Guard struct{ At, Thief float64 }

// SenseSelfAt is the guard's place. Like the methods below, it has the name that GuardHost asks for.
func (g *Guard) SenseSelfAt() float64 { return g.At }

// SenseThiefM is the distance to the thief.
func (g *Guard) SenseThiefM() float64 { return math.Abs(g.Thief - g.At) }

// DoChase steps towards the thief.
func (g *Guard) DoChase(_ instinct.Call, speedMS float64) instinct.Status {
	return g.step(g.Thief-g.At, speedMS)
}

// DoGoBack steps towards the post.
func (g *Guard) DoGoBack(instinct.Call) instinct.Status { return g.step(-g.At, 2) }

// DoWatch stands still.
func (g *Guard) DoWatch(instinct.Call) instinct.Status { return instinct.Running }

func (g *Guard) step(leftM, speedMS float64) instinct.Status {
	if math.Abs(leftM) <= speedMS { // a tick is 1 s
		g.At += leftM
		return instinct.Success
	}
	g.At += math.Copysign(speedMS, leftM)
	return instinct.Running
}

// vocabulary gives the interpreter the same methods that the generated code calls.
func vocabulary() *instinct.Vocabulary[*Guard] {
	v := instinct.NewVocabulary[*Guard]("guard")
	v.Number("self.at", (*Guard).SenseSelfAt)
	v.Number("thief_m", (*Guard).SenseThiefM)
	v.Action("chase", instinct.Action[*Guard]{
		Kind: instinct.Finite, Args: []instinct.Arg{{Name: "speed", Default: 1}},
		Tick: func(g *Guard, c instinct.Call) instinct.Status { return g.DoChase(c, c.Number("speed")) },
		Halt: func(*Guard, instinct.Call) { fmt.Println("     lost him") },
	})
	v.Action("go_back", instinct.Action[*Guard]{Kind: instinct.Finite, Tick: (*Guard).DoGoBack})
	v.Action("watch", instinct.Action[*Guard]{Kind: instinct.Durative, Tick: (*Guard).DoWatch})
	UseGuard(v)
	return v
}

func main() {
	pack, _ := instinct.Load(files) // Compile reports what is wrong with the program's file
	program, err := vocabulary().Compile(pack, "guard")
	if err != nil {
		log.Fatal(err)
	}
	brain, guard := program.NewBrain(1), &Guard{}
	fmt.Println("generated:", brain.Generated())
	for second, thief := range []float64{20, 8, 9, 30, 30, 30} {
		guard.Thief = thief
		brain.Tick(guard, time.Duration(second)*time.Second)
		fmt.Printf("%ds %s, at %g m\n", second, brain.Activity(), guard.At)
	}
}
