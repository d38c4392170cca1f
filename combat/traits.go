package combat

import (
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// ruleParams are the params of a tree that the rules read.
var ruleParams = []string{
	"aggro_on_sight", "call_for_help", "help_range", "leash_range", "enrage_timer",
	"enrage_damage_multiplier", "kite_speed_multiplier", "track_dps", "show_damage_numbers",
}

// defaultEnrageFactor is the factor on damage if a tree has only enrage_timer.
const defaultEnrageFactor = 5

// traits are what the rules take from a creature's tree. They go by its
// actions and not by its id, so that a changed copy is treated like the original.
type traits struct {
	boss         bool // resets, where others evade
	mobile       bool // if not, it just leaves combat
	dummy        bool
	patrols      bool
	healsAllies  bool
	aggroOnSight bool
	callsForHelp bool
	tracksDPS    bool
	showsNumbers bool

	leashM, helpM float64
	kiteFactor    float64
	enrageFactor  float64
	enrageAfter   time.Duration // 0 is never
}

func readTraits(tree *program.Program, c *Creature) traits {
	uses := tree.ActionsUsed()
	flag := func(name string, otherwise bool) bool {
		if value := tree.Param(name); value.Is(document.Bool) {
			return value.Bool
		}
		return otherwise
	}
	number := func(name string, otherwise float64) float64 {
		if value := tree.Param(name); value.Is(document.Number) {
			return max(value.Number, 0)
		}
		return otherwise
	}
	leashM := c.rules.LeashRangeM
	if given := c.record.AI.LeashRangeM; given != nil {
		leashM = *given
	}
	mobile := uses["move_to_target"] || uses["move_away_from_target"] || uses["flee"] || uses["flee_from_target"] ||
		uses["patrol"] || uses["reset_to_spawn"]
	attacks := uses["use_weighted_ability"] || uses["use_conditional_ability"] || uses["use_phase_ability"] || uses["trigger_mechanic"]
	return traits{
		boss:         uses["reset_boss"],
		mobile:       mobile,
		dummy:        uses["heal_to_full"] && !mobile && !attacks && !uses["die"] && !uses["boss_death"],
		patrols:      uses["patrol"],
		healsAllies:  uses["heal_ally"],
		aggroOnSight: (uses["reset_boss"] || uses["set_target_nearest_enemy"]) && flag("aggro_on_sight", true),
		callsForHelp: flag("call_for_help", false),
		tracksDPS:    flag("track_dps", false),
		showsNumbers: flag("show_damage_numbers", false),
		leashM:       number("leash_range", leashM),
		helpM:        number("help_range", defaultHelpM),
		kiteFactor:   number("kite_speed_multiplier", 1),
		enrageFactor: number("enrage_damage_multiplier", defaultEnrageFactor),
		enrageAfter:  durationOf(number("enrage_timer", 0)),
	}
}
