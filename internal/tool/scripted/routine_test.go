package scripted

import (
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/testing/routines"
)

func TestAStepCanTickAReaction(t *testing.T) {
	p := routines.New(t).Program()
	root, _ := document.Parse("test.yaml", []byte(`cases: [{steps: [
  {reaction: roar, facts: {hp: 80}, expect: {ran: [], status: failure}},
  {reaction: roar, facts: {hp: 20}, expect: {ran: [say], status: running}},
  {facts: {hp: 80}, expect: {ran: [stand], bb: {roared: null}}},
  {reaction: roar, expect: {ran: [], halted: [], status: success, bb: {roared: true}}},
  {reaction: roar, facts: {hp: 20, bb.roared: null}, results: {for: failure}, expect: {ran: [], status: failure, bb: {roared: true}}}]}]`))
	var file File
	var report document.Report
	decode(root, &file, &report)
	test := Test{dt: time.Second, code: engine.Compile(func() *program.Program { return p }, bind(p.Catalog), &report)}
	for i, written := range file.Cases[0].Steps {
		test.steps = append(test.steps, checkStep(written, root.At("cases", 0, "steps", i), p, &report))
	}
	if failures := test.Run(nil); len(failures) > 0 || len(test.steps) != 5 || report.HasErrors() {
		t.Errorf("%+v %v", failures, report.Findings())
	}
	findRoutine(p, document.FromValue("raor", document.Pos{}), &report)
	if got := report.Findings().Error(); !strings.Contains(got, `did you mean "roar"?`) {
		t.Errorf("got %s", got)
	}
}
