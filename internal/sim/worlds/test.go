package worlds

import "github.com/instinct/instinct/internal/sim"

// Test plays the target, and returns a line for each of its claims that does not hold, or for each
// finding if it cannot be played. Each of watchers is given the run before its first tick.
func (t *Target) Test(watchers ...func(*sim.Run)) []string {
	var lines []string
	run, findings := t.Open(nil, 0)
	if run == nil {
		for _, finding := range findings {
			lines = append(lines, finding.String())
		}
		return lines
	}
	for _, watch := range watchers {
		watch(run)
	}
	for _, failure := range run.Test() {
		lines = append(lines, failure.String())
	}
	return lines
}
