package sweep

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// record is one finished run. It is stored as a JSON object with the keys run, outcome and
// time_budget, and one for each of the world's metrics.
type record struct {
	Run int
	sim.Result
}

// encode always gives the same bytes for the same result, since that is how two plays of one run are compared.
func (r record) encode(metrics []sim.Metric) ([]byte, error) {
	data := fmt.Appendf(nil, `{"run":%d`, r.Run)
	var failure error
	add := func(key string, value any) {
		text, err := json.Marshal(value)
		data, failure = fmt.Appendf(data, `,%q:%s`, key, text), cmp.Or(failure, err)
	}
	if r.Outcome != "" {
		add("outcome", r.Outcome)
	}
	for _, metric := range metrics {
		if value, known := r.Metrics[metric.Key]; known && (value != 0 || metric.Optional) {
			add(metric.Key, value)
		}
		if most, known := r.Metrics[metric.Ceiling]; known {
			add(metric.Ceiling, most)
		}
	}
	if len(r.Budgets) > 0 {
		add("time_budget", r.Budgets)
	}
	return append(data, '}'), failure
}

func decodeRecord(data []byte) (record, error) {
	var members map[string]json.RawMessage
	err := json.Unmarshal(data, &members)
	r := record{Result: sim.Result{Metrics: map[string]float64{}}}
	for key, text := range members {
		switch key {
		case "run":
			err = cmp.Or(err, json.Unmarshal(text, &r.Run))
		case "outcome":
			err = cmp.Or(err, json.Unmarshal(text, &r.Outcome))
		case "time_budget":
			err = cmp.Or(err, json.Unmarshal(text, &r.Budgets))
		default:
			var value float64
			err = cmp.Or(err, json.Unmarshal(text, &value))
			r.Metrics[key] = value
		}
	}
	return r, err
}

// measured says what the sweep's world keeps of a run. One that this release does not have keeps nothing.
func (m *manifest) measured() sim.SweepFigures {
	if world := worlds.Named(m.World); world != nil {
		return world.Sweep
	}
	return sim.SweepFigures{}
}
