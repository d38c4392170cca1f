package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

// maxSuggestions bounds the searches for a near name, each of which looks at
// all the names.
const maxSuggestions = 50

// names is the ids of one sort of thing.
type names struct {
	what, code string // the sort, and the finding for an id that is not there
	list       []string
	has        map[string]bool
	// partial is set when an id could not be read. Any reference may be to that one.
	partial bool
	misses  int
}

func newNames(what, code string) *names {
	return &names{what: what, code: code, has: map[string]bool{}}
}

// add reports whether the id is new.
func (n *names) add(id string) bool {
	if n.has[id] {
		return false
	}
	n.has[id], n.list = true, append(n.list, id)
	return true
}

// refer reports an id that is not among the names.
func (n *names) refer(id string, pos document.Pos, report *document.Report) {
	if n.has[id] || n.partial {
		return
	}
	f := report.Error(pos, n.code, "there is no %s %.60q", n.what, id)
	n.misses++
	if n.misses <= maxSuggestions {
		f.Suggest(id, n.list)
	}
}

// declare collects the ids of the list at a path.
func (c *checker) declare(what, code string, path ...any) *names {
	ids := newNames(what, code)
	ids.partial = c.spoilt(path...)
	for i := range c.given(path...).Each() {
		switch id := c.id(append(slices.Clip(path), i, "id")...); {
		case id == nil:
			ids.partial = true
		case !ids.add(id.Text):
			c.report.Error(id.Pos, "DuplicateId", "there is already an earlier %s %.60q", what, id.Text).Hint("give each its own id")
		}
	}
	return ids
}

// id returns the id at a path, or nil if it is at fault.
func (c *checker) id(path ...any) *document.Node {
	id := c.given(path...)
	if id != nil && id.Text == "" {
		c.report.Error(id.Pos, "WrongType", "an id cannot be empty")
		return nil
	}
	return id
}

// refer checks the id at a path, or each of a list of them.
func (c *checker) refer(ids *names, path ...any) {
	n := c.given(path...)
	if n.Is(document.String) {
		ids.refer(n.Text, n.Pos, c.report)
	}
	for _, item := range n.Each() {
		ids.refer(item.Text, item.Pos, c.report)
	}
}

// declareKeys collects the keys of the map at a key.
func (c *checker) declareKeys(what, code, key string) *names {
	ids := newNames(what, code)
	ids.partial = c.spoilt(key)
	for _, m := range c.Root.Get(key).Entries() {
		ids.add(m.Key)
	}
	return ids
}

// declareAll collects the ids of all that a creature has.
func (c *checker) declareAll() {
	c.abilities = c.declare("ability", "UnknownAbility", "abilities")
	c.mechanics = c.declare("mechanic", "UnknownMechanic", "mechanics")
	c.phases = c.declare("phase", "UnknownPhase", "phases", "phase_list")
	c.effects = c.declare("effect", "UnknownEffect", "effects")
	for _, id := range c.known.ruleEffects() {
		c.effects.add(id)
	}
	c.castable = newNames("ability", "UnknownAbility")
	c.castable.partial = c.abilities.partial || c.mechanics.partial
	for _, id := range slices.Concat(c.abilities.list, c.mechanics.list) {
		c.castable.add(id)
	}
}
