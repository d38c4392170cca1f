package engine

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/savedfields"
)

func TestEveryFieldOfABrainIsSavedOrTransient(t *testing.T) {
	cleared := savedfields.Transient("each tick starts by clearing it")
	traced := savedfields.Transient("a trace belongs to the host, and changes no result")
	savedfields.Check[Brain[int], Snapshot](t, savedfields.Fields{
		"start":             savedfields.Saved("Program"),
		"first.live":        savedfields.Saved("Nodes.Running"),
		"first.seen":        cleared,
		"agent":             savedfields.Transient("it is set before each call of an action"),
		"interrupted":       cleared,
		"steady":            cleared,
		"extra.cells":       savedfields.Saved("Nodes.Cell", "Nodes.Mark", "Nodes.Running", "Spans"),
		"extra.bits.live":   savedfields.Saved("Nodes.Running"),
		"extra.bits.seen":   cleared,
		"extra.board.key":   savedfields.Saved("Board"),
		"extra.board.value": savedfields.Saved("Board"),
		"extra.trace":       traced,
		"extra.tracer":      traced,
		"extra.parts":       savedfields.Transient("it is empty between ticks"),
		"extra.readings":    traced,
	})
	savedfields.Check[nodeState, savedNode](t, savedfields.Fields{"cells": savedfields.Saved("Cell")})
}
