package creature

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// Reaction is some steps that an event sets off.
type Reaction struct {
	ID    string `json:"id" declares:"reaction" doc:"A name for people and tools. A template's reaction with the same id is merged with this one."`
	Event string `json:"event" required:"true" enum:"spawn,pull,timer,condition,hurt,hit,kill,interrupted,effect,effect_end,phase,signal,ally_death,death,reset" synonyms:"aggro=pull engage=pull evade=reset wipe=reset damaged=hurt respawn=spawn died=death" doc:"What sets it off."`
	Name  string `json:"name" matches:"event: hurt=ability hit=ability interrupted=ability effect=effect effect_end=effect phase=phase signal=signal spawn=creature pull=creature kill=creature death=creature ally_death=creature" doc:"Only this ability, effect, phase, signal or creature sets it off."`

	When      *document.Node `json:"when" ref:"condition" doc:"A condition that must hold. For the event condition, it starts when this becomes true."`
	Phases    []string       `json:"phases" names:"phase" doc:"The phases in which it listens; all, if left out."`
	Once      bool           `json:"once" doc:"Whether it starts at most once in a fight."`
	CooldownS Amount         `json:"cooldown_s" unit:"s" min:"0" max:"86400" doc:"The least time between two starts: a number, [low, high] or an expression."`

	FirstS Amount `json:"first_s" unit:"s" min:"0" max:"86400" doc:"For a timer: when it first goes off, from entering a listed phase or else from the pull."`
	EveryS Amount `json:"every_s" unit:"s" min:"0" max:"86400" doc:"For a timer: the time from one start to the next. Without it, it goes off once."`
	Idle   bool   `json:"idle" doc:"For a timer: whether it runs outside fights instead."`

	Steps   []*document.Node `json:"steps" ref:"node" required:"true" doc:"What it does: nodes of a tree, each once and in order. A failure ends them."`
	Finally []*document.Node `json:"finally" ref:"node" doc:"Instant steps that follow however the run ends."`
	Scene   bool             `json:"scene" doc:"Whether, until the steps end, its tree starts no ability or walk and its mechanics' timers pause."`
}

// The parts of a reaction's routine.
const (
	WhenPart    = "when"
	StepsPart   = "steps"
	FinallyPart = "finally"
)

// HasSubject reports whether its event comes with someone.
func (r *Reaction) HasSubject() bool {
	return !slices.Contains([]string{"timer", "condition", "phase", "reset"}, r.Event)
}

// routines turns the reactions into further entry points of the creature's program, in order.
func (r *Record) routines() []program.Routine {
	var list []program.Routine
	taken := map[string]bool{}
	for _, reaction := range r.Reactions {
		taken[reaction.ID] = true
	}
	for i, reaction := range r.Reactions {
		doc := r.Root.At("reactions", i)
		routine := program.Routine{Name: reaction.ID, Summary: reaction.summary(), Doc: doc}
		for n := 1; routine.Name == "" || reaction.ID == "" && taken[routine.Name]; n++ {
			routine.Name = reaction.cause()
			if n > 1 {
				routine.Name += " " + strconv.Itoa(n)
			}
		}
		taken[routine.Name] = true
		add := func(given bool, part string, kind program.Kind) {
			if value := doc.Get(part); given {
				body := &document.Node{Kind: document.Object, Pos: value.Pos, Members: []document.Member{{Key: string(kind), KeyPos: value.Pos, Value: value}}}
				routine.Parts = append(routine.Parts, program.RoutinePart{Name: part, Body: body})
			}
		}
		add(reaction.When != nil, WhenPart, program.Cond)
		add(len(reaction.Steps) > 0, StepsPart, "steps")
		add(len(reaction.Finally) > 0, FinallyPart, "steps")
		list = append(list, routine)
	}
	return list
}

// cause names a reaction that has no id.
func (r *Reaction) cause() string { return strings.TrimSpace("on " + r.Event + " " + r.Name) }

func (r *Reaction) summary() string {
	parts := []string{r.cause()}
	add := func(so bool, text string) {
		if so {
			parts = append(parts, text)
		}
	}
	add(r.Idle, "outside fights")
	add(r.FirstS.Node != nil, fmt.Sprintf("first_s %s", r.FirstS.Node))
	add(r.EveryS.Node != nil, fmt.Sprintf("every_s %s", r.EveryS.Node))
	add(len(r.Phases) > 0, "in "+strings.Join(r.Phases, " or "))
	add(r.Once, "once")
	add(r.CooldownS.Node != nil, fmt.Sprintf("cooldown_s %s", r.CooldownS.Node))
	add(r.Scene, "a scene")
	return strings.Join(parts, ", ")
}

// ReactionsOf reads only the reactions of a creature's whole document, passing over any faults.
// It is for tools that show a creature's program without loading the creature.
func ReactionsOf(root *document.Node) []program.Routine {
	return decode("", root, &document.Report{}).routines()
}
