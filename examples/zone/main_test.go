package main

import (
	"bytes"
	"os"
	"testing"
)

func Example() {
	main()
	// Output:
	// forge 0.0s: forge/forge_golem1 takes 100 from arrow, and has 500 left
	// forge 2.7s: ann takes 30 from hammer, and has 470 left
	// forge 4.0s: not reloaded: ai/creatures/forge_golem.yaml:5:18: error: an item of abilities has no field "damge"; did you mean "damage"? [UnknownField]
	// forge 5.7s: ann takes 30 from hammer, and has 440 left
	// forge 7.0s: reloaded
	// forge 8.7s: ann takes 40 from hammer, and has 400 left
	// forge 10.0s: forge/forge_golem1 takes 200 from axe, and has 300 left
	// forge 10.0s: forge/rust_mite2 appears
	// forge 10.2s: ann takes 5 from nip, and has 395 left
	// forge 11.0s: forge/forge_golem1 turns molten
	// forge 11.7s: ann takes 80 from hammer, and has 315 left
	// forge 13.0s: ann has 50 armour
	// quarry 0.0s: the golem is molten, 1.4 m up, with 300 threat from ann
	// quarry 1.2s: ann takes 5 from nip, and has 310 left
	// quarry 1.7s: ann takes 80 from hammer, and has 230 left
	// quarry 4.0s: forge/forge_golem1 takes 300 from axe, and has 0 left
	// quarry 4.0s: forge/forge_golem1 dies
	// yard 0.0s: yard/forge_golem1 gains frost
	// yard 2.0s: the golem has walked 4 m
	// yard 2.0s: yard/forge_golem1 gains sleep
	// yard 3.0s: yard/forge_golem1 loses frost
	// yard 4.0s: the golem has walked 0 m
	// yard 4.0s: yard/forge_golem1 gains venom
	// yard 5.0s: yard/forge_golem1 takes 15 from venom, and has 585 left
	// yard 5.0s: yard/forge_golem1 loses sleep
	// yard 6.0s: the golem has walked 4 m
	// yard 6.0s: yard/forge_golem1 takes 15 from venom, and has 570 left
	// yard 6.0s: yard/forge_golem1 loses venom
}

func TestVocabularyFileIsCurrent(t *testing.T) {
	var want bytes.Buffer
	check(t, vocabulary().WriteJSON(&want))
	if got, err := os.ReadFile("ai/vocabulary.json"); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("ai/vocabulary.json is out of date (%v): run go generate ./examples/zone", err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
