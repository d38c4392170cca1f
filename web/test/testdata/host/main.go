// Host is a game for the inspector's browser tests. Each line of its standard input is an order.
package main

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/inspect"
)

type guard struct {
	brain           *instinct.Brain[*guard]
	hp              float64
	isGone, isStill bool
}

func compile(rootName string) *instinct.Program[*guard] {
	v := instinct.NewVocabulary[*guard]("guard")
	v.Number("self.hp", func(g *guard) float64 { return g.hp })
	text := fmt.Sprintf(`{id: guard, kind: bt, root: {name: %s, cond: self.hp > 0}}`, rootName)
	return must(v.Compile(must(instinct.Load(fstest.MapFS{"guard.yaml": {Data: []byte(text)}})), "guard"))
}

func main() {
	g := &guard{brain: compile("Watch").NewBrain(1), hp: 10}
	in := inspect.New(inspect.Config{Agents: func(yield func(inspect.Agent) bool) {
		if !g.isGone {
			yield(inspect.Agent{ID: "gate", Brain: inspect.BrainOf(g.brain), HP: g.hp, MaxHP: 10})
		}
	}})
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go func() { log.Fatal(http.Serve(listener, in)) }()
	fmt.Printf("http://%s/\n", listener.Addr())

	orders := make(chan string)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			orders <- lines.Text()
		}
	}()
	beat := time.Tick(50 * time.Millisecond)
	for now := time.Duration(0); ; {
		select {
		case order := <-orders:
			switch order {
			case "hang":
				<-orders
			case "forget":
				g.isStill = true
			case "kill":
				g.hp = 0
			case "despawn":
				g.isGone = true
			case "respawn":
				*g = guard{brain: g.brain.Program().NewBrain(2), hp: 7}
			case "reload":
				g.brain.Switch(g, compile("Patrol"))
			}
		case <-beat:
			now += 200 * time.Millisecond
			if g.hp > 0 && !g.isStill {
				g.brain.Tick(g, now)
			}
			in.Update(now)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
