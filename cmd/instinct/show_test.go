package main

import (
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/tool/starter"
)

func TestShowAsksWhichOfTwoKinds(t *testing.T) {
	files := []starter.Builtin{{ID: "boss", Kind: "creature"}, {ID: "boss", Kind: "scenario"}}
	if _, err := findBuiltinFile("boss", files); err == nil || !strings.Contains(err.Error(), "creature/boss or scenario/boss") {
		t.Errorf("got %v", err)
	}
	if file, err := findBuiltinFile("creature/boss", files); err != nil || file.Kind != "creature" {
		t.Errorf("got %v, %v", file, err)
	}
}
