package expect

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// mostShown is how many events a failure lists.
const mostShown = 4

// Failure is a claim that did not hold.
type Failure struct {
	Pos        document.Pos
	Claim, Got string
}

// String gives the failure on one line that is safe for a terminal.
func (f Failure) String() string {
	return document.Printable(fmt.Sprintf("%s: FAIL %s: %s", f.Pos, f.Claim, f.Got))
}

// Judge holds one run against the claims. Its memory does not grow with the length of the run.
type Judge struct {
	// Activities are the names that a time budget leaves out when their share is 0.
	Activities []string

	claims  *Claims
	tallies []tally
	byEvent map[string][]*tally
}

// tally is what a run has shown of one claim.
type tally struct {
	*claim
	count   int
	matches []string // the first few
	misses  []string // the first few of those that came nearest
	faults  int      // how many of the claim's keys those fail
}

// Judge returns a judge for a new run.
func (c *Claims) Judge() *Judge {
	j := &Judge{claims: c, tallies: make([]tally, len(c.list)), byEvent: map[string][]*tally{}}
	for i := range c.list {
		t := &j.tallies[i]
		t.claim = &c.list[i]
		j.byEvent[t.Event] = append(j.byEvent[t.Event], t)
	}
	return j
}

// Wants reports whether any claim is about events of that name.
func (j *Judge) Wants(event string) bool { return len(j.byEvent[event]) > 0 }

// See counts an event, given as encoding/json would read its line of the log.
func (j *Judge) See(name string, event map[string]any) {
	for _, t := range j.byEvent[name] {
		t.see(event)
	}
}

func (t *tally) see(event map[string]any) {
	faults := 0
	if timeS, _ := event["t"].(float64); t.BetweenS != nil && (less(timeS, t.BetweenS[0]) || less(t.BetweenS[1], timeS)) {
		faults++
	}
	for _, m := range t.fields {
		got := event[m.Key]
		if got == nil && m.Value.Is(document.Bool) {
			got = false // a mark is written only when it is set
		}
		if !equal(m.Value, got) {
			faults++
		}
	}
	switch {
	case faults == 0:
		t.count++
		t.matches = keep(t.matches, event)
	case t.misses == nil || faults < t.faults:
		t.misses, t.faults = keep(nil, event), faults
	case faults == t.faults:
		t.misses = keep(t.misses, event)
	}
}

func keep(shown []string, event map[string]any) []string {
	if len(shown) == mostShown {
		return shown
	}
	return append(shown, document.FromValue(event, document.Pos{}).String())
}

// Failures lists the claims that the run has not met, given its summary.
func (j *Judge) Failures(summary any) []Failure {
	var plain map[string]any
	data, err := json.Marshal(summary)
	if err == nil {
		err = json.Unmarshal(data, &plain)
	}
	var failures []Failure
	for i := range j.tallies {
		t := &j.tallies[i]
		var got string
		switch {
		case err != nil:
			got = "the run has no summary: " + err.Error()
		case t.Event == "":
			got = t.valueFault(plain, j.Activities)
		case t.count == 0 && t.least == 0:
			got = t.misspelling(itemIDs(plain["agents"]), j.claims.ids)
		default:
			got = t.countFault()
		}
		if got != "" {
			failures = append(failures, Failure{Pos: t.node.Pos, Claim: t.node.String(), Got: got})
		}
	}
	return failures
}

// countFault says what happened instead, or nothing if the claim holds.
func (t *tally) countFault() string {
	switch {
	case t.count >= t.least && t.count <= t.most:
		return ""
	case t.count == 1:
		return "it happened once: " + t.matches[0]
	case t.count > mostShown:
		return fmt.Sprintf("it happened %d times: %s, …", t.count, strings.Join(t.matches, ", "))
	case t.count > 0:
		return fmt.Sprintf("it happened %d times: %s", t.count, strings.Join(t.matches, ", "))
	case t.misses == nil:
		return fmt.Sprintf("the run had no %s event", t.Event)
	}
	return "it never happened; the nearest: " + strings.Join(t.misses, ", ")
}

var addNumber = regexp.MustCompile(`-[1-9][0-9]*$`)

// misspelling finds the slip by which a claim that something never happens would hold in any run.
func (t *tally) misspelling(agents, ids []string) string {
	for _, m := range t.fields {
		name := m.Value.Text
		switch {
		case !m.Value.Is(document.String):
		case m.Key == "agent" || m.Key == "target" || m.Key == "caller":
			creature := addNumber.ReplaceAllString(name, "")
			couldBeAdd := creature != name && slices.Contains(ids, creature)
			if !couldBeAdd && !slices.Contains(agents, name) {
				return suggest(fmt.Sprintf("nobody has the id %q", name), name, agents)
			}
		case m.Key == "ability" || m.Key == "name" && slices.Contains([]string{"ability", "mechanic", "interrupted", "phase"}, t.Event):
			if meant, near := document.Closest(name, ids); near && !slices.Contains(ids, name) {
				return suggest(fmt.Sprintf("nothing is called %q", name), name, []string{meant})
			}
		}
	}
	return ""
}

func suggest(message, word string, choices []string) string {
	return (&document.Finding{Message: message}).Suggest(word, choices).Text()
}
