package scripted_test

import (
	"os"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// The cases in testdata are random programs, and random facts for the seven combat trees, with
// expectations from a separate implementation of the semantics.
func TestConformance(t *testing.T) {
	p := pack.Load(os.DirFS("testdata"), "testdata")
	var report document.Report
	var tests []*scripted.Test
	for _, file := range p.All() {
		tests = append(tests, scripted.Load(file, vocab.Of(p), pack.New(), &report)...)
	}
	if report.HasErrors() || len(tests) < 60 {
		t.Fatalf("loaded %d cases: %v", len(tests), report.Findings())
	}
	for _, test := range tests {
		for _, trace := range []func(time.Duration, engine.Event){nil, func(time.Duration, engine.Event) {}} {
			for _, failure := range test.Run(trace) {
				t.Error(failure.Describe(test.Name))
			}
		}
	}
}
