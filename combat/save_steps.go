package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// savedSteps is a stepState. Where the steps of each run have got to is in the brain's save.
type savedSteps struct {
	Runs      []savedRun       `cbor:"1,keyasint,omitempty"`
	Unheard   []savedHappening `cbor:"2,keyasint,omitempty"`
	Body      []uint32         `cbor:"3,keyasint,omitempty"` // indexes of Runs
	Order     savedOrder       `cbor:"4,keyasint,omitzero"`
	Walked    MoveStatus       `cbor:"5,keyasint,omitempty"`
	SideCasts []savedCast      `cbor:"6,keyasint,omitempty"`
	Home      *point           `cbor:"7,keyasint,omitempty"`
	Parked    bool             `cbor:"8,keyasint,omitempty"`

	LastEnemies []savedEntry `cbor:"9,keyasint,omitempty"`
	LastTarget  ref          `cbor:"10,keyasint,omitempty"`

	FacingDeg     float64         `cbor:"11,keyasint,omitempty"`
	PostFacingDeg float64         `cbor:"12,keyasint,omitempty"`
	Sightings     []savedSighting `cbor:"13,keyasint,omitempty"`
	Lead          savedLead       `cbor:"14,keyasint,omitzero"`
}

type savedSighting struct {
	_    struct{} `cbor:",toarray"`
	Who  ref
	At   point
	When moment
}

type savedLead struct {
	On      bool          `cbor:"1,keyasint"`
	At      point         `cbor:"2,keyasint"`
	Walking bool          `cbor:"3,keyasint,omitempty"`
	Looked  time.Duration `cbor:"4,keyasint,omitempty"`
}

type savedRun struct {
	// These three find its reaction again.
	Name  string  `cbor:"1,keyasint"`
	Event trigger `cbor:"2,keyasint"`
	Idle  bool    `cbor:"3,keyasint,omitempty"`

	Used    bool          `cbor:"4,keyasint,omitempty"`
	Held    bool          `cbor:"5,keyasint,omitempty"`
	ReadyAt moment        `cbor:"6,keyasint,omitempty"`
	DueAt   time.Duration `cbor:"7,keyasint"`
	Running bool          `cbor:"8,keyasint,omitempty"`
	InFight bool          `cbor:"9,keyasint,omitempty"`
	Subject ref           `cbor:"10,keyasint,omitempty"`
	Bearer  ref           `cbor:"11,keyasint,omitempty"`
	Amount  float64       `cbor:"12,keyasint,omitempty"`
	Marks   []savedMark   `cbor:"13,keyasint,omitempty"`
}

type savedHappening struct {
	_       struct{} `cbor:",toarray"`
	Event   trigger
	Name    string
	Subject ref
	Amount  float64
}

type savedOrder struct {
	Why     moveReason `cbor:"1,keyasint"`
	Goal    point      `cbor:"2,keyasint"`
	StopM   float64    `cbor:"3,keyasint,omitempty"`
	SpeedMS float64    `cbor:"4,keyasint,omitempty"`
}

func (s *saver) steps(t *stepState) *savedSteps {
	if t == nil {
		return nil
	}
	out := &savedSteps{
		Runs: mapped(t.runs, s.run), Order: savedOrder{t.order.why, pointOf(t.order.goal), t.order.stopM, t.order.speedMS},
		Walked: t.walked, SideCasts: mapped(t.sideCasts, s.cast), Home: optional(t.home, pointOf), Parked: t.parked,
		LastEnemies: mapped(t.lastEnemies, s.entry), LastTarget: s.ref(t.lastTarget),
		FacingDeg: t.facingDeg, PostFacingDeg: t.postFacingDeg, Sightings: mapped(t.sightings, s.sighting),
		Lead: savedLead{t.lead.on, pointOf(t.lead.at), t.lead.walking, t.lead.looked},
	}
	for _, h := range t.unheard {
		out.Unheard = append(out.Unheard, savedHappening{Event: h.event, Name: h.name, Subject: s.ref(h.subject), Amount: h.amount})
	}
	for _, r := range t.body {
		out.Body = append(out.Body, uint32(slices.Index(t.runs, r)))
	}
	return out
}

// steps comes after the creature has its fight.
func (r *restorer) steps(u *Unit, s *savedSteps) {
	if s != nil {
		u.steps = &stepState{
			runs: mapped(s.Runs, r.run), order: moveOrder{s.Order.Why, s.Order.Goal.position(), s.Order.StopM, s.Order.SpeedMS},
			walked: s.Walked, sideCasts: mapped(s.SideCasts, r.cast), home: optional(s.Home, point.position), parked: s.Parked,
			lastEnemies: mapped(s.LastEnemies, r.entry), lastTarget: r.unit(s.LastTarget),
			senses: senses{s.FacingDeg, s.PostFacingDeg, mapped(s.Sightings, r.sighting), lead{s.Lead.On, s.Lead.At.position(), s.Lead.Walking, s.Lead.Looked}},
		}
		for _, h := range s.Unheard {
			u.steps.unheard = append(u.steps.unheard, happening{h.Event, h.Name, r.unit(h.Subject), h.Amount})
		}
		for _, i := range s.Body {
			u.steps.body = append(u.steps.body, u.steps.runs[i])
		}
	}
	r.world.fitReactions(u)
	u.fitSenses()
}

func (c *refCheck) steps(s *savedSteps) {
	c.optional(s.LastTarget)
	c.entries(s.LastEnemies)
	c.sightings(s.Sightings)
	for _, r := range s.Runs {
		c.optional(r.Subject, r.Bearer)
		c.marks(r.Marks)
	}
	for _, h := range s.Unheard {
		c.optional(h.Subject)
	}
	for _, cast := range s.SideCasts {
		c.cast(cast)
	}
	c.that(len(s.Body) == 0 || int(slices.Max(s.Body)) < len(s.Runs))
}

func (s *saver) sighting(seen sighting) savedSighting {
	return savedSighting{Who: s.ref(seen.who), At: pointOf(seen.at), When: moment(seen.when)}
}

func (r *restorer) sighting(s savedSighting) sighting {
	return sighting{r.unit(s.Who), s.At.position(), r.time(s.When)}
}

func (c *refCheck) sightings(list []savedSighting) {
	for _, s := range list {
		c.required(s.Who)
	}
}

func (s *saver) run(r *run) savedRun {
	return savedRun{
		r.node.Name, r.event, r.Idle, r.used, r.held, moment(r.readyAt), r.dueAt, r.running, r.inFight,
		s.ref(r.occasion.subject), s.ref(r.occasion.bearer), r.occasion.amount, mapped(r.marks, s.mark),
	}
}

// run has only enough of a reaction for fitReactions to find the real one.
func (r *restorer) run(s savedRun) *run {
	out := &run{
		reaction: &reaction{Reaction: &creature.Reaction{Idle: s.Idle}, event: s.Event, node: &program.Node{Name: s.Name}},
		used:     s.Used, held: s.Held, readyAt: r.time(s.ReadyAt), dueAt: s.DueAt, running: s.Running, inFight: s.InFight,
		occasion: scope{subject: r.unit(s.Subject), bearer: r.unit(s.Bearer), amount: s.Amount}, marks: mapped(s.Marks, r.mark),
	}
	if s.Idle && s.DueAt != notAgain {
		out.dueAt = r.time(moment(s.DueAt))
	}
	return out
}

func (s *saver) mark(m mark) savedMark {
	t := m.task
	return savedMark{m.key, m.cue, moment(m.until), mapped(t.units, s.ref), mapped(t.places, pointOf), uint32(t.next), t.begun}
}

func (r *restorer) mark(s savedMark) mark {
	return mark{key: s.Key, cue: s.Cue, until: r.time(s.Until), task: task{mapped(s.Units, r.unit), mapped(s.Places, point.position), int(s.Next), s.Begun}}
}

func (c *refCheck) marks(list []savedMark) {
	for _, m := range list {
		c.required(m.Units...)
		c.that(len(m.Units) == 0 || len(m.Places) == 0)
	}
}
