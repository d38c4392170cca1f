package tune

import (
	"encoding/json"
	"io"

	"github.com/instinct/instinct/internal/lang/document"
)

type summary struct {
	Met          bool               `json:"met"`
	Values       map[string]float64 `json:"values"`
	Goals        []goalSummary      `json:"goals"`
	Influence    map[string]float64 `json:"influence"`
	Runs         int                `json:"runs"`
	ConfirmSeeds [2]int64           `json:"confirm_seeds"`
	Remarks      []string           `json:"remarks"`
	Written      []string           `json:"written"`
}

type goalSummary struct {
	Goal     string      `json:"goal"`
	Party    string      `json:"party,omitempty"`
	Figure   string      `json:"figure"`
	Value    *float64    `json:"value"`
	Interval *[2]float64 `json:"interval"`
	Runs     int         `json:"runs"`
	Met      bool        `json:"met"`
}

// WriteJSON writes the answer as one object. written names the files that Apply has changed.
func (r *Result) WriteJSON(w io.Writer, written []string) error {
	s := summary{
		Met: r.Met(), Values: map[string]float64{}, Influence: map[string]float64{}, Runs: len(r.played()),
		Remarks: append([]string{}, r.remarks()...), Written: append([]string{}, written...),
	}
	if trials := r.answer.trials; len(trials) > 0 {
		s.ConfirmSeeds = [2]int64{trials[0].seed, trials[len(trials)-1].seed}
	}
	for _, in := range r.search.influences(r.answer.values) {
		path := r.plan.Ranges[in.dimension].Path
		s.Values[path], s.Influence[path] = r.answer.values[in.dimension], in.share
	}
	for i, g := range r.plan.goals {
		v := r.answer.verdicts[i]
		goal := goalSummary{Goal: g.String(), Party: g.Party, Figure: g.Figure, Runs: v.N, Met: v.met}
		if v.N > 0 {
			goal.Value = new(tidy(v.Value))
		}
		if v.N > 1 {
			goal.Interval = &[2]float64{tidy(v.Low), tidy(v.High)}
		}
		s.Goals = append(s.Goals, goal)
	}
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, document.EscapeControls(string(data))+"\n")
	return err
}
