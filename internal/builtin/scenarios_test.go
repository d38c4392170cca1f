package builtin_test

import (
	"testing"

	"github.com/instinct/instinct/internal/builtin"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
)

func TestTheScenariosMeetTheirClaims(t *testing.T) {
	for _, file := range builtin.Pack().Files(pack.Scenario) {
		t.Run(file.Path, func(t *testing.T) {
			t.Parallel()
			if len(file.Root.Get("expect").Each()) == 0 {
				t.Error("it claims nothing")
			}
			for _, failure := range worlds.InPack(builtin.Pack(), file).Test() {
				t.Error(failure)
			}
		})
	}
}

func TestTheCreaturesLintClean(t *testing.T) {
	if findings := check.Files(builtin.Pack(), builtin.Pack().Files(pack.Creature)); len(findings) > 0 {
		t.Error(findings)
	}
}
