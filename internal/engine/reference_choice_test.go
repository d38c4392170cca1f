package engine_test

import (
	"slices"

	"github.com/instinct/instinct"
)

// choose ticks a random or a utility selector.
func (r *reference) choose(in *instance) instinct.Status {
	next := r.draw
	if in.kind == "utility_selector" {
		next = r.best
		clear(in.failed)
	}
	for kid := next(in); kid != nil; kid = next(in) {
		if status := r.tickNode(kid); status != instinct.Failure {
			in.choice, in.played = kid, kid
			return status
		}
		in.failed[kid] = true
	}
	return instinct.Failure
}

func (r *reference) draw(in *instance) *instance {
	if in.choice != nil && !in.failed[in.choice] {
		return in.choice
	}
	weights, total := make([]float64, len(in.kids)), 0.0
	for i, kid := range in.kids {
		if !in.failed[kid] {
			weights[i] = max(in.children[i].score.eval(r.scope(in.use)), 0)
		}
	}
	if last := slices.Index(in.kids, in.played); in.variant && last >= 0 && slices.Max(slices.Concat(weights[:last], weights[last+1:], []float64{0})) > 0 {
		weights[last] = 0
	}
	for _, weight := range weights {
		total += weight
	}
	if total == 0 {
		return nil
	}
	roll := r.roll() * total
	for i, kid := range in.kids {
		roll -= weights[i]
		if roll < 0 {
			return kid
		}
	}
	panic("the roll is below the total")
}

func (r *reference) best(in *instance) (top *instance) {
	topScore := 0.0
	for i, kid := range in.kids {
		score := in.children[i].score.eval(r.scope(in.use))
		if kid == in.choice {
			score += in.value.eval(r.scope(in.use))
		}
		if !in.failed[kid] && (top == nil || score > topScore || score == topScore && kid == in.choice) {
			top, topScore = kid, score
		}
	}
	return top
}
