package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/engine/gen/driver"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/coverage"
)

// runGenerated plays the scripted cases on generated code, and leaves each one's run to report the
// result. What needs a world is left as it is, to run on the interpreter.
func runGenerated(lang string, tests []testCase, stdout io.Writer) error {
	language, err := gen.LanguageNamed(lang)
	if err != nil {
		return err
	}
	var chosen []*testCase
	var programs []*program.Program
	for i, test := range tests {
		if test.scripted != nil && !test.scripted.TicksRoutines() {
			chosen, programs = append(chosen, &tests[i]), append(programs, test.scripted.Program())
		}
	}
	if len(chosen) == 0 {
		return exitError{exitUsage, errors.New("found no case for --lang to run; scenarios and reactions need their world, which stays in Go")}
	}
	d, err := driver.Build(language, programs, false)
	if err != nil {
		return exitError{exitUsage, err}
	}
	for _, test := range chosen {
		var lines []string
		for _, failure := range test.scripted.RunGenerated(d) {
			lines = append(lines, failure.Describe(test.name))
		}
		interpret := test.run
		test.run = func(tally *coverage.Tally) []string {
			if tally != nil { // coverage is counted from the interpreter's trace
				interpret(tally)
			}
			return lines
		}
	}
	if err := d.Close(); err != nil {
		return exitError{exitFailed, err}
	}
	if others := len(tests) - len(chosen); others > 0 {
		_, _ = fmt.Fprintf(stdout, "Scenarios and reactions need their world, so the interpreter runs %d of the %d cases.\n", others, len(tests))
	}
	return nil
}
