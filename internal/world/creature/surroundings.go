package creature

import (
	"slices"
	"sync"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// surroundings is what the rest of a pack offers a creature. Each part is worked out when it is first needed.
type surroundings struct {
	// ruleEffects are the ids of the effects in the rules file.
	ruleEffects func() []string
	// lentPlaces reports whether a summoner or a spawn may give a creature a place that it lacks.
	lentPlaces func() func(creature, place string) bool
	// shared are the names that any creature of the pack may meet.
	shared func() *sharedNames
}

// sharedNames are those that one file declares and another may match.
type sharedNames struct {
	effects, tags, creatures, signals []string
	hearsAnySignal                    bool
}

func findSharedNames(p *pack.Pack) *sharedNames {
	s := &sharedNames{creatures: []string{"player"}}
	for _, file := range slices.Concat(p.Files(pack.Creature), p.Files(pack.Rules)) {
		s.creatures = append(s.creatures, file.Root.GetText("id"))
		for _, effect := range file.Root.Get("effects").Each() {
			s.effects = append(s.effects, effect.GetText("id"))
			for _, tag := range effect.Get("tags").Each() {
				s.tags = append(s.tags, tag.Text)
			}
		}
		for _, reaction := range file.Root.Get("reactions").Each() {
			if event := reaction.GetText("event"); event == "signal" || event == "" { // a template may give the event
				s.signals = append(s.signals, reaction.GetText("name"))
				s.hearsAnySignal = s.hearsAnySignal || event == "signal" && reaction.Get("name") == nil
			}
		}
	}
	// A scenario stands for the host.
	for _, file := range p.Files(pack.Scenario) {
		s.signals = append(s.signals, file.Root.GetText("win_signal"))
		for _, claim := range file.Root.Get("expect").Each() {
			if claim.GetText("event") == "signal" {
				s.signals = append(s.signals, claim.GetText("name"))
			}
		}
	}
	for _, list := range []*[]string{&s.effects, &s.tags, &s.creatures, &s.signals} {
		slices.Sort(*list)
		*list = slices.DeleteFunc(slices.Compact(*list), func(name string) bool { return name == "" })
	}
	return s
}

func newSurroundings(p *pack.Pack) *surroundings {
	return &surroundings{
		ruleEffects: sync.OnceValue(func() (ids []string) {
			for _, file := range p.Files(pack.Rules) {
				for _, effect := range file.Root.Get("effects").Each() {
					ids = append(ids, effect.GetText("id"))
				}
			}
			return ids
		}),
		shared:     sync.OnceValue(func() *sharedNames { return findSharedNames(p) }),
		lentPlaces: sync.OnceValue(func() func(creature, place string) bool { return findLentPlaces(p) }),
	}
}

// findLentPlaces errs on the side of yes. Through templates and shared trees, it takes
// loading the whole pack to tell exactly who summons whom.
func findLentPlaces(p *pack.Pack) func(creature, place string) bool {
	summoned, declared, spawned := map[string]bool{}, map[string]bool{}, map[[2]string]bool{}
	for _, file := range slices.Concat(p.Files(pack.Creature), p.Files(pack.Behavior)) {
		for _, place := range file.Root.Get("places").Entries() {
			declared[place.Key] = true
		}
		eachValueOf("creature", file.Root, func(id *document.Node) { summoned[id.Text] = true })
	}
	for _, file := range p.Files(pack.Scenario) {
		for _, spawn := range file.Root.Get("spawns").Each() {
			for _, place := range spawn.Get("places").Entries() {
				declared[place.Key], spawned[[2]string{spawn.GetText("creature"), place.Key}] = true, true
			}
		}
	}
	return func(creature, place string) bool {
		return summoned[creature] && declared[place] || spawned[[2]string{creature, place}]
	}
}

// eachValueOf visits what stands under a key anywhere below n.
func eachValueOf(key string, n *document.Node, visit func(*document.Node)) {
	for _, item := range n.Each() {
		eachValueOf(key, item, visit)
	}
	for _, m := range n.Entries() {
		if m.Key == key {
			visit(m.Value)
		}
		eachValueOf(key, m.Value, visit)
	}
}
