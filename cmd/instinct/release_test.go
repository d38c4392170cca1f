package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/instinct/instinct/internal/testing/promise"
)

func TestCommandsAndFlagsAreKept(t *testing.T) {
	var lines []string
	for _, cmd := range newRootCommand().Commands() {
		lines = append(lines, cmd.Name())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !f.Hidden {
				lines = append(lines, cmd.Name()+" --"+f.Name)
			}
		})
	}
	promise.Keep(t, "../../api/commands.txt", lines)
}

func TestEachCommandHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		if !strings.Contains(cmd.Example, "instinct "+cmd.Name()) {
			t.Errorf("%s has none", cmd.Name())
		}
	}
}
