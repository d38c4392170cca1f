// Inspector is a small game server that mounts the inspector over its own agents.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/instinct/instinct/inspect"
)

// agents says what the page shows. It runs within Update, so it needs no lock.
func (y *Yard) agents(yield func(inspect.Agent) bool) {
	for _, d := range y.Dogs {
		a := inspect.Agent{ID: d.Name, Kind: "sheepdog", X: real(d.At), Y: imag(d.At), Brain: inspect.BrainOf(d.brain)}
		a.Details = func() []inspect.Detail {
			return []inspect.Detail{{Table: "Body", Label: "breath", Value: fmt.Sprintf("%.0f%%", 100*d.Breath)}}
		}
		if d.brain.Activity() == "chase" {
			a.Target = "rambler"
		}
		if !yield(a) {
			return
		}
	}
	yield(inspect.Agent{ID: "rambler", Kind: "rambler", X: real(y.Rambler), Y: imag(y.Rambler)})
}

func mount(y *Yard) (*inspect.Inspector, http.Handler) {
	in := inspect.New(inspect.Config{Title: "The yard", Agents: y.agents})
	mux := http.NewServeMux()
	mux.Handle("/ai/", http.StripPrefix("/ai", in))
	return in, mux
}

//go:generate go run . -vocabulary ai/vocabulary.json

func main() {
	address := flag.String("listen", "127.0.0.1:0", "the address to listen on; port 0 is any free one")
	vocabularyPath := flag.String("vocabulary", "", "write the vocabulary to this file, and exit")
	flag.Parse()
	if *vocabularyPath != "" {
		var text bytes.Buffer
		must(vocabulary().WriteJSON(&text))
		must(os.WriteFile(*vocabularyPath, text.Bytes(), 0o644))
		return
	}
	y, err := newYard()
	must(err)
	listener, err := net.Listen("tcp", *address)
	must(err)
	in, routes := mount(y)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	go func() { log.Fatal(server.Serve(listener)) }()
	fmt.Printf("The inspector is at http://%s/ai/\n", listener.Addr())

	for range time.Tick(step) {
		y.tick()
		in.Update(y.Now)
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
