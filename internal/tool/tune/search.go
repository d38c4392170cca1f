package tune

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// maxDescents is from how many starts the search tries before it gives up.
const maxDescents = 4

// search is a function of its runs' results alone. So it takes the same course with any workers, and one that
// was killed comes back to where it was by reading them.
type search struct {
	dimensions []dimension
	goals      []target
	parties    int
	budget     int
	play       func([]trial) error // fills in their results

	random    rand.Source
	trials    []trial
	checks    []check
	seeds     int64 // used so far by the search
	confirmed int64 // and by confirmations
	err       error // from play, after which nothing is played
}

// run returns the check of the values that met the goals, or else of the nearest.
func (s *search) run() (check, error) {
	s.random = rand.NewPCG(1, 2)
	all := windowAround(slices.Repeat([]float64{0.5}, len(s.dimensions)), 0.5)
	s.explore(all)
	if today, known := s.today(); known && s.spare() >= firstSeeds && s.confirm(today, firstSeeds).met {
		return s.checks[0], s.err
	}
	var visited [][]float64
	for attempt := range maxDescents {
		d := descent{search: s, window: all, pins: map[int]float64{}, homing: attempt == 0}
		if attempt > 0 {
			s.explore(all)
			d.window = windowAround(s.freshStart(visited), 0.15)
			visited = append(visited, d.centre)
		}
		if d.run() || s.spare() <= 0 {
			break
		}
		visited = append(visited, d.centre)
	}
	return s.answer(), s.err
}

// answer is the last check if that met the goals. Otherwise it is the nearest values, on seeds of their own.
func (s *search) answer() check {
	const nearestSeeds = 50
	last := s.checks[len(s.checks)-1]
	if last.met {
		return last
	}
	nearest := slices.MinFunc(s.checks, func(a, b check) int { return cmp.Compare(a.miss, b.miss) })
	if s.left() < min(nearest.seeds, nearestSeeds) || s.left() < firstSeeds {
		return nearest
	}
	return s.confirm(nearest.values, nearestSeeds)
}

// left is how many more runs each party may have.
func (s *search) left() int {
	if s.err != nil {
		return 0
	}
	return (s.budget - len(s.trials)) / s.parties
}

// spare is left, but for what is kept back to confirm an answer.
func (s *search) spare() int {
	each := s.budget / s.parties
	return s.left() - min(confirmingSeeds, max(each/3, min(leastSeeds, (each+1)/2)))
}

// roundSize is how many points the search plays between two looks at the results.
func (s *search) roundSize() int { return max(12, 4*(len(s.dimensions)+1)) }

// explore plays points all over a window, with its two far corners: what is extreme is often there.
func (s *search) explore(w window) {
	b := w.box(1)
	s.try(append(b.scatter(s.roundSize()+4*(len(s.dimensions)-1), s.random), b.low, b.high))
}

// try plays each point once for each party, as far as the budget goes.
func (s *search) try(points [][]float64) {
	var trials []trial
	for _, places := range points[:min(len(points), max(s.spare(), 0))] {
		s.seeds++
		for party := range s.parties {
			trials = append(trials, trial{values: s.valuesAt(places), party: party, seed: s.seeds})
		}
	}
	s.add(trials)
}

func (s *search) add(trials []trial) {
	if s.err == nil && len(trials) > 0 {
		s.err = s.play(trials)
		s.trials = append(s.trials, trials...)
	}
}

func (s *search) valuesAt(places []float64) (values []float64) {
	for i, d := range s.dimensions {
		values = append(values, d.value(places[i]))
	}
	return values
}

func (s *search) placesOf(t trial) []float64 {
	places := make([]float64, len(s.dimensions))
	for i, d := range s.dimensions {
		places[i] = d.place(t.values[i])
	}
	return places
}

func (s *search) today() (values []float64, known bool) {
	for _, d := range s.dimensions {
		if !d.allowsToday() {
			return nil, false
		}
		values = append(values, d.today)
	}
	return values, true
}

// fit models each goal, and each condition that some run has failed.
func (s *search) fit(w window) (ms models) {
	for _, g := range slices.Concat(s.goals, conditions(s.goals)) {
		failed := func(t trial) bool { return t.party == g.party && !g.holds(t) }
		if g.holds != nil && !slices.ContainsFunc(s.trials, failed) {
			continue
		}
		if m := fit(g, w, s.trials, s.placesOf); m != nil {
			ms = append(ms, m)
		}
	}
	return ms
}

// freshStart is the point that came nearest to the goals, of those that are not close to where the search has been.
func (s *search) freshStart(visited [][]float64) []float64 {
	const close = 0.15
	best, least := visited[0], math.Inf(1)
	for point := range slices.Chunk(s.trials, s.parties) {
		places := s.placesOf(point[0])
		isClose := func(other []float64) bool { return floats.Distance(places, other, math.Inf(1)) < close }
		if point[0].confirming || slices.ContainsFunc(visited, isClose) {
			continue
		}
		if miss := s.judge(point).miss; miss <= least {
			best, least = places, miss
		}
	}
	return best
}
