package species

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Triggers is the weather that begins and ends dormancy.
type Triggers struct{ enter, exit trigger }

// trigger is one test of the weather. It has exactly one of its bounds and lists.
type trigger struct {
	BelowC   *float64         `json:"temperature_below_c" min:"-90" max:"60"`
	AboveC   *float64         `json:"temperature_above_c" min:"-90" max:"60"`
	Days     int              `json:"days" min:"1" max:"365" default:"1"`
	ShorterH *float64         `json:"day_length_below_h" min:"0" max:"24"`
	LongerH  *float64         `json:"day_length_above_h" min:"0" max:"24"`
	All      []*document.Node `json:"all"`
	Any      []*document.Node `json:"any"`

	parts []trigger // of All or Any
}

var triggerForms = []string{"temperature_below_c", "temperature_above_c", "day_length_below_h", "day_length_above_h", "all", "any"}

// readTriggers reads seasonal.triggers. Those with a fault are passed over, with a warning.
func (r *Record) readTriggers(report *document.Report) {
	n := r.Seasonal.Triggers
	if n == nil {
		return
	}
	var faults document.Report
	var pair struct {
		_     struct{}       `shape:"open"`
		Enter *document.Node `json:"enter" required:"true" doc:"The weather that begins dormancy."`
		Exit  *document.Node `json:"exit" required:"true" doc:"The weather that ends it."`
	}
	var t Triggers
	if shape.Decode(n, &pair, &faults) {
		t = Triggers{readTrigger(pair.Enter, &faults), readTrigger(pair.Exit, &faults)}
	}
	if !faults.HasErrors() && pair.Enter.String() == pair.Exit.String() {
		faults.Error(pair.Exit.Pos, "", "exit is the same as enter")
	}
	if len(r.Seasonal.Phases) == maxPhases {
		faults.Error(n.Pos, "", "triggers count as a phase, and a species may have only %d", maxPhases)
	}
	warnOf(&faults, "ImpossibleTrigger", "the triggers are passed over", report)
	if !faults.HasErrors() {
		r.Triggers, r.Triggered = &t, 1<<len(r.Seasonal.Phases)
		r.Seasonal.Phases = append(r.Seasonal.Phases, Phase{Name: Dormancy}) // with no dates
	}
}

func readTrigger(n *document.Node, faults *document.Report) (t trigger) {
	before := faults.Errors()
	if !shape.Decode(n, &t, faults) {
		return t
	}
	forms := slices.DeleteFunc(n.Keys(), func(key string) bool { return !slices.Contains(triggerForms, key) })
	if len(forms) != 1 {
		faults.Error(n.Pos, "", "a trigger makes one test, and this makes %d", len(forms)).Hint("join several with all or any")
		return t
	}
	for _, part := range slices.Concat(t.All, t.Any) {
		t.parts = append(t.parts, readTrigger(part, faults))
	}
	switch allowed := t.bounds(); {
	case faults.Errors() > before:
	case n.Get(forms[0]).Is(document.List) && t.parts == nil:
		faults.Error(n.Pos, "", "%s is empty", forms[0])
	case t.parts != nil && t.Days > 1:
		faults.Error(n.At("days").Pos, "", "days has no meaning beside %s", forms[0]).Hint("give it to each test in the list")
	case allowed.aboveC >= allowed.belowC:
		faults.Error(n.Pos, "", "no day's mean is both below %v °C and above %v °C", allowed.belowC, allowed.aboveC)
	case allowed.shorterH <= 0 || allowed.longerH >= 24 || allowed.longerH >= allowed.shorterH:
		faults.Error(n.Pos, "", "no day has such a length")
	}
	return t
}

// bounds is what a day must be like for a trigger to hold. The ends are excluded.
type bounds struct{ aboveC, belowC, longerH, shorterH float64 }

func (t *trigger) bounds() bounds {
	or := func(x *float64, sign int) float64 {
		if x == nil {
			return math.Inf(sign)
		}
		return *x
	}
	b := bounds{or(t.AboveC, -1), or(t.BelowC, 1), or(t.LongerH, -1), or(t.ShorterH, 1)}
	for i := range t.All {
		part := t.parts[i].bounds()
		b = bounds{max(b.aboveC, part.aboveC), min(b.belowC, part.belowC), max(b.longerH, part.longerH), min(b.shorterH, part.shorterH)}
	}
	return b
}

// PastDay is what triggers know of a day that is over.
type PastDay struct{ MeanC, LengthH float32 }

// holds reports whether the trigger holds after the last of some days.
func (t *trigger) holds(days []PastDay) bool {
	switch {
	case t.All != nil:
		return !slices.ContainsFunc(t.parts, func(part trigger) bool { return !part.holds(days) })
	case t.Any != nil:
		return slices.ContainsFunc(t.parts, func(part trigger) bool { return part.holds(days) })
	}
	b := t.bounds()
	return len(days) >= t.Days && !slices.ContainsFunc(days[len(days)-t.Days:], func(d PastDay) bool {
		within := d.MeanC > float32(b.aboveC) && d.MeanC < float32(b.belowC) && d.LengthH > float32(b.longerH) && d.LengthH < float32(b.shorterH)
		return !within
	})
}

// DormantAfter reports whether some days, the oldest first, leave dormant an animal that was awake
// before them. While both triggers hold, the one that began later decides, so that the animal does
// not wake and sleep on alternate days.
func (t *Triggers) DormantAfter(days []PastDay) (dormant bool) {
	entered, exited := false, false
	for i := range days {
		enters, exits := t.enter.holds(days[:i+1]), t.exit.holds(days[:i+1])
		switch {
		case enters != exits:
			dormant = enters
		case enters && entered != exited:
			dormant = exited
		}
		entered, exited = enters, exits
	}
	return dormant
}

// EverHold reports whether each trigger holds after any of some days.
func (t *Triggers) EverHold(days []PastDay) (enter, exit bool) {
	for i := range days {
		enter, exit = enter || t.enter.holds(days[:i+1]), exit || t.exit.holds(days[:i+1])
	}
	return enter, exit
}

// DormantShare returns the largest fraction among the dated dormancy phases that apply in a region,
// and false if there is none.
func (r *Record) DormantShare(region string) (share float64, dated bool) {
	for _, p := range r.DatedPhases() {
		if p.Name == Dormancy && p.appliesIn(region) {
			share, dated = max(share, p.Fraction), true
		}
	}
	return share, dated
}

// DatedPhases returns the phases that the file lists.
func (r *Record) DatedPhases() []Phase {
	if r.Triggers != nil {
		return r.Seasonal.Phases[:len(r.Seasonal.Phases)-1]
	}
	return r.Seasonal.Phases
}
