package program

import "slices"

// A vocabulary that hosts extend cannot take a new name without the risk that some
// host has it already. So its new names are Hideable, and the host's own win.

// MarkHideable marks the sensors and the actions from these slots on.
func (c *Catalog) MarkHideable(fromSensor, fromAction int) {
	for _, s := range c.Sensors[fromSensor:] {
		s.Hideable = true
	}
	for _, a := range c.Actions[fromAction:] {
		a.Hideable = true
	}
}

// AddBuiltins adds programs that every pack can name. The first lot is the
// vocabulary's own, and keeps the names that are hidden later. Any other is a host's.
func (c *Catalog) AddBuiltins(sources []*Source) {
	if len(c.Builtins) == 0 {
		c.ownBuiltins = sources
	}
	for _, source := range sources {
		source.BuiltIn = true
	}
	c.Builtins = append(c.Builtins, sources...)
}

// OwnSensor returns the first sensor that had the name, hidden or not, or nil.
func (c *Catalog) OwnSensor(name string) *Sensor {
	return first(c.Sensors, func(s *Sensor) bool { return s.Name == name })
}

// OwnAction returns the first action that had the name, hidden or not, or nil.
func (c *Catalog) OwnAction(name string) *Action {
	return first(c.Actions, func(a *Action) bool { return a.Name == name })
}

func first[T any](items []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return nil
}

// VisibleSensors lists the sensors that are not hidden.
func (c *Catalog) VisibleSensors() []*Sensor {
	return slices.DeleteFunc(slices.Clone(c.Sensors), func(s *Sensor) bool { return c.sensors[s.Name] != s })
}

// VisibleActions lists the actions that are not hidden.
func (c *Catalog) VisibleActions() []*Action {
	return slices.DeleteFunc(slices.Clone(c.Actions), func(a *Action) bool { return c.actions[a.Name] != a })
}
