package sim

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

// Tuner is what a world does about the key tuning. Its functions compile a spawn's or a bot's program
// with other params, and return what switches the agents to it. They report errors to the source.
type Tuner struct {
	// Spawn takes the place of an item in spawns. Its creatures have the numbers from first up to end; see Creature.
	Spawn func(item, first, end int, params *document.Node) (apply func())
	// Player takes the place of an item in players, and returns nil if that has no program. It may be nil.
	Player func(item int, params *document.Node) (apply func())
}

// ScheduleTuning takes the items of tuning, once all spawns and players have been added.
func (s *Stage) ScheduleTuning(lines []Tuning, tuner Tuner) {
	order := make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lines[a].AtS, lines[b].AtS) })
	tuned := map[string]*document.Node{} // by target, the values so far
	for _, i := range order {
		line, node := lines[i], s.Source.Root.At("tuning", i)
		if line.Params != nil && !line.Params.Is(document.Object) {
			s.report.Error(line.Params.Pos, "WrongType", "params must be a map, not %s", line.Params.Describe())
			continue
		}
		for j, name := range line.Reset {
			if tuned[line.Target].Get(name) == nil {
				s.report.Warn(node.At("reset", j).Pos, "NeverUsed", "no earlier line has tuned %.60q of %.60q", name, line.Target).
					Suggest(name, tuned[line.Target].Keys())
			}
		}
		tuned[line.Target] = Retuned(tuned[line.Target], node)
		if apply := s.compileTuning(node.At("target"), tuned[line.Target], tuner); apply != nil {
			s.ScheduleSetting(line.AtS, apply)
		}
	}
}

// Retuned returns some params, which may be nil, as a line of tuning leaves them.
func Retuned(params, line *document.Node) *document.Node {
	all := overlaid(params, line.Get("params"), line.Pos)
	for _, name := range line.Get("reset").Each() {
		all.Members = slices.DeleteFunc(all.Members, func(m document.Member) bool { return m.Key == name.Text })
	}
	return all
}

// overlaid returns a new map of two, either of which may be nil. Keys keep their places, for findings.
func overlaid(under, over *document.Node, pos document.Pos) *document.Node {
	kept := slices.DeleteFunc(slices.Clone(under.Entries()), func(m document.Member) bool { return over.Member(m.Key) != nil })
	return &document.Node{Kind: document.Object, Pos: pos, Members: append(kept, over.Entries()...)}
}

func (s *Stage) compileTuning(target, values *document.Node, tuner Tuner) (apply func()) {
	over := func(item *document.Node) *document.Node { return overlaid(item.Get("params"), values, values.Pos) }
	var ids []string
	for i, item := range s.Source.Root.Get("spawns").Each() {
		id := item.GetText("id")
		if records := s.Definition.Records; id == "" && records != nil {
			id = item.GetText(records.Noun())
		}
		if id == target.Text {
			first, end := s.roster.rangeOf(id)
			return tuner.Spawn(i, first, end, over(item))
		}
		ids = append(ids, id)
	}
	for i, item := range s.Source.Root.Get("players").Each() {
		if item.GetText("id") == target.Text && tuner.Player != nil {
			apply = tuner.Player(i, over(item))
		}
	}
	if apply == nil {
		s.report.Error(target.Pos, "UnknownAgent", "no spawn or bot has the id %.60q", target.Text).Suggest(target.Text, ids)
	}
	return apply
}

// TuningTarget returns the id by which tuning names an agent: that of its spawn, or a player's own. It is "" for an add.
func (s *Stage) TuningTarget(id string) string {
	if g, _, found := s.roster.find(id); found {
		return g.id
	}
	return ""
}
