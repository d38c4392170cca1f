package instinct_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
)

// Miner is the agent of the examples.
type Miner struct{ Ore float64 }

func minerVocabulary() *instinct.Vocabulary[*Miner] {
	v := instinct.NewVocabulary[*Miner]("miner")
	v.Number("self.ore", func(m *Miner) float64 { return m.Ore })
	v.Action("dig", instinct.Action[*Miner]{
		Kind: instinct.Durative, NeverFails: true,
		Args: []instinct.Arg{{Name: "rate", Default: 1}},
		Tick: func(m *Miner, c instinct.Call) instinct.Status {
			m.Ore += c.Number("rate")
			return instinct.Running
		},
		Halt: func(*Miner, instinct.Call) { fmt.Println("puts down the pick") },
	})
	v.Action("unload", instinct.Action[*Miner]{Tick: func(m *Miner, _ instinct.Call) instinct.Status {
		m.Ore = 0
		return instinct.Success
	}})
	return v
}

const minerFile = `id: miner
kind: bt
vocabulary: miner
params:
  sack: {default: 2}
root:
  selector:
    - name: Deliver
      sequence:
        - cond: self.ore >= self.sack
        - {cooldown_s: 10, child: {act: {do: unload}}}
    - act: {do: dig, rate: 1}
`

// minerPack loads minerFile, with pairs of old and new text replaced.
func minerPack(edits ...string) *instinct.Pack {
	text := strings.NewReplacer(edits...).Replace(minerFile)
	pack, err := instinct.Load(fstest.MapFS{"miner.yaml": {Data: []byte(text)}})
	if err != nil {
		log.Fatal(err)
	}
	return pack
}

func minerProgram() *instinct.Program[*Miner] {
	program, err := minerVocabulary().Compile(minerPack(), "miner")
	if err != nil {
		log.Fatal(err)
	}
	return program
}

func Example() {
	program, err := minerVocabulary().Compile(minerPack(), "miner")
	if err != nil {
		log.Fatal(err)
	}
	miner, brain := &Miner{}, program.NewBrain(1)
	for second := range time.Duration(3) {
		status := brain.Tick(miner, second*time.Second)
		fmt.Println(brain.Activity(), status, miner.Ore)
	}
	// Output:
	// dig running 1
	// dig running 2
	// puts down the pick
	// unload success 0
}

func ExampleFindings() {
	_, err := minerVocabulary().Compile(minerPack("do: dig", "do: dug"), "miner")
	if findings, ok := errors.AsType[instinct.Findings](err); ok {
		for _, f := range findings {
			fmt.Println(f.File, f.Line, f.Code)
		}
	}
	// Output: miner.yaml 12 UnknownAction
}

func ExampleVocabulary_Field() {
	type Door struct {
		Locked bool
		Key    string
	}
	v := instinct.NewVocabulary[*Door]("door")
	v.Field("locked", func(d *Door) any { return &d.Locked })
	v.Field("key", func(d *Door) any { return &d.Key })

	pack, err := instinct.Load(fstest.MapFS{"opens.yaml": {Data: []byte(
		`{id: opens, kind: bt, vocabulary: door, root: {cond: "!locked || key == 'brass'"}}`)}})
	if err != nil {
		log.Fatal(err)
	}
	opens, err := v.Compile(pack, "opens")
	if err != nil {
		log.Fatal(err)
	}
	for _, door := range []*Door{{Locked: true}, {Locked: true, Key: "brass"}} {
		fmt.Println(opens.NewBrain(1).Tick(door, 0))
	}
	// Output:
	// failure
	// success
}

func ExampleProgram_Tune() {
	strong, err := minerProgram().Tune(map[string]any{"sack": 50})
	if err != nil {
		log.Fatal(err)
	}
	brain := strong.NewBrain(1)
	brain.Tick(&Miner{Ore: 10}, 0)
	fmt.Println(strong.Param("sack"), brain.Activity())
	// Output: 50 dig
}

func ExampleProgram_Reload() {
	program := minerProgram()
	miner, brain := &Miner{}, program.NewBrain(1)
	brain.Tick(miner, 0)

	for _, edit := range [][]string{{"rate: 1", "rat: 5"}, {"default: 2", "default: 9"}, {"rate: 1", "rate: 5"}} {
		fmt.Println("with", edit[1])
		var err error
		program, err = program.Reload(minerPack(edit...))
		if err != nil {
			fmt.Println(err)
		}
		brain.Switch(miner, program) // only the last edit replaces the running action
	}
	// Output:
	// with rat: 5
	// miner.yaml:12:22: error: dig has no field "rat"; did you mean "rate"? [UnknownField]
	// with default: 9
	// with rate: 5
	// puts down the pick
}

func ExampleBrain_Save() {
	miner, brain := &Miner{Ore: 2}, minerProgram().NewBrain(1)
	brain.Tick(miner, time.Hour) // it unloads, which starts a cooldown of 10 s
	data := brain.Save(time.Hour + 4*time.Second)

	// On another server, whose clock is at 0, 6 s of that are left.
	miner, brain = &Miner{Ore: 2}, minerProgram().NewBrain(2)
	if err := brain.Restore(miner, data, 0); err != nil {
		log.Fatal(err)
	}
	for _, now := range []time.Duration{5 * time.Second, 6 * time.Second} {
		brain.Tick(miner, now)
		fmt.Println(now, brain.Activity())
	}
	// Output:
	// 5s dig
	// puts down the pick
	// 6s unload
}

func ExampleBrain_Trace() {
	brain := minerProgram().NewBrain(1)
	brain.Trace(func(e instinct.Event) {
		switch e.Kind {
		case instinct.Checked:
			fmt.Println(e.Node.Place(), e.Detail)
		case instinct.Started:
			fmt.Println(e.Node.Place(), "starts", e.Node.Action())
		default: // there are other kinds of event, and later releases may add more
		}
	})
	brain.Tick(&Miner{Ore: 1}, 0)
	// Output:
	// miner.yaml:10:11 self.ore (1) >= self.sack (2) failed
	// miner.yaml:12:7 starts dig
}
