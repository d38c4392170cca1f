package worlds_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// maze is a random enclosure round the origin.
type maze struct {
	*rand.Rand
	halfX, halfY float64 // of the room inside, in metres
	walls        []string
}

func newMaze(random *rand.Rand, shape string) *maze {
	m := &maze{Rand: random, halfX: 5 + 20*random.Float64(), halfY: 5 + 20*random.Float64()}
	if shape != "pen" {
		m.halfX, m.halfY = 15+25*random.Float64(), 1+2*random.Float64()
	}
	x, y := m.halfX+0.5, m.halfY+0.5
	m.wall(0, y, 2*x+1, 1)
	m.wall(0, -y, 2*x+1, 1)
	if shape != "corridor" {
		m.wall(-x, 0, 1, 2*y+1)
	}
	if shape == "pen" {
		m.wall(x, 0, 1, 2*y+1)
		m.walls = append(m.walls, fmt.Sprintf("{at: %s, radius: %.2f}", m.inside(), 0.5+random.Float64()))
	}
	return m
}

func (m *maze) wall(x, y, widthM, heightM float64) {
	m.walls = append(m.walls, fmt.Sprintf("{at: [%.2f, %.2f], size: [%.2f, %.2f]}", x, y, widthM, heightM))
}

// within returns a place up to marginM beyond the room.
func (m *maze) within(marginM float64) string {
	return fmt.Sprintf("[%.2f, %.2f]", (2*m.Float64()-1)*(m.halfX+marginM), (2*m.Float64()-1)*(m.halfY+marginM))
}

func (m *maze) inside() string { return m.within(-0.1) }

// mazeWorlds have all their built-in records put into mazes.
var mazeWorlds = []string{"wildlife", "combat"}

// mazeScenarios gives, for each world, the rest of a scenario with one built-in record in a maze.
var mazeScenarios = map[string]func(m *maze, record string) string{
	"wildlife": func(m *maze, species string) string {
		var resources []string
		for _, tag := range strings.Fields("water water shelter shelter perch perch nest_site seed invertebrate graze nut fruit small_vertebrate") {
			resources = append(resources, fmt.Sprintf("{tag: %s, at: %s, radius: %d}", tag, m.within(8), m.IntN(3)))
		}
		return fmt.Sprintf(`duration_s: 10800
start: 2026-06-21T%02d:00:00Z
resources: [%s]
spawns: [{species: %s, id: one, at: %s}, {species: %[3]s, id: other, at: %[5]s}]
players: [{id: ann, at: %s}, {id: bob, at: %s}]
script:
  - {at_s: 100, do: move, by: ann, to: %s}
  - {at_s: 3000, do: leave, by: bob}
  - {at_s: 5000, do: move, by: ann, to: %s}
  - {at_s: 7000, do: leave, by: ann}`,
			m.IntN(24), strings.Join(resources, ", "), species, m.inside(), m.within(8), m.inside(), m.inside(), m.inside(), m.inside())
	},
	"combat": func(m *maze, creature string) string {
		return fmt.Sprintf(`duration_s: 180
spawns: [{creature: %s, id: one, at: %s}, {creature: %[1]s, id: other, at: %[3]s}]
players: [{id: ann, at: %s, max_hp: 1e9}, {id: bob, at: %s, max_hp: 1e9}]
script:
  - {at_s: 1, do: damage, by: ann, target: one, amount: 1}
  - {at_s: 2, do: damage, by: bob, target: other, amount: 1}
  - {at_s: 50, do: move, by: ann, to: %s}
  - {at_s: 100, do: move, by: bob, to: %s}`,
			creature, m.inside(), m.within(8), m.inside(), m.within(8), m.inside(), m.inside())
	},
}

// The stuck and dithering report is the oracle. With -rounds it tries more seeds.
func TestNobodyIsStuckInAMaze(t *testing.T) {
	path := filepath.Join(t.TempDir(), "maze.yaml")
	for _, world := range mazeWorlds {
		kind, rest := worlds.Named(world).Records, mazeScenarios[world]
		for i, file := range worlds.Builtin().Files(kind.Format) {
			if file.Root.Get("abstract") != nil { // a template, which cannot be spawned
				continue
			}
			for seed := range 3 * *rounds {
				shape := [...]string{"pen", "corridor", "dead end"}[seed%3]
				m := newMaze(rand.New(rand.NewPCG(uint64(seed), uint64(i))), shape)
				text := fmt.Sprintf("format: instinct/scenario\nworld: %s\nobstacles: [%s]\n%s\n", world, strings.Join(m.walls, ", "), rest(m, kind.Name(file)))
				if troubles := troublesIn(t, path, text); len(troubles) > 0 {
					t.Errorf("%s in a %s, seed %d: %+v\n%s", kind.Name(file), shape, seed, troubles, text)
				}
			}
		}
	}
}

func troublesIn(t *testing.T, path, scenario string) []sim.TroubleSummary {
	t.Helper()
	if err := os.WriteFile(path, []byte(scenario), 0o600); err != nil {
		t.Fatal(err)
	}
	s := begin(t, path, 1)
	for !s.Done() {
		s.Tick()
	}
	summary := s.Summary()
	return slices.Concat(summary.Stuck, summary.Dithering)
}
