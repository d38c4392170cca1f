// Package expect reads the claims that make a scenario a test, and holds a run against them.
package expect

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// Claim is an item of a scenario's expect: one about events, or one about a value of the summary.
type Claim struct {
	Event    string      `json:"event" doc:"The kind of event that the claim is about."`
	BetweenS *[2]float64 `json:"between_s" unit:"s" min:"0" doc:"Only events from the first time to the second count, both included."`
	Count    *Count      `json:"count" doc:"How many such events there are. By default, at least one."`
	Fields

	Value string         `json:"value" matches:"effect" after:".effects." doc:"In place of event: a dotted path into the final summary, such as agents.boss.hp."`
	Above *float64       `json:"gt" doc:"The value is greater than this."`
	Below *float64       `json:"lt" doc:"The value is less than this."`
	Equal *document.Node `json:"eq" matches:"value: activity=action state=state phase=phase effects=effect" doc:"The value is this: a number, a text, true, false, null, a list or a map."`
}

// Count bounds a number of events.
type Count struct {
	Min int  `json:"min" min:"0" doc:"At least this many."`
	Max *int `json:"max" min:"0" doc:"At most this many; 0 means never."`
}

// Fields are those of all events. They give a claim its shape; the values are compared as written,
// since a decoded null looks like a key that was left out.
type Fields struct {
	TimeS        float64    `json:"t" unit:"s" min:"0" doc:"The event's exact time."`
	Agent        string     `json:"agent" names:"agent" doc:"The id of the one who acts or changes."`
	Name         string     `json:"name" matches:"event: action=action state=state ability=ability mechanic=ability interrupted=ability cancelled=ability zone=ability zone_end=ability effect=effect phase=phase signal=signal season=season" doc:"The name of the action, state, ability, phase, call and so on."`
	Kind         string     `json:"kind" doc:"For spawn: a creature's id, a slug, or player."`
	At           [2]float64 `json:"at" unit:"m" doc:"The event's place."`
	Target       string     `json:"target" names:"agent" doc:"The id of the target, or null for none."`
	Caller       string     `json:"caller" names:"agent" doc:"For help: the id of the one who called."`
	Ability      string     `json:"ability" matches:"ability" doc:"For damage and heal: the ability that caused it."`
	Amount       float64    `json:"amount" doc:"For damage and heal: the hit points really lost or gained."`
	ShowNumber   bool       `json:"show_number" doc:"For damage: whether it is marked for display."`
	EndsS        float64    `json:"ends_s" unit:"s" doc:"For a cast, a zone or a stun: when it ends."`
	RadiusM      float64    `json:"radius" unit:"m" doc:"For a cast: how far it reaches."`
	Text         string     `json:"text" doc:"For dialogue and announce: the words."`
	Stacks       int        `json:"stacks" doc:"For effect: how many stacks there now are; 0 when it ends."`
	By           string     `json:"by" names:"agent" doc:"For effect, stun and moved: the id of the one who caused it."`
	Targets      []string   `json:"targets" names:"agent" doc:"For a cast: the ids of all whom it is for, in the order in which they were picked."`
	InnerRadiusM float64    `json:"inner_radius" unit:"m" doc:"For a cast or a zone that is a ring: the radius of its hole."`
	ConeDeg      float64    `json:"cone_deg" unit:"°" doc:"For a cast or a zone that is a wedge: how wide."`
	WidthM       float64    `json:"width" unit:"m" doc:"For a cast or a zone that is a strip: how wide."`
	DirectionDeg float64    `json:"direction_deg" unit:"°" doc:"For a wedge or a strip: where it points, anticlockwise from +x."`
	Areas        []any      `json:"areas" doc:"For a cast with several areas: the at and direction_deg of each."`
	Why          string     `json:"why" doc:"For cancelled: the cause."`
	ID           int        `json:"id" doc:"For zone and zone_end: the zone's number."`
	Friendly     bool       `json:"friendly" doc:"For side: whether it is now on the players' side."`
	Active       bool       `json:"active" doc:"For season: whether it begins or ends."`
	Rain         float64    `json:"rain" doc:"For weather: how hard it now rains, from 0 to 1."`
}

var sharedEvents = map[string][]string{"spawn": {"kind", "at"}, "despawn": nil, "action": {"name"}, "state": {"name"}}

// Events returns a world's own events together with those of every world. Each is mapped to its
// fields, beyond t and agent.
func Events(own map[string][]string) map[string][]string {
	events := maps.Clone(sharedEvents)
	maps.Copy(events, own)
	return events
}

// claim is a Claim that has passed its checks.
type claim struct {
	Claim
	node        *document.Node
	fields      []document.Member // what an event must have
	least, most int
}

// Claims are a scenario's claims, ready to judge runs.
type Claims struct {
	list []claim
	ids  []string
}

// Load checks the decoded claims of a scenario for what their shape cannot say. The records are the
// world's records within its reach, which tell a name that is unused from one that is misspelt.
func Load(list []Claim, scenario *document.Node, ownEvents map[string][]string, records []*document.Node, report *document.Report) *Claims {
	claims, world := &Claims{}, scenario.GetText("world")
	for i, decoded := range list {
		c := claim{Claim: decoded, node: scenario.At("expect", i)}
		switch {
		case c.Event != "":
			c.readEvent(world, Events(ownEvents), report)
			c.readCount(report)
		case c.Value != "":
			c.readValue(report)
		default:
			report.Error(c.node.Pos, "MissingField", `a claim needs "event" or "value"`)
		}
		claims.list = append(claims.list, c)
	}
	if len(list) > 0 {
		claims.ids = idsIn(append(slices.Clone(records), scenario.Get("players")))
	}
	return claims
}

func (c *claim) readEvent(world string, events map[string][]string, report *document.Report) {
	own, ok := events[c.Event]
	if !ok {
		names := slices.Sorted(maps.Keys(events))
		report.Error(c.node.At("event").Pos, "UnknownEvent", "the %s world has no event %.60q", world, c.Event).
			Hint("choose from: %s", strings.Join(names, ", ")).Suggest(c.Event, names) // which lists only a few itself
		return
	}
	fields := append([]string{"agent", "t"}, own...)
	for _, m := range c.node.Entries() {
		switch {
		case slices.Contains(fields, m.Key):
			c.fields = append(c.fields, m)
		case m.Key != "event" && m.Key != "between_s" && m.Key != "count":
			report.Error(m.KeyPos, "UnknownField", "the event %q has no field %q", c.Event, m.Key).Suggest(m.Key, fields)
		}
	}
	if c.BetweenS != nil && c.BetweenS[0] > c.BetweenS[1] {
		report.Error(c.node.At("between_s").Pos, "ValueOutOfRange", "between_s ends before it starts")
	}
}

func (c *claim) readCount(report *document.Report) {
	c.least, c.most = 1, math.MaxInt
	if c.Count == nil {
		return
	}
	c.least = c.Count.Min
	if c.Count.Max != nil {
		c.most = *c.Count.Max
	}
	switch pos := c.node.At("count").Pos; {
	case c.least > c.most:
		report.Error(pos, "ValueOutOfRange", "min is above max, so this can never hold")
	case c.least == 0 && c.Count.Max == nil:
		report.Error(pos, "ValueOutOfRange", "any number of events meets this count").Hint("give a max, or a min above 0; never is {max: 0}")
	}
}

func (c *claim) readValue(report *document.Report) {
	for _, m := range c.node.Entries() {
		if !slices.Contains([]string{"value", "gt", "lt", "eq"}, m.Key) {
			report.Error(m.KeyPos, "UnknownField", "a claim about a value has no field %q", m.Key).Hint("it takes gt, lt and eq")
		}
	}
	c.Equal = c.node.Get("eq")
	if c.Equal == nil && c.Above == nil && c.Below == nil {
		report.Error(c.node.Pos, "MissingField", `a claim about a value needs "gt", "lt" or "eq"`)
	}
}

// idsIn lists the value of every key id, at any depth.
func idsIn(nodes []*document.Node) []string {
	var ids []string
	for _, n := range nodes {
		if id := n.GetText("id"); id != "" {
			ids = append(ids, id)
		}
		ids = append(ids, idsIn(n.Each())...)
		for _, m := range n.Entries() {
			ids = append(ids, idsIn([]*document.Node{m.Value})...)
		}
	}
	return ids
}
