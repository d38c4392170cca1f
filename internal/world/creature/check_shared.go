package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
)

// These rules are about names that another file may declare. They warn, since a host may load more than one pack.

// checkSharedNames looks at the record. The steps and expressions are for references.
func (c *checker) checkSharedNames() {
	for _, path := range c.EachAbility() {
		c.inPack().Tag(c.given(append(path, "dispel")...))
	}
	c.checkImmune(c.given("immune"))
	for i := range c.Effects {
		c.checkImmune(c.given("effects", i, "immune"))
	}
	for i, r := range c.Reactions {
		switch name := c.given("reactions", i, "name"); r.Event {
		case "effect", "effect_end":
			c.inPack().Effect(name)
		case "spawn", "pull", "kill", "death", "ally_death":
			c.inPack().match(name, "creature", func(s *sharedNames) []string { return s.creatures })
		}
	}
}

func (c *checker) checkImmune(list *document.Node) {
	for _, item := range list.Each() {
		c.inPack().match(item, "control or tag of an effect", func(s *sharedNames) []string {
			return slices.Concat([]string{"stun", "root", "silence", "fear", "taunt", "interrupt", "push"}, s.tags)
		})
	}
}

// NameCheck warns of names that nothing in a pack answers to. Its methods take nil for a name that is left out.
type NameCheck struct {
	known  *surroundings
	report *document.Report
}

// NewNameCheck returns one for the names in a scenario.
func NewNameCheck(p *pack.Pack, report *document.Report) NameCheck {
	return NameCheck{newSurroundings(p), report}
}

func (c *checker) inPack() NameCheck { return NameCheck{c.known, c.report} }

// Effect takes the id of an effect.
func (c NameCheck) Effect(id *document.Node) {
	c.match(id, "effect", func(s *sharedNames) []string { return s.effects })
}

// Tag takes a tag that some effect should have.
func (c NameCheck) Tag(tag *document.Node) {
	c.match(tag, "effect with the tag", func(s *sharedNames) []string { return s.tags })
}

func (c NameCheck) match(name *document.Node, what string, among func(*sharedNames) []string) {
	if !name.Is(document.String) {
		return
	}
	if known := among(c.known.shared()); !slices.Contains(known, name.Text) {
		c.report.Warn(name.Pos, "NameNeverMatches", "the pack has no %s %.60q", what, name.Text).Suggest(name.Text, known)
	}
}

// Signal takes the name of a signal that is sent.
func (c NameCheck) Signal(signal *document.Node) {
	if !signal.Is(document.String) {
		return
	}
	if known := c.known.shared(); !known.hearsAnySignal && !slices.Contains(known.signals, signal.Text) {
		f := c.report.Warn(signal.Pos, "SignalUnheard", "nothing in the pack hears the signal %.60q", signal.Text)
		if near, found := document.Closest(signal.Text, known.signals); found {
			f.Hint("did you mean %q?", near)
		} else {
			f.Hint("add a reaction to it or, if it is for the host, name it in a scenario's win_signal or expect")
		}
	}
}
