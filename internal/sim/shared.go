package sim

import "sync"

// Shared is what has been loaded for runs that differ only in their seed. The zero value
// is empty. Several goroutines may open runs with it at once.
type Shared struct{ values sync.Map }

// Share gives what load made for an earlier run under the same key, or else calls it. That value must never change.
// Its warnings are reported only for the first run. Nothing is kept from a run that has an error.
func Share[T any](source *Source, key any, load func() T) T {
	if source.Shared == nil {
		return load()
	}
	value, found := source.Shared.values.Load(key)
	if !found {
		value = load()
		if !source.Report.HasErrors() {
			value, _ = source.Shared.values.LoadOrStore(key, value)
		}
	}
	return value.(T)
}
