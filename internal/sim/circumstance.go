package sim

// Circumstanced is a Body whose world can say what no trace of its brain shows.
type Circumstanced interface {
	// Circumstance returns words that follow its id, such as "is stunned", or "". With idle, the
	// world gives it no turns meanwhile.
	Circumstance() (words string, idle bool)
}

// NoPath is the circumstance of one whose way is barred.
const NoPath = "has no path to where it wants to go"

// Circumstance is that of an agent's body, as a sentence. Call it between ticks.
func (s *Stage) Circumstance(a *Agent) (text string, idle bool) {
	if body, ok := a.Body.(Circumstanced); ok {
		text, idle = body.Circumstance()
	}
	if text == "" && s.dozes && a.Now() < s.Now()-s.Step {
		text = "is dozing, far from every player; these are the values of its last turn"
	}
	if text == "" {
		return "", false
	}
	id, _ := a.Identity()
	return id + " " + text, idle
}
