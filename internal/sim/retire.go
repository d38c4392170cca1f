package sim

import (
	"iter"
	"slices"
)

// maxRetirees is how many of those who are gone for good have their troubles kept.
const maxRetirees = 1000

// retiree is an agent as the report of troubles sees it.
type retiree struct {
	id, kind string
	troubles []Trouble
}

// Retire drops the agents for which gone holds, so that a long run does not grow with those who
// have come and gone. Call it while no workers run.
func (s *Stage) Retire(gone func(Body) bool) {
	s.agents = slices.DeleteFunc(s.agents, func(a *Agent) bool {
		if !gone(a.Body) {
			return false
		}
		if len(a.troubles) > 0 && len(s.retired) < maxRetirees {
			s.retired = append(s.retired, a.asRetiree())
		}
		return true
	})
}

func (a *Agent) asRetiree() retiree {
	id, kind := a.Identity()
	return retiree{id, kind, a.troubles}
}

// troubled yields all who have had a trouble: those on the stage, then the retired.
func (s *Stage) troubled() iter.Seq[retiree] {
	return func(yield func(retiree) bool) {
		for _, a := range s.agents {
			if len(a.troubles) > 0 && !yield(a.asRetiree()) {
				return
			}
		}
		slices.Values(s.retired)(yield)
	}
}
