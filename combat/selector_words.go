package combat

import (
	"fmt"
	"strings"

	"github.com/instinct/instinct/internal/bridge"
)

// pickOne returns the unit that a word of target stands for, or nil.
func (k seeker) pickOne(word pool) *Unit {
	var one *Unit
	switch word {
	case fromSelf:
		one = k.Unit
	case fromCurrent:
		one = k.lastTarget()
	case fromRandomEnemy:
		return k.pickEnemy()
	case fromLowestHPAlly:
		one = k.lowestAlly(k.reachM, k.needsSight)
		if a := k.ability; a != nil && a.Heals() && a.effect == nil && one.hp >= one.maxHP {
			return nil // a plain heal waits until one is hurt
		}
	case fromSubject:
		one = k.scope().subject
	default:
		one = k.Owner()
	}
	if one == nil || !k.reaches(one) {
		return nil
	}
	return one
}

func (k seeker) pickEnemy() *Unit {
	var picked *Unit
	draw, seen := 0.0, 0.0
	if !k.peeking {
		draw = k.random()
	}
	for _, e := range k.enemies() {
		if !e.who.targetable() || !k.reaches(e.who) {
			continue
		}
		// One draw serves for all: what is left of it after each choice is uniform again.
		seen++
		draw *= seen
		if draw < 1 {
			picked = e.who
		} else {
			draw = (draw - 1) / (seen - 1)
		}
	}
	return picked
}

// enemies is the creature's table or, for its steps after death, the one that it had.
func (u *Unit) enemies() threatTable {
	if u.isDead() && u.steps != nil {
		return u.steps.lastEnemies
	}
	return u.table()
}

// lastTarget is victim, which the dead also remember.
func (u *Unit) lastTarget() *Unit {
	if u.isDead() && u.steps != nil {
		if target := u.steps.lastTarget; target != nil && target.targetable() {
			return target
		}
	}
	return u.victim()
}

// countOf is the sensor count.
func countOf(u *Unit, name string) float64 {
	s := u.kind.selectorNamed(name)
	if s == nil || !u.ensureSteps().descend() {
		return 0
	}
	defer u.steps.ascend()
	k := u.seek()
	k.peeking = true
	return float64(len(k.passing(s)))
}

// notePick tells a trace why a selector took whom it did.
func (k seeker) notePick(s *selector, passed, picked []*Unit) {
	if k.isPlayer() || !bridge.Brain(k.brain).Traced() {
		return
	}
	const mostListed = 6
	by := s.orderKey()
	var ranking []string
	for _, other := range passed[:min(len(passed), mostListed)] {
		line := other.describe()
		if by != "random" {
			line += fmt.Sprintf(" (%.4g)", k.measure(by, other, k.at))
		}
		ranking = append(ranking, line)
	}
	text := fmt.Sprintf("%s picked %s: %d passed within and where", s.name, describeAll(picked), len(passed))
	if len(passed) > 0 {
		text += fmt.Sprintf("; by %s they are %s", by, strings.Join(ranking, ", "))
	}
	if s.skip > 0 {
		text += fmt.Sprintf("; it skips %d", s.skip)
	}
	if len(picked) == 0 && s.or != nil {
		text += "; so it falls back on " + s.or.name
	}
	bridge.Brain(k.brain).Note(nil, text)
}

// describe names a unit in a trace: by its Data, if that is a string or a fmt.Stringer.
func (u *Unit) describe() string {
	switch data := u.Data.(type) {
	case string:
		return data
	case fmt.Stringer:
		return data.String()
	}
	return "a " + u.kindName()
}

func describeAll(units []*Unit) string {
	if len(units) == 0 {
		return "nobody"
	}
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = u.describe()
	}
	return strings.Join(names, ", ")
}
