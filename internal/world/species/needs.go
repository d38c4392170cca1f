package species

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/program"
)

// needsLowered lists what the actions are good for.
var needsLowered = map[string][]string{
	"eat_nearest": {"hunger"}, "hunt": {"hunger"}, "drink_nearest": {"thirst"}, "rest": {"energy", "warmth"},
	"hide_nearest": {"warmth"}, "build_nest": {"nest"}, "incubate": {"nest"}, "follow_flock": {"social"},
}

var otherActions = []string{
	"idle", "wander", "flee", "move_to_home", "fly_to_nearest", "perch_nearest", "take_off", "land",
	"sing", "alarm", "emote", "tolerate_touch", "accept_offer",
}

// NeedsLoweredBy names the needs that an action lowers. It returns false for an action of a host's.
func NeedsLoweredBy(action *program.Action) (needs []string, own bool) {
	if action.Name == "hunt" && !action.Hideable { // a host has hidden ours
		return nil, false
	}
	needs = needsLowered[action.Name]
	return needs, needs != nil || slices.Contains(otherActions, action.Name)
}
