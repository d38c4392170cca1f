package scripted

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// step is a Step that has been checked against the program's vocabulary.
type step struct {
	Step
	doc     *document.Node
	facts   map[factKey]program.Value // of type None to unset one
	board   map[string]program.Value
	results map[string]engine.Status
	routine *program.Node // that it ticks; nil for the main tree
}

var statuses = map[string]engine.Status{"success": engine.Success, "failure": engine.Failure, "running": engine.Running}

func checkStep(written Step, doc *document.Node, p *program.Program, report *document.Report) step {
	s := step{written, doc, map[factKey]program.Value{}, map[string]program.Value{}, map[string]engine.Status{}, nil}
	if written.Reaction != "" {
		s.routine = findRoutine(p, doc.Get("reaction"), report)
	}
	for _, fact := range doc.Get("facts").Entries() {
		s.addFact(fact, p, report)
	}
	for _, result := range doc.Get("results").Entries() {
		switch action := p.Catalog.Action(result.Key); {
		case action == nil && result.Key == string(program.For) && p.Catalog.Loop != nil:
		case action == nil:
			report.Error(result.KeyPos, "UnknownAction", "%.60q is not an action of the vocabulary %q", result.Key, p.Catalog.Name).
				Suggest(result.Key, p.Catalog.ActionNames())
		case action.Kind == program.Instant && result.Value.Text == "running":
			report.Error(result.Value.Pos, "WrongType", "%s is instant, so it cannot give running", action.Name).Hint("give success or failure")
		}
		s.results[result.Key] = statuses[result.Value.Text]
	}
	return s
}

func (s *step) addFact(fact document.Member, p *program.Program, report *document.Report) {
	value, unsets := program.ValueOf(fact.Value), fact.Value.Kind == document.Null
	if key, onBoard := strings.CutPrefix(fact.Key, "bb."); onBoard {
		s.board[key] = value
		if value.Type == program.None && !unsets {
			report.Error(fact.Value.Pos, "WrongType", "the blackboard holds numbers, texts and booleans, not %s", fact.Value.Describe())
		}
		return
	}
	key := parseFact(fact.Key)
	sensor := p.Catalog.Sensor(key.sensor)
	switch param, isSelf := strings.CutPrefix(fact.Key, "self."); {
	case sensor == nil && isSelf && p.Param(param) != nil:
		report.Error(fact.KeyPos, "UnknownFact", "%s is a param of the program, not a fact", fact.Key).Hint("set %q under the case's params", param)
	case sensor == nil:
		report.Error(fact.KeyPos, "UnknownFact", "%.60q is not a sensor of the vocabulary %q", key.sensor, p.Catalog.Name).
			Suggest(key.sensor, p.Catalog.SensorNames())
	case key.arg.Type != program.None && sensor.Arg == program.None:
		report.Error(fact.KeyPos, "UnknownFact", "%s takes no argument", sensor.Name)
	case key.arg.Type != program.None && key.arg.Type != sensor.Arg:
		report.Error(fact.KeyPos, "UnknownFact", "the argument of %s must be %s", sensor.Name, sensor.Arg)
	case value.Type != sensor.Type && !unsets:
		shape.WrongType(report, fact.Value, fact.Key, sensor.Type.Shape())
	default:
		s.facts[key] = value
	}
}

var factCall = regexp.MustCompile(`^([^(\s]+)\s*\(\s*(?:'(.*)'|"(.*)"|([^'"]*?))\s*\)$`)

// parseFact reads name, name(3) or name('text').
func parseFact(text string) factKey {
	match := factCall.FindStringSubmatch(text)
	if match == nil {
		return factKey{sensor: text}
	}
	if number, err := strconv.ParseFloat(match[4], 64); err == nil {
		return factKey{match[1], program.ValueOfGo(number)}
	}
	if !strings.ContainsAny(text, `'"`) && match[4] == "" {
		return factKey{sensor: match[1]}
	}
	return factKey{match[1], program.ValueOfGo(match[2] + match[3] + match[4])}
}

// apply makes the step's facts and results hold from now on.
func (s *step) apply(p *puppet, brain memory) {
	for key, value := range s.facts {
		p.facts[key] = value
		if value.Type == program.None {
			delete(p.facts, key)
		}
	}
	for key, value := range s.board {
		brain.Set(key, value)
	}
	for action, status := range s.results {
		p.results[action] = status
	}
}
