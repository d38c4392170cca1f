package species

import (
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Records were free to use some keys before those had a meaning, so a fault in one cannot be an error.

// dropUnusableKeys takes such faulty keys out of a copy of a record, each with a warning.
func dropUnusableKeys(root *document.Node, report *document.Report) {
	const code = "UnusableValue"
	dropUnusable[Behavior](root.Get("behavior"), "wary_m", "UnusableWaryDistance", report)
	dropUnusable[Record](root, "prey", code, report)
	dropUnusable[Record](root, "activity", code, report)
	for _, call := range root.Get("vocalizations").Each() {
		dropUnusable[Vocalization](call, "season_months", code, report)
		dropUnusable[Vocalization](call, "time_windows", code, report)
	}
}

// dropUnusable does that for one key of an object, which is to become a T.
func dropUnusable[T any](object *document.Node, key, code string, report *document.Report) {
	if object.Get(key) == nil {
		return
	}
	var faults document.Report
	shape.Checker{Report: &faults}.Check(object.Get(key), shape.Of(reflect.TypeFor[T]()).Field(key).Shape, key)
	warnOf(&faults, code, key+" is passed over", report)
	if faults.HasErrors() {
		object.Members = slices.DeleteFunc(object.Members, func(m document.Member) bool { return m.Key == key })
	}
}

// warnOf reports errors as warnings, with what follows from them.
func warnOf(faults *document.Report, code, consequence string, report *document.Report) {
	for _, fault := range faults.Findings() {
		if fault.Severity == document.Error {
			report.Warn(fault.Pos, code, "%s, so %s", fault.Message, consequence).Fix = fault.Fix
		}
	}
}
