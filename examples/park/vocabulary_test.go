package main

import (
	"bytes"
	"os"
	"testing"
)

func TestVocabularyFileIsCurrent(t *testing.T) {
	var want bytes.Buffer
	if err := vocabulary(&Bin{}).WriteJSON(&want); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("ai/vocabulary.json"); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("ai/vocabulary.json is out of date (%v): run go generate ./examples/park", err)
	}
}
