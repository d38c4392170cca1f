package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

func TestInterruptedRunLeavesNoFile(t *testing.T) {
	target, err := worlds.Find("garden", "")
	if err != nil {
		t.Fatal(err)
	}
	run, findings := target.Open(nil, 1)
	if run == nil {
		t.Fatal(findings)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	run.Log.Observe(func(*sim.Event) { interrupt() })
	dir := t.TempDir()
	err = runError((&runCommand{events: filepath.Join(dir, "events.jsonl")}).playToFile(ctx, run, io.Discard), run, "")
	if exit, _ := errors.AsType[exitError](err); exit.code != exitInterrupted || run.Now() != run.Step {
		t.Errorf("stopped at %v with %v", run.Now(), err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 0 {
		t.Errorf("left %v behind", entries)
	}
}

func TestInterruptedRunGoesOn(t *testing.T) {
	t.Chdir(t.TempDir())
	play := func(args ...string) string {
		var out strings.Builder
		cmd := newRunCommand()
		cmd.SetArgs(args)
		cmd.SetOut(&out)
		if err := cmd.Execute(); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	want := play("raid", "--events", "-", "--json")

	c, cmd := runCommand{events: "first.jsonl", save: "raid.save"}, newRunCommand()
	run, err := c.open(cmd, "raid")
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	run.Log.Observe(func(e *sim.Event) {
		if e.Name == "phase" && e.Time > 0 {
			interrupt()
		}
	})
	_, err = c.playAndSave(ctx, cmd, run)
	err = runError(err, run, c.save)
	if exit, _ := errors.AsType[exitError](err); exit.code != exitInterrupted || run.Done() || !strings.Contains(err.Error(), "instinct run raid.save") {
		t.Fatalf("stopped at %v with %v", run.Now(), err)
	}
	first, err := os.ReadFile(c.events)
	if got := string(first) + play(c.save, "--events", "-", "--json"); err != nil || got != want {
		t.Errorf("the halves have %d bytes and the whole %d: %v", len(got), len(want), err)
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]any{
		"90s": 90.0, "365d": 31536000.0, "1d12h": 129600.0, "0.5d": 43200.0, "300ms": 0.3, "45": 45.0,
		"": nil, "d": nil, "1d2": nil, "1w": nil, "NaN": nil, "Infd": nil, "1d-2h": nil,
	} {
		if got, err := parseDuration(text); got != want || (err != nil) != (want == nil) {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
}
