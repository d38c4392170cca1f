package main

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

//go:generate go test -run TestVocabularyFile -update

var update = flag.Bool("update", false, "rewrite the pack's vocabulary file")

// The instinct command knows the guard's sensors and actions only from this file.
func TestVocabularyFile(t *testing.T) {
	const path = "ai/vocabulary.json"
	var want bytes.Buffer
	if err := vocabulary().WriteJSON(&want); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, want.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s is out of date (%v): run go generate", path, err)
	}
}
