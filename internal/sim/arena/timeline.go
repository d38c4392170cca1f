package arena

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/combat"
)

// maxTimelineLines is how many major lines the timeline keeps, and also how many minor ones.
const maxTimelineLines = 40

// timeline lists the run's notable events, with similar ones merged into one line. It does not grow with the run.
type timeline struct {
	entries      []entry
	major, minor int // how many lines there have been of each
}

// entry is one line of the timeline.
type entry struct {
	at, last     time.Duration
	what, detail string
	major        bool // it is about a boss, a player or the outcome
	who          []kindCount
}

// kindCount is the agents of one kind on a line.
type kindCount struct {
	kind, first string
	count       int
}

// addToTimeline records something that an agent did or suffered.
func (a *arena) addToTimeline(g *agent, what, detail string) {
	a.timeline.add(entry{
		at: a.stage.Now(), what: what, detail: detail, major: g.avatar != nil || g.role == combat.RoleBoss || g.protected,
		who: []kindCount{{g.kind, g.id, 1}},
	})
}

func (c *timeline) add(n entry) {
	n.last = n.at
	if len(c.entries) > 0 && c.entries[len(c.entries)-1].merge(n) {
		return
	}
	count := &c.minor
	if n.major {
		count = &c.major
	}
	*count++
	if *count <= maxTimelineLines || n.who == nil {
		c.entries = append(c.entries, n)
	}
}

// merge adds a later entry to this line if both are about the same thing, and reports whether it did.
func (n *entry) merge(next entry) bool {
	gap := 2 * time.Second
	if n.what == "kill" {
		gap = 30 * time.Second // a pack dies one by one
	}
	if n.major || next.major || n.what != next.what || next.at-n.last > gap || n.what != "pull" && n.detail != next.detail {
		return false
	}
	n.last = next.at
	if i := slices.IndexFunc(n.who, func(c kindCount) bool { return c.kind == next.who[0].kind }); i >= 0 {
		n.who[i].count++
	} else {
		n.who = append(n.who, next.who[0])
	}
	return true
}

// text gives all of the line after its time and its label.
func (n *entry) text() string {
	const maxKinds = 5
	var names []string
	for _, c := range n.who[:min(len(n.who), maxKinds)] {
		names = append(names, c.String())
	}
	if len(n.who) > maxKinds {
		names = append(names, "and others")
	}
	text := strings.TrimSpace(strings.Join(names, ", ") + " " + n.detail)
	if n.last-n.at > 2*time.Second {
		text += ", the last at " + clock(n.last)
	}
	return text
}

func (c kindCount) String() string {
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
