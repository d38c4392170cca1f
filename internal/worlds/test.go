package worlds

// Test plays the target, and returns a line for each of its claims that does not hold, or for each
// finding if it cannot be played.
func (t *Target) Test() []string {
	var lines []string
	run, findings := t.Open(nil, 0)
	if run == nil {
		for _, finding := range findings {
			lines = append(lines, finding.String())
		}
		return lines
	}
	for _, failure := range run.Test() {
		lines = append(lines, failure.String())
	}
	return lines
}
