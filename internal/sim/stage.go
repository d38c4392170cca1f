package sim

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/schedule"
)

// The limits of a scenario.
const (
	MaxCreatures = 2_000_000
	MaxObstacles = 1000
	MaxTicks     = 1_000_000_000
	maxDuration  = 315_576_000 * time.Second
)

// Stage is what a world stands on. While its workers run they may read all of it, but not use Log.
type Stage struct {
	Step       time.Duration // from one tick to the next
	Duration   time.Duration
	Ground     *ground.Ground
	Players    []*Avatar // in the order in which they joined, with those who have left
	Log        Log
	Workers    *schedule.Pool
	Source     *Source     // what it was built from
	Definition *Definition // the kind of world that stands on it

	seed     int64
	report   *document.Report
	ticks    int64 // played so far
	roster   roster
	dozes    bool // the scenario lets creatures doze
	overfull bool // the scenario has too many creatures, so none is placed
	claims   *expect.Claims
	script   []scheduledCommand // still to come
	sorted   bool               // whether script is in order of time

	agents     []*Agent
	retired    []retiree
	onRegister []func(*Agent)
	watch      func(chunk, from, to int) // watchChunk, bound once
	stuckAfter int32                     // ticks
}

// NewStage builds the stage of a scenario that was decoded without errors.
func NewStage(source *Source, world *Definition, scenario *Scenario) *Stage {
	s := &Stage{
		Step: world.Step, Duration: Seconds(scenario.DurationS), Workers: schedule.NewPool(source.Workers),
		Source: source, Definition: world, seed: scenario.Seed, report: source.Report, roster: roster{groups: map[string]group{}, numbered: map[string]group{}},
	}
	if scenario.StepS != nil {
		s.Step = Seconds(*scenario.StepS)
	}
	s.watch, s.stuckAfter = s.watchChunk, int32(max(s.ticksBefore(stuckFor), stuckTicks))
	if ticks := s.ticksBefore(s.Duration); ticks > MaxTicks {
		s.report.Error(source.Root.At("duration_s").Pos, "LimitExceeded", "the run would take %d ticks; the limit is %d", ticks, MaxTicks).
			Hint("shorten duration_s or raise dt_s")
	}
	s.dozes = scenario.Doze != nil
	s.overfull = !fitsCreatures(source.Root.Get("spawns"), s.report)
	s.claims = Share(source, claimsKey{}, func() *expect.Claims { return loadClaims(source, world, scenario) })
	s.Ground = ground.New(scenario.SizeM[0], scenario.SizeM[1], s.obstacles(scenario.Obstacles, source.Root.At("obstacles"))...)
	return s
}

func (s *Stage) obstacles(list []Obstacle, node *document.Node) []ground.Obstacle {
	if len(list) > MaxObstacles {
		s.report.Error(node.Pos, "LimitExceeded", "there are %d obstacles; the limit is %d", len(list), MaxObstacles)
		return nil
	}
	var obstacles []ground.Obstacle
	for i, o := range list {
		switch {
		case o.RadiusM != nil && o.SizeM != nil:
			s.report.Error(node.At(i, "size").Pos, "UnknownField", "an obstacle has a radius or a size, not both")
		case o.RadiusM != nil:
			obstacles = append(obstacles, ground.Circle(o.At.Point(), *o.RadiusM))
		case o.SizeM != nil:
			obstacles = append(obstacles, ground.Box(o.At.Point(), o.SizeM[0], o.SizeM[1]))
		default:
			s.report.Error(node.At(i).Pos, "MissingField", "an obstacle needs a radius or a size")
		}
	}
	return obstacles
}

// PlayUntil moves the end of the run, unless that is past the limits.
func (s *Stage) PlayUntil(end time.Duration) error {
	if end > maxDuration || s.ticksBefore(end) > MaxTicks {
		return fmt.Errorf("a run can last at most 10 years and %d ticks in all", MaxTicks)
	}
	s.Duration = end
	return nil
}

// Seconds turns a time from a file into whole microseconds, so that three ticks of 0.1 s are 0.3 s.
// A time too long to count becomes a century.
func Seconds(seconds float64) time.Duration {
	const centuryS = 100 * 365.25 * 86400
	return program.Seconds(min(max(seconds, -centuryS), centuryS))
}

// InSeconds is the inverse of Seconds. Unlike Duration.Seconds, it gives the number nearest to the decimal.
func InSeconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

// Now returns the time of the tick being played or, between ticks, of the next. The first is at 0.
func (s *Stage) Now() time.Duration { return time.Duration(s.ticks) * s.Step }

// ticksBefore counts the ticks earlier than t, which is also the number of the first at or after it.
func (s *Stage) ticksBefore(t time.Duration) int64 { return int64((t + s.Step - 1) / s.Step) }

// ScenarioSeed is the scenario's key seed.
func (s *Stage) ScenarioSeed() int64 { return s.seed }

// Seed returns the seed of one stream of chance, named by an agent's id or by a purpose. Streams
// depend only on the scenario's seed and their name, so one more agent does not change the others'.
func (s *Stage) Seed(name string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // it cannot fail
	return rand.NewPCG(uint64(s.seed), hash.Sum64()).Uint64()
}

// Random returns the stream of that name from its start, for building the world.
func (s *Stage) Random(name string) *rand.Rand {
	return rand.New(rand.NewPCG(s.Seed(name), uint64(s.seed)))
}

// Summary returns the shared part of the summary.
func (s *Stage) Summary() Summary {
	summary := Summary{World: s.Definition.Name, Seed: s.seed, DurationS: InSeconds(s.Now()), StepS: InSeconds(s.Step), Ticks: s.ticks}
	summary.Dithering, summary.Stuck, summary.Starving = s.troubles()
	if s.Definition.Meals == nil {
		summary.Starving = nil
	}
	return summary
}
