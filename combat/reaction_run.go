package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/schedule"
)

// stepState is the part of a mind that only creatures with reactions, steps, selectors or senses need.
type stepState struct {
	runs           []*run // one for each reaction
	unheard, heard []happening
	current        *run // whose steps are being ticked
	scope          scope
	outerSubjects  []*Unit // of the for nodes that are being ticked
	depth          int     // of sensors that work out selectors and places

	// body lists the runs that want to walk or cast. The first may, and the rest wait.
	body      []*run
	order     moveOrder  // from the run that has the body, for the next turn
	walked    MoveStatus // the outcome of the last move to a place or a lead
	sideCasts []cast

	home   *Position // in place of its spawn
	parked bool      // a go_to has ended its patrol

	senses

	// As they were at its death.
	lastEnemies threatTable
	lastTarget  *Unit
}

func (m *mind) ensureSteps() *stepState {
	if m.steps == nil {
		m.steps = &stepState{}
	}
	return m.steps
}

// descend reports whether a sensor may work out one more selector or place, and ascend must
// follow if so. Lint finds every circle among them but for those through a computed name.
func (s *stepState) descend() bool {
	const deepest = 4
	if s.depth >= deepest {
		return false
	}
	s.depth++
	return true
}

func (s *stepState) ascend() { s.depth-- }

// run is one reaction of one creature: whether its steps are going, and what it remembers between starts.
type run struct {
	*reaction
	used    bool          // it has started in this fight
	held    bool          // its condition held in the last tick
	readyAt time.Duration // the end of its cooldown
	dueAt   time.Duration // of a timer: on the fight's clock or, for an idle one, the world's

	running  bool
	inFight  bool // it began in one, and ends with that
	occasion scope
	marks    marks

	ending    bool // its finally is queued
	finishing bool // that is being played
	dropped   bool // its reaction is gone, or its creature has respawned
	wantsBody bool // in this tick
}

func (m *mind) runs() []*run {
	if m.steps == nil {
		return nil
	}
	return m.steps.runs
}

func (m *mind) currentRun() *run {
	if m.steps == nil {
		return nil
	}
	return m.steps.current
}

func (m *mind) isRunningSteps() bool {
	return slices.ContainsFunc(m.runs(), func(r *run) bool { return r.running })
}

func (m *mind) hasStepsToPlay() bool {
	return m.steps != nil && (len(m.steps.unheard)+len(m.steps.heard) > 0 || m.isRunningSteps())
}

func (m *mind) inScene() bool {
	return slices.ContainsFunc(m.runs(), (*run).isScene)
}

// fitReactions gives a creature a run for each of its reactions. After a switch, those that
// are still there by name go on.
func (w *World) fitReactions(u *Unit) {
	old := u.runs()
	if len(old) == 0 && !u.reacts() {
		return
	}
	s := u.ensureSteps()
	s.runs = nil
	for _, r := range u.kind.reactions {
		fresh := &run{dueAt: notStarted}
		i := slices.IndexFunc(old, func(kept *run) bool { return kept.isSameAs(r) })
		if i >= 0 {
			fresh = old[i]
		} else if r.event == onTimer && !r.Idle && u.engaged() {
			fresh.dueAt = u.fight.clock + durationOf(r.first.low)
		}
		fresh.reaction, s.runs = r, append(s.runs, fresh)
	}
	for _, r := range old {
		if !slices.Contains(s.runs, r) {
			r.running, r.dropped = false, true
			s.releaseBody(r)
		}
	}
	switch i, listed := slices.BinarySearchFunc(w.reactors, u, bySpawnOrder); {
	case u.reacts() && !listed:
		w.reactors = slices.Insert(w.reactors, i, u)
	case !u.reacts() && listed:
		w.reactors = slices.Delete(w.reactors, i, i+1)
	}
	if !u.reacts() {
		s.unheard = nil
	}
}

// isSameAs reports whether a reaction of another file takes this one's place.
func (r *reaction) isSameAs(other *reaction) bool {
	return r.node.Name == other.node.Name && r.event == other.event && r.Idle == other.Idle
}

// finishRunsMissingFrom comes before a switch, while their finally can still be played.
func (u *Unit) finishRunsMissingFrom(to *Creature) {
	for _, r := range slices.Clone(u.runs()) {
		if u.currentRun() == nil && !slices.ContainsFunc(to.reactions, r.isSameAs) {
			r.finish(u)
		}
	}
}

// haltLeftoverSteps follows a switch or a restore. The brain keeps steps going wherever their
// nodes are still there, also in a reaction that is no longer the same.
func (u *Unit) haltLeftoverSteps() {
	for _, r := range u.runs() {
		if !r.running && u.currentRun() == nil {
			r.halt(u, r.steps)
		}
	}
}

func (r *run) start(u *Unit, h happening, occasion scope) {
	r.running, r.used, r.occasion = true, true, occasion
	r.inFight = u.engaged() && !u.Evading() || u.isDead() && len(u.enemies()) > 0
	old := u.setScope(occasion)
	r.readyAt = u.now() + r.cooldown.duration(u)
	u.setScope(old)
	if u.isTraced() && h.subject != nil {
		r.note(u, "it starts on %s, with %s as its subject", h.event, h.subject.describe())
	} else if u.isTraced() {
		r.note(u, "it starts on %s", h.event)
	}
	u.sleep.Wake()
	r.tick(u)
}

// tick plays the steps until they wait or end.
func (r *run) tick(u *Unit) {
	u.world.undisturbed(func() {
		kind := u.kind
		r.wantsBody = false
		status := r.tickPart(u, r.steps, r.occasion)
		switch {
		case u.kind != kind: // the host has switched it, which cuts the tick short but not the run
		case status != instinct.Running:
			r.end(u)
		case !r.wantsBody:
			u.steps.releaseBody(r)
			fallthrough
		default:
			r.marks.dropStale()
			if r.Scene || r.wantsBody {
				r.note(u, "the tree's walks and abilities wait for it")
			}
		}
	})
}

// tickPart ticks the reaction's when, steps or finally. One that is left out succeeds.
func (r *run) tickPart(u *Unit, part *program.Node, occasion scope) instinct.Status {
	if part == nil {
		return instinct.Success
	}
	w, s := u.world, u.steps
	w.turns = schedule.PerChunk(w.turns, int(u.index)+1) // it may have been spawned in this step
	u.turn().order = moveOrder{}
	outerRun, outerScope := s.current, u.setScope(occasion)
	defer func() { s.current, s.scope = outerRun, outerScope }()
	s.current = r
	status := instinct.Status(bridge.Brain(u.brain).TickPart(u, part, u.now()))
	if order := u.turn().order; order.why != nowhere && status == instinct.Running && u.claimBody() {
		s.order = order
	}
	return status
}

// end has the run's steps halted and its finally played, as soon as nothing else is in progress.
func (r *run) end(u *Unit) {
	if !r.running || r.ending {
		return
	}
	r.ending = true
	if u.world.clock.Deciding() {
		u.After(func(u *Unit) { u.world.followUp(func() { r.finish(u) }) })
		return
	}
	u.world.followUp(func() { r.finish(u) })
}

func (r *run) finish(u *Unit) {
	if r.dropped || !r.running {
		return
	}
	r.halt(u, r.steps)
	r.finishing = true
	defer func() { r.running, r.ending, r.finishing, r.occasion, r.marks = false, false, false, scope{}, nil }()
	if r.tickPart(u, r.finally, r.occasion) == instinct.Running {
		r.halt(u, r.finally)
	}
	u.steps.releaseBody(r)
}

func (r *run) halt(u *Unit, part *program.Node) {
	if part == nil || r.dropped {
		return
	}
	s, outer := u.steps, u.steps.current
	defer func() { s.current = outer }()
	s.current = r
	bridge.Brain(u.brain).StopPart(u, part)
}

func (u *Unit) endRuns(which func(*run) bool) {
	for _, r := range u.runs() {
		if r.running && which(r) {
			r.end(u)
		}
	}
}

// endAllRuns follows a death or a removal.
func (u *Unit) endAllRuns() {
	if s := u.steps; s != nil {
		u.endRuns(func(*run) bool { return true })
		s.unheard, s.heard, s.order = nil, nil, moveOrder{}
	}
}

func (u *Unit) endRunsOfFight() {
	if s := u.steps; s != nil {
		u.endRuns(func(r *run) bool { return r.inFight })
		isStale := func(h happening) bool { return h.event == onPull || h.event == onPhase }
		s.unheard, s.order = slices.DeleteFunc(s.unheard, isStale), moveOrder{}
	}
}

// endRunsOfPhase ends those that list the phase, or that its entry has started.
func (u *Unit) endRunsOfPhase(phase int16) {
	u.endRuns(func(r *run) bool { return r.event == onPhase || r.phases != nil && r.phases.has(phase) })
}

// dropRuns forgets all that the creature's steps remember, for a respawn.
func (u *Unit) dropRuns() {
	s := u.steps
	if s == nil {
		return
	}
	for i, r := range s.runs {
		r.running, r.dropped = false, true
		s.runs[i] = &run{reaction: r.reaction, dueAt: notStarted}
	}
	s.unheard, s.heard, s.body, s.order, s.home, s.parked = nil, nil, nil, moveOrder{}, nil, false
}

// resetReactions readies them for a new fight.
func (u *Unit) resetReactions() {
	if !u.reacts() {
		return
	}
	for _, r := range u.runs() {
		r.used, r.readyAt = false, 0
	}
	brain := bridge.Brain(u.brain)
	brain.ClearCooldowns(true)
	for _, key := range u.kind.reactionKeys {
		brain.Set(key, program.Value{})
	}
}

// rememberEnemies keeps the creature's table for its steps after death. Without a fight, it forgets it.
func (u *Unit) rememberEnemies() {
	if u.reacts() {
		u.steps.lastEnemies, u.steps.lastTarget = slices.Clone(u.table()), u.Target()
	}
}

// treeMustWait reports whether steps keep the tree from starting an ability or a walk.
func (m *mind) treeMustWait() bool {
	return m.steps != nil && m.steps.current == nil && m.steps.holdsTree()
}

func (s *stepState) holdsTree() bool {
	return len(s.body) > 0 || slices.ContainsFunc(s.runs, (*run).isScene)
}

func (r *run) isScene() bool { return r.running && r.Scene }

// claimBody reports whether the step that is being ticked may walk or cast. If not, it is in the queue.
func (m *mind) claimBody() bool {
	r := m.currentRun()
	if r == nil {
		return !m.treeMustWait()
	}
	r.wantsBody = true
	if !slices.Contains(m.steps.body, r) {
		m.steps.body = append(m.steps.body, r)
	}
	return m.steps.body[0] == r
}

// releaseBody takes a run, or nil for the tree, out of the queue.
func (s *stepState) releaseBody(r *run) {
	if i := slices.Index(s.body, r); i >= 0 {
		s.body = slices.Delete(s.body, i, i+1)
		if i == 0 {
			s.order = moveOrder{}
		}
	}
}

// takeOrder returns the move that a creature makes in this turn, given the one that its tree or its fear wants.
func (s *stepState) takeOrder(own moveOrder, afraid bool) moveOrder {
	order := s.order
	s.order = moveOrder{}
	if afraid || !s.holdsTree() {
		return own
	}
	return order
}
