package main

import (
	"strings"
	"testing"
)

func TestShowAsksWhichOfTwoKinds(t *testing.T) {
	files := []builtinFile{{id: "boss", kind: "creature"}, {id: "boss", kind: "scenario"}}
	if _, err := findBuiltinFile("boss", files); err == nil || !strings.Contains(err.Error(), "creature/boss or scenario/boss") {
		t.Errorf("got %v", err)
	}
	if file, err := findBuiltinFile("creature/boss", files); err != nil || file.kind != "creature" {
		t.Errorf("got %v, %v", file, err)
	}
}
