package studio

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

func (s *Studio) verbs() []wire.Verb {
	list := []wire.Verb{{Name: "move", Title: "Move", PlaceKey: "to"}, {Name: "teleport", Title: "Teleport", PlaceKey: "to"}}
	if own := s.run.Definition.Studio.Verbs; own != nil {
		return append(list, own(s.run.World)...)
	}
	for _, name := range s.run.Definition.Verbs {
		list = append(list, wire.Verb{Name: name, Title: name})
	}
	return list
}

func spot(at [2]float64) sim.XY { return sim.XY{wire.Rounded(at[0]), wire.Rounded(at[1])} }

func (s *Studio) act(c wire.Command) error {
	verbs := s.verbs()
	i := slices.IndexFunc(verbs, func(v wire.Verb) bool { return v.Name == c.Name })
	if i < 0 {
		return fmt.Errorf("a player cannot %.40q here", c.Name)
	}
	if err := errors.Join(s.checkPresent(c.Agent), s.checkPresent(c.Target)); err != nil {
		return err
	}
	verb, atS := verbs[i], s.nextS()
	line := []any{"at_s", atS, "do", c.Name, "by", c.Agent}
	if c.To != nil && verb.PlaceKey != "" {
		line = append(line, verb.PlaceKey, spot(*c.To))
	}
	if speedMS := s.run.Definition.Studio.MoveSpeedMS; c.Name == "move" && speedMS > 0 {
		line = append(line, "speed", speedMS)
	}
	if c.Target != "" {
		line = append(line, "target", c.Target)
	}
	if verb.Field != nil && (c.Value == nil || c.Value == "") {
		return fmt.Errorf("%s needs a value in the field %s", verb.Title, verb.Field.Label)
	}
	if verb.Field != nil {
		line = append(line, verb.Field.Key, c.Value)
	}
	words := strings.TrimSpace(strings.ToLower(verb.Title) + " " + c.Target)
	return withLabel(s.perform(deed{list: "script", item: object(line...), atS: atS, agent: c.Agent, words: words}), verb.Field)
}

// withLabel has an error call a field as the page does, and not by its key in the script.
func withLabel(err error, field *wire.Field) error {
	if err == nil || field == nil {
		return err
	}
	key := regexp.MustCompile(`^(\S*\.)?"?` + regexp.QuoteMeta(field.Key) + `\b"?`)
	return errors.New(key.ReplaceAllLiteralString(err.Error(), field.Label))
}

// checkPresent refuses an agent with whom a deed would come to nothing.
func (s *Studio) checkPresent(id string) error {
	if id == "" {
		return nil
	}
	if i := slices.IndexFunc(s.deeds, func(d deed) bool { return d.list == "players" && d.agent == id && d.atS >= s.nextS() }); i >= 0 {
		return fmt.Errorf("the player “%s” is not on the stage until %s; press Join to come in now", id, clock(s.deeds[i].atS))
	}
	if s.seeking > 0 {
		return nil // who will be there is not known yet
	}
	for g := range s.view().Figures() {
		switch {
		case g.ID != id:
		case g.Flags&wire.Hidden != 0:
			return fmt.Errorf("“%s” is away", id)
		case g.Flags&wire.Dead != 0:
			return fmt.Errorf("“%s” is dead", id)
		default:
			return nil
		}
	}
	return fmt.Errorf("“%.60s” is not on the stage at this moment", id)
}

// join adds a player, and returns its id.
func (s *Studio) join(at *[2]float64) (id string, err error) {
	if at == nil {
		return "", errors.New("join needs a place")
	}
	atS := s.nextS()
	players := s.deeds.before(atS).applyTo(s.files.Scenario()).Get("players").Each()
	hasID := func(player *document.Node) bool { return player.GetText("id") == id }
	id = "you"
	for n := 2; s.run.Agent(id) != nil || slices.ContainsFunc(players, hasID); n++ {
		id = "you" + strconv.Itoa(n)
	}
	return id, s.perform(deed{list: "players", item: object("id", id, "at", spot(*at), "join_s", atS), atS: atS, agent: id, words: "join"})
}

// hold holds the bots back, or lets them go. In the first tick it holds them from the very start.
func (s *Studio) hold(held bool) error {
	if !slices.Contains(s.run.Definition.Verbs, "hold") || len(s.run.Players) == 0 {
		return errors.New("there are no bots to hold")
	}
	verb, atS, by := "release", s.nextS(), s.run.Players[0].ID
	if held {
		verb = "hold"
	}
	if held && s.present() == 1 {
		atS = 0
	}
	return s.perform(deed{list: "script", item: object("at_s", atS, "do", verb, "by", by), atS: atS, agent: by, words: verb + " the bots"})
}
