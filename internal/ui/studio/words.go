package studio

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

// phrasings say how a field of an event reads, where "key value" would not do. An empty one leaves the field out.
var phrasings = map[string]string{
	"name": "%s", "text": "“%s”", "amount": "%s", "kind": "%s", "target": "on %s", "targets": "on %s", "ability": "with %s",
	"caller": "for %s", "stacks": "×%s", "why": "(%s)", "radius": "out to %s\u00a0m", "at": "at (%s)",
	"id": "", "ends_s": "", "areas": "", "inner_radius": "", "cone_deg": "", "width": "", "direction_deg": "", "show_number": "",
}

// clock writes a time as the page does: 1:05.3, or from an hour on 2:01:05.
func clock(seconds float64) string {
	tenths := int64(math.Round(seconds * 10))
	if minutes := tenths / 600; minutes >= 60 {
		return fmt.Sprintf("%d:%02d:%02d", minutes/60, minutes%60, tenths/10%60)
	}
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// markOf puts an event into words: "84 on ann with maul".
func markOf(e *sim.Event) wire.Mark {
	values := make(map[string]string, len(e.Fields))
	for _, f := range e.Fields {
		values[f.Key] = spell(f.Value())
	}
	if subject := values["target"]; subject != "" { // filling in a spoken line is the game's job, and the studio stands in for it
		values["text"] = strings.ReplaceAll(values["text"], "{subject}", subject)
	}
	mark := wire.Mark{T: sim.InSeconds(e.Time), Agent: e.Agent, Event: e.Name}
	switch e.Name {
	case "target":
		mark.Text = cmp.Or(values["target"], "none")
	case "side":
		mark.Text = map[string]string{"true": "turns friendly", "false": "turns hostile"}[values["friendly"]]
	case "season":
		mark.Text = values["name"] + map[string]string{"true": " begins", "false": " ends"}[values["active"]]
	case "moved":
		mark.Text = "to (" + values["at"] + ") by " + cmp.Or(values["by"], "nobody")
	default:
		mark.Text = phrase(e, values)
	}
	return mark
}

// phrase writes the fields, and takes them out of values. What was done to whom comes first.
func phrase(e *sim.Event, values map[string]string) string {
	keys := []string{"name", "amount", "target", "targets"}
	if values["targets"] != "" {
		delete(values, "target")
	}
	for _, f := range e.Fields {
		keys = append(keys, f.Key)
	}
	var words []string
	for _, key := range keys {
		form, known := phrasings[key]
		switch value := values[key]; {
		case value == "":
		case !known:
			words = append(words, key+" "+value)
		case form != "":
			words = append(words, fmt.Sprintf(form, value))
		}
		delete(values, key)
	}
	return strings.Join(words, " ")
}

func spell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return wire.Number(value)
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = spell(item)
		}
		return strings.Join(items, ", ")
	}
	return fmt.Sprint(value)
}
