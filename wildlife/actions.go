package wildlife

import (
	"slices"
	"strings"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/species"
)

func addActions(v *instinct.Vocabulary[*Animal]) {
	addNeedActions(v)
	addTravelActions(v)
	addSignalActions(v)
	catalog := bridge.Catalog(v)
	requireEmoteKind(catalog)
	catalog.Action("rest").CannotFail = func(call *program.Call) bool {
		at, known := textArg(call, "at")
		return known && (at == "" || at == atHome)
	}
	allowIdleArgs(catalog)
}

// addHunt adds an action that is Instinct's own, and so takes none of the public format's idle arguments.
func addHunt(v *instinct.Vocabulary[*Animal]) {
	v.Action("hunt", action{
		Kind: instinct.Finite, Tick: (*Animal).hunt,
		Doc:  "Stalks the nearest prey, rushes at it, and succeeds when it has eaten its catch. Fails if there is none, or the prey reaches shelter, flies out of its reach or outlasts its rush.",
		Args: []instinct.Arg{{Name: "gait", Default: "", Doc: "How it rushes; without it, as fast as it can."}},
	})
}

func checkGaits(catalog *program.Catalog) {
	for _, action := range catalog.Actions {
		for i := range action.Args {
			if action.Args[i].Name == "gait" {
				action.Args[i].Check = species.CheckGait
			}
		}
	}
}

func gaitOf(call instinct.Call) string {
	gait := call.Text("gait")
	switch gait {
	case "", flyGait, "walk", "hop": // the usual ones
		return gait
	}
	return strings.ToLower(gait)
}

// requireEmoteKind gives an emote that names no display the code that the public format has for it.
func requireEmoteKind(catalog *program.Catalog) {
	const code = "EmoteMissingKind"
	kind := &catalog.Action("emote").Args[0]
	kind.MissingCode = code
	kind.Check = func(value *document.Node, report *document.Report) {
		if value.Is(document.String) && value.Text == "" {
			report.Error(value.Pos, code, "the kind of the emote is empty").Hint("name it, as in kind: preen")
		}
	}
}

// allowIdleArgs lets every action take every argument, as the public format
// does: real programs give a gait to idle, or a tag to accept_offer.
func allowIdleArgs(catalog *program.Catalog) {
	for _, action := range catalog.Actions {
		for _, name := range []string{"tag", "gait", "at", "call", "kind"} {
			if !slices.ContainsFunc(action.Args, func(arg program.Arg) bool { return arg.Name == name }) {
				action.Args = append(action.Args, program.Arg{Name: name, Default: program.Value{Type: program.Text}, Doc: program.NoEffect})
			}
		}
	}
}

type action = instinct.Action[*Animal]

func gaitArg(usual string) instinct.Arg {
	return instinct.Arg{Name: "gait", Default: usual, Doc: "How it moves, such as walk, trot, gallop, hop, swim or fly. A gait that it lacks becomes one that it has."}
}

// errandArgs are those of an action that goes to the nearest resource with a tag.
func errandArgs(tag, gait, doc string) []instinct.Arg {
	return []instinct.Arg{{Name: "tag", Default: tag, Doc: doc}, gaitArg(gait)}
}

func addNeedActions(v *instinct.Vocabulary[*Animal]) {
	v.Action("eat_nearest", action{
		Kind: instinct.Durative, Tick: (*Animal).eatNearest,
		Doc:  "Goes to the nearest food and eats, which lowers hunger and uses the food up. Fails when none is left.",
		Args: errandArgs(anyFood, "", "The food; without it, any that the species eats."),
	})
	v.Action("drink_nearest", action{
		Kind: instinct.Durative, Tick: (*Animal).drinkNearest,
		Doc:  "Goes to the nearest water and drinks, which lowers thirst. Fails if there is none.",
		Args: errandArgs(waterTag, "", "The kind of water."),
	})
	v.Action("rest", action{
		Kind: instinct.Durative, Tick: (*Animal).rest,
		Doc: "Rests, which lowers energy and warmth. Fails if there is no such place as it is told to rest at.",
		Args: []instinct.Arg{
			{Name: "at", Default: "", Choices: []string{atHome, atShelter, atNest}, Doc: "Where it goes to rest; without it, it stays where it is."},
			gaitArg(""),
		},
	})
	v.Action("hide_nearest", action{
		Kind: instinct.Durative, Tick: (*Animal).hideNearest,
		Doc:  "Goes to the nearest shelter and hides, which lowers fear and warmth. Fails if there is none.",
		Args: errandArgs(shelterTag, "", "The kind of shelter."),
	})
	v.Action("build_nest", action{
		Kind: instinct.Durative, Tick: (*Animal).buildNest,
		Doc:  "Goes to a nest site and builds, which lowers nest. Fails if there is no site.",
		Args: errandArgs(nestSiteTag, "", "The kind of site."),
	})
	v.Action("incubate", action{
		Kind: instinct.Durative, Tick: (*Animal).incubate,
		Doc:  "Goes to its nest and sits on it, which lowers nest. Fails if it has built none.",
		Args: []instinct.Arg{gaitArg("")},
	})
	v.Action("follow_flock", action{
		Kind: instinct.Durative, Tick: (*Animal).followFlock,
		Doc:  "Roams with those of its kind that do the same, or else joins the others, which lowers social. Fails if it is alone.",
		Args: []instinct.Arg{gaitArg("")},
	})
}

func addTravelActions(v *instinct.Vocabulary[*Animal]) {
	v.Action("idle", action{Kind: instinct.Durative, NeverFails: true, Tick: (*Animal).idle, Doc: "Stays where it is."})
	v.Action("wander", action{
		Kind: instinct.Durative, NeverFails: true, Tick: (*Animal).wander,
		Doc:  "Roams its home range, toward food or water if it needs them.",
		Args: []instinct.Arg{gaitArg("")},
	})
	v.Action("flee", action{
		Kind: instinct.Durative, NeverFails: true, Tick: (*Animal).flee,
		Doc:  "Runs from all threats in sight, and from where one last was, until it is well clear or has no better place.",
		Args: []instinct.Arg{gaitArg("")},
	})
	v.Action("move_to_home", action{
		Kind: instinct.Finite, Tick: (*Animal).moveToHome,
		Doc:  "Goes home. Succeeds on arrival, and while it is there. Fails if there is no way.",
		Args: []instinct.Arg{gaitArg("")},
	})
	v.Action("fly_to_nearest", action{
		Kind: instinct.Finite, Tick: (*Animal).flyToNearest,
		Doc:  "Flies to the nearest place that is clear of threats. Succeeds on arrival, and while it is there. Fails if there is none.",
		Args: errandArgs(perchTag, flyGait, "The kind of place."),
	})
	v.Action("perch_nearest", action{
		Kind: instinct.Instant, Tick: (*Animal).perchNearest,
		Doc:  "Makes the nearest perch that is clear of threats its destination. Fails if there is none.",
		Args: errandArgs(perchTag, "", "The kind of place."),
	})
	v.Action("take_off", action{Kind: instinct.Instant, Tick: (*Animal).takeOff, Doc: "Takes to the air. Fails if it cannot fly."})
	v.Action("land", action{Kind: instinct.Instant, NeverFails: true, Tick: (*Animal).landHere, Doc: "Comes down, if it is flying."})
}

func addSignalActions(v *instinct.Vocabulary[*Animal]) {
	callArg := func(usual string) []instinct.Arg {
		return []instinct.Arg{{Name: "call", Default: usual, Doc: "A call_id from the species' vocalizations."}}
	}
	v.Action("sing", action{
		Kind: instinct.Instant, NeverFails: true, Tick: (*Animal).sing, Args: callArg("song"),
		Doc: "Sounds a call, unless that is still sounding, in its cooldown, or outside its months or time windows.",
	})
	v.Action("alarm", action{
		Kind: instinct.Instant, NeverFails: true, Tick: (*Animal).alarm, Args: callArg("alarm"),
		Doc: "Sounds a call that raises fear in its kind nearby, once for each sighting of a threat.",
	})
	v.Action("emote", action{
		Kind: instinct.Instant, NeverFails: true, Tick: (*Animal).emote,
		Doc:  "Makes a display, for the game to show.",
		Args: []instinct.Arg{{Name: "kind", Default: "", Required: true, Doc: "The display, such as freeze or preen."}},
	})
	v.Action("tolerate_touch", action{Kind: instinct.Instant, NeverFails: true, Tick: (*Animal).tolerateTouch, Doc: "Holds still for a player."})
	v.Action("accept_offer", action{
		Kind: instinct.Instant, Tick: (*Animal).acceptOffer,
		Doc: "Takes what a player holds out, which lowers hunger once. Fails if there is no offer.",
	})
}
