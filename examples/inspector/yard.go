package main

import (
	"embed"
	"fmt"
	"math"
	"math/cmplx"
	"time"

	"github.com/instinct/instinct"
)

//go:embed ai
var files embed.FS

const step = 100 * time.Millisecond

// Yard has a rambler who walks in a circle, past some dogs. Places are x + yi, in metres.
type Yard struct {
	Now     time.Duration
	Rambler complex128
	Dogs    []*Dog
}

// Dog is the agent.
type Dog struct {
	Name     string
	At, Home complex128
	Breath   float64 // from 0 to 1
	brain    *instinct.Brain[*Dog]
	yard     *Yard
}

func (d *Dog) walk(to complex128, speedMS float64) instinct.Status {
	wayM, heading := cmplx.Polar(to - d.At)
	d.At += cmplx.Rect(min(wayM, speedMS*step.Seconds()), heading)
	return instinct.Running
}

func (d *Dog) chase(instinct.Call) instinct.Status {
	d.Breath -= 0.02
	return d.walk(d.yard.Rambler, 4)
}

func (d *Dog) rest(instinct.Call) instinct.Status {
	d.Breath = min(d.Breath+0.02, 1)
	if d.Breath == 1 {
		return instinct.Success
	}
	return instinct.Running
}

func (d *Dog) goHome(instinct.Call) instinct.Status {
	d.Breath = min(d.Breath+0.01, 1)
	return d.walk(d.Home, 2)
}

func vocabulary() *instinct.Vocabulary[*Dog] {
	v := instinct.NewVocabulary[*Dog]("yard")
	v.Number("self.breath", func(d *Dog) float64 { return d.Breath })
	v.Number("rambler_m", func(d *Dog) float64 { return cmplx.Abs(d.yard.Rambler - d.At) }).Distance()
	v.Action("chase", instinct.Action[*Dog]{Kind: instinct.Durative, Tick: (*Dog).chase})
	v.Action("rest", instinct.Action[*Dog]{Kind: instinct.Finite, Tick: (*Dog).rest})
	v.Action("go_home", instinct.Action[*Dog]{Kind: instinct.Durative, Tick: (*Dog).goHome, NeverFails: true})
	return v
}

func newYard() (*Yard, error) {
	pack, err := instinct.Load(files)
	if err != nil {
		return nil, err
	}
	program, err := vocabulary().Compile(pack, "sheepdog")
	if err != nil {
		return nil, err
	}
	y := &Yard{}
	for i := range 5 {
		home := cmplx.Rect(14, float64(i)*2*math.Pi/5)
		y.Dogs = append(y.Dogs, &Dog{Name: fmt.Sprint("dog-", i+1), At: home, Home: home, Breath: 1, brain: program.NewBrain(uint64(i)), yard: y})
	}
	return y, nil
}

func (y *Yard) tick() {
	y.Now += step
	y.Rambler = cmplx.Rect(22, y.Now.Seconds()/6)
	for _, d := range y.Dogs {
		d.brain.Tick(d, y.Now)
	}
}
