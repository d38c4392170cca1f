// Package tune searches for the values with which a scenario meets a designer's goals. It plays and
// stores its runs as a sweep does.
package tune

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/sweep"
)

// The limits of a tuning.
const (
	maxPaths   = 8
	maxGoals   = 16
	maxParties = 8
	maxBudget  = 100_000
	maxNumber  = 1e15
)

// Request is a tuning as the user has asked for it.
type Request struct {
	sweep.Setup
	Ranges  []Range
	Goals   []Goal
	Parties []Party // those of one name add up
	Budget  int     // the most runs
}

// Range is a path with the numbers that it may take.
type Range struct {
	Path      string
	Low, High float64
}

// ParseRange reads PATH=LOW..HIGH.
func ParseRange(text string) (Range, error) {
	path, span, _ := strings.Cut(text, "=")
	from, to, _ := strings.Cut(span, "..")
	low, lowOK := parseNumber(from)
	high, highOK := parseNumber(to)
	switch {
	case !lowOK || !highOK || slices.Contains(strings.Split(path, "."), ""):
		return Range{}, errors.New("want PATH=LOW..HIGH, such as creatures.ogre.stats.max_hp=500..20000")
	case low >= high:
		return Range{}, errors.New("the first number must be less than the second")
	}
	return Range{path, low, high}, nil
}

func (r Range) String() string {
	return r.Path + "=" + document.FormatNumber(r.Low) + ".." + document.FormatNumber(r.High)
}

// Goal is what a figure should be: one value if Low is High, and otherwise a range. High may be infinite.
type Goal struct {
	Party, Figure string
	Low, High     float64
}

var partyName = regexp.MustCompile(`^[\pL\pN_-]+$`)

// ParseGoal reads [PARTY:]FIGURE=VALUE or [PARTY:]FIGURE=LOW..HIGH, in which one end may be left out.
func ParseGoal(text string) (Goal, error) {
	name, span, _ := strings.Cut(text, "=")
	g := Goal{Figure: name, High: math.Inf(1)}
	if party, figure, found := strings.Cut(name, ":"); found && partyName.MatchString(party) {
		g.Party, g.Figure = party, figure
	}
	from, to, isRange := strings.Cut(span, "..")
	if !isRange {
		to = from
	}
	lowOK, highOK := to != "", from != ""
	if from != "" {
		g.Low, lowOK = parseNumber(from)
	}
	if to != "" {
		g.High, highOK = parseNumber(to)
	}
	switch {
	case !lowOK || !highOK || g.Figure == "":
		return Goal{}, errors.New("want FIGURE=VALUE or FIGURE=LOW..HIGH, such as win_rate=0.5 or fight_s=50..70")
	case g.Low < 0 || g.High < 0:
		return Goal{}, errors.New("no figure is below 0")
	case g.Low > g.High:
		return Goal{}, errors.New("the range runs backwards")
	}
	return g, nil
}

func (g Goal) isValue() bool { return g.Low == g.High }

func (g Goal) name() string { return strings.TrimPrefix(g.Party+":"+g.Figure, ":") }

func (g Goal) String() string {
	text := g.name() + "=" + document.FormatNumber(g.Low)
	switch {
	case g.isValue():
		return text
	case math.IsInf(g.High, 1):
		return text + ".."
	}
	return text + ".." + document.FormatNumber(g.High)
}

// Party is a named variant of the scenario, such as its bots at their worst, which can have goals of its own.
type Party struct {
	Name     string
	Settings []string // as --set takes them
}

// ParseParty reads NAME:PATH=VALUE, or a NAME alone for the scenario as it is.
func ParseParty(text string) (Party, error) {
	name, setting, hasSetting := strings.Cut(text, ":")
	if !partyName.MatchString(name) {
		return Party{}, errors.New("want NAME:PATH=VALUE, such as 'sloppy:players.*.miss_chance=0.4'")
	}
	if !hasSetting {
		return Party{Name: name}, nil
	}
	_, err := worlds.ParseOverride(setting)
	return Party{name, []string{setting}}, err
}

func (p Party) overrides() (overrides []worlds.Override) {
	for _, setting := range p.Settings {
		override, _ := worlds.ParseOverride(setting) // ParseParty has tried it
		overrides = append(overrides, override)
	}
	return overrides
}

func parseNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return x, err == nil && math.Abs(x) <= maxNumber
}

// check refuses what can be refused without reading a file.
func (r Request) check() error {
	switch {
	case len(r.Ranges) == 0:
		return errors.New("say what may change with --vary PATH=LOW..HIGH")
	case len(r.Goals) == 0:
		return errors.New("say what you want with --goal, such as win_rate=0.5")
	case len(r.Ranges) > maxPaths:
		return fmt.Errorf("%d varied paths are more than the limit of %d", len(r.Ranges), maxPaths)
	case len(r.Goals) > maxGoals:
		return fmt.Errorf("%d goals are more than the limit of %d", len(r.Goals), maxGoals)
	case r.Budget > maxBudget:
		return fmt.Errorf("--budget %d is more than the limit of %d runs", r.Budget, maxBudget)
	}
	for i, varied := range r.Ranges {
		if varied.Path == "seed" {
			return errors.New("a tuning chooses its own seeds")
		}
		if slices.ContainsFunc(r.Ranges[:i], func(other Range) bool { return other.Path == varied.Path }) {
			return fmt.Errorf("%s is varied twice", varied.Path)
		}
	}
	for i, g := range r.Goals {
		if slices.ContainsFunc(r.Goals[:i], func(other Goal) bool { return other.name() == g.name() }) {
			return fmt.Errorf("%s has two goals; a range is written LOW..HIGH", g.name())
		}
	}
	return nil
}

// parties joins the settings of each party that has a goal. The one without a name is the scenario as it is.
func (r Request) parties() ([]Party, error) {
	var parties []Party
	named := func(name string) func(Party) bool { return func(p Party) bool { return p.Name == name } }
	for _, g := range r.Goals {
		if g.Party != "" && !slices.ContainsFunc(r.Parties, named(g.Party)) {
			return nil, fmt.Errorf("--goal %s: there is no party %q; describe it with --party %[2]s:PATH=VALUE", g, g.Party)
		}
		if !slices.ContainsFunc(parties, named(g.Party)) {
			parties = append(parties, Party{Name: g.Party})
		}
	}
	for _, part := range r.Parties {
		i := slices.IndexFunc(parties, named(part.Name))
		if i < 0 {
			return nil, fmt.Errorf("the party %q has no goal; give it one, such as --goal %[1]s:win_rate=0.5", part.Name)
		}
		for _, setting := range part.Settings {
			path, _, _ := strings.Cut(setting, "=")
			if path == "seed" || slices.ContainsFunc(r.Ranges, func(varied Range) bool { return covers(path, varied.Path) }) {
				return nil, fmt.Errorf("the party %q cannot set %s, which would replace what the search chooses", part.Name, path)
			}
		}
		parties[i].Settings = append(parties[i].Settings, part.Settings...)
	}
	switch {
	case len(parties) > maxParties:
		return nil, fmt.Errorf("%d parties are more than the limit of %d", len(parties), maxParties)
	case r.Budget < len(parties):
		return nil, fmt.Errorf("--budget must be at least %d", len(parties))
	}
	return parties, nil
}

// covers reports whether to set one path replaces all that another stands for.
func covers(path, other string) bool {
	keys, others := strings.Split(path, "."), strings.Split(other, ".")
	return len(keys) <= len(others) &&
		slices.EqualFunc(keys, others[:len(keys)], func(key, other string) bool { return key == other || key == "*" })
}
