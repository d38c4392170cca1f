package arena

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/sim/bots"
)

// mostLines is how many lines of the course are kept, of the major ones and of the others each.
const mostLines = 40

// course is the story of the run, with like events on one line. It does not grow with the run.
type course struct {
	notes        []note
	major, minor int // how many lines there have been of each
}

// note is one line of the course.
type note struct {
	at, last     time.Duration
	what, detail string
	major        bool // it is about a boss, a player or the outcome
	who          []crowd
}

// crowd is the agents of one kind on a line.
type crowd struct {
	kind, first string
	count       int
}

func (a *arena) note(g *agent, what, detail string) {
	a.course.add(note{
		at: a.stage.Now(), what: what, detail: detail, major: g.avatar != nil || g.rank == bots.Boss,
		who: []crowd{{g.kind, g.id, 1}},
	})
}

func (c *course) add(n note) {
	n.last = n.at
	if len(c.notes) > 0 && c.notes[len(c.notes)-1].absorb(n) {
		return
	}
	count := &c.minor
	if n.major {
		count = &c.major
	}
	if *count++; *count <= mostLines || n.who == nil {
		c.notes = append(c.notes, n)
	}
}

// absorb puts a later note on this line, if it tells of more of the same.
func (n *note) absorb(next note) bool {
	gap := 2 * time.Second
	if n.what == "kill" {
		gap = 30 * time.Second // a pack dies one by one
	}
	if n.major || next.major || n.what != next.what || next.at-n.last > gap || n.what != "pull" && n.detail != next.detail {
		return false
	}
	n.last = next.at
	if i := slices.IndexFunc(n.who, func(c crowd) bool { return c.kind == next.who[0].kind }); i >= 0 {
		n.who[i].count++
	} else {
		n.who = append(n.who, next.who[0])
	}
	return true
}

// text gives all of the line after its time and its label.
func (n *note) text() string {
	const mostKinds = 5
	var names []string
	for _, c := range n.who[:min(len(n.who), mostKinds)] {
		names = append(names, c.String())
	}
	if len(n.who) > mostKinds {
		names = append(names, "and others")
	}
	text := strings.TrimSpace(strings.Join(names, ", ") + " " + n.detail)
	if n.last-n.at > 2*time.Second {
		text += ", the last at " + clock(n.last)
	}
	return text
}

func (c crowd) String() string {
	if c.count == 1 {
		return c.first
	}
	return fmt.Sprintf("%s ×%d", c.kind, c.count)
}

// clock writes a time as minutes, seconds and tenths: 1:05.2.
func clock(d time.Duration) string {
	tenths := d / (100 * time.Millisecond)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// percent never rounds the living down to 0%, or the hurt up to 100%.
func percent(hp, maxHP float64) string {
	share := 100 * hp / maxHP
	if hp > 0 && hp < maxHP {
		share = min(max(share, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", share)
}
