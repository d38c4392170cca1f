package meadow_test

import (
	"os"
	"path"
	"testing"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// Each scenario is one way in which walls or threats could trap an animal.
// To watch one: instinct studio testdata/terrain/scenarios/in_a_pen.yaml
func TestTerrain(t *testing.T) {
	const dir = "testdata/terrain"
	p := pack.Load(os.DirFS(dir), dir)
	scenarios := p.Files(pack.Scenario)
	if len(scenarios) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, file := range scenarios {
		t.Run(path.Base(file.Path), func(t *testing.T) {
			t.Parallel()
			for _, failure := range worlds.InPack(p, file).Test() {
				t.Error(failure)
			}
		})
	}
}
