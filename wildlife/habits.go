package wildlife

import (
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/prove"
	"github.com/instinct/instinct/internal/world/species"
)

const (
	farSightM  = 200 // how far prey is seen, and threats by a program that does more than compare with a constant
	grazerRate = 4   // grass and leaves are poor food, so hunger returns this much sooner
	quickestS  = 20 * 60
)

// habits is what the world needs to know of a tuned program. It is worked out once,
// from what the program can really reach, so a branch that is switched off counts for nothing.
type habits struct {
	lowers     [needCount]bool // a need that nothing lowers does not rise
	hostLowers [needCount]bool // it is read by a program that has actions of the host's
	waryM      float64
	sightM     float64 // threats beyond this make no difference to it
	preySightM float64 // likewise for prey; 0 if it never looks for any

	eats       []string // tags
	leanMonths uint16   // bit m is set if none of them is in season in month m
	hungerS    float64  // from fed to starving, at the waking rate
	uses       []use

	company, companyM float64 // the most of its kind that it asks to have near, and the least distance; 0 if it never asks

	avoidsThreats, wanders, builds, readsSun, watchesKin, hunts bool
}

// use is a kind of resource that a program looks for or goes to.
type use struct {
	tag    string
	senseM float64 // the least distance at which it looks for it; 0 if it never asks
}

// placeSensors are the tags that the plain distance sensors stand for.
var placeSensors = map[string]string{"water_m": waterTag, "shelter_m": shelterTag, "perch_m": perchTag, "nest_site_m": nestSiteTag}

func readHabits(p *program.Program, s *Species) habits {
	reach := prove.Reachable(p)
	h := habits{
		waryM:         s.record.WaryM(reach),
		avoidsThreats: reach.Runs("flee") || reach.Reads("threat_m"),
		wanders:       reach.Runs("wander"),
		builds:        reach.Runs("build_nest"),
		readsSun:      reach.Reads("is_day", "sun_elevation_deg", "hour"),
		watchesKin:    reach.Runs("follow_flock") || reach.Reads("conspecifics_within"),
	}
	h.sightM = h.waryM
	hostActs := false
	for _, call := range reach.Actions {
		needs, own := species.NeedsLoweredBy(call.Action)
		for _, name := range needs {
			h.lowers[slices.Index(needNames[:], name)] = true
		}
		if own {
			h.readAction(call)
		}
		hostActs = hostActs || !own
	}
	for _, read := range reach.Readings {
		h.readSensor(read, hostActs)
	}
	h.readDiet(s)
	return h
}

func (h *habits) readAction(call *program.Call) {
	switch tag, known := textArg(call, "tag"); {
	case call.Name == "eat_nearest":
		if !slices.Contains(h.eats, tag) {
			h.eats = append(h.eats, tag) // anyFood, if the tag is computed
		}
		h.use(tag, 0)
	case call.Name == "hunt":
		h.hunts, h.preySightM = true, farSightM
	case known:
		h.use(tag, 0)
	}
}

// textArg returns an argument's value, if the action has it and it is constant.
func textArg(call *program.Call, name string) (string, bool) {
	i := slices.IndexFunc(call.Args, func(arg program.Arg) bool { return arg.Name == name })
	switch {
	case i < 0:
		return "", false
	case call.Given[i] == nil:
		return call.Args[i].Default.Text, true
	}
	return call.Given[i].Value.Text, call.Given[i].Op == program.OpConst
}

func (h *habits) readSensor(read prove.Reading, hostActs bool) {
	limitM := 0.0
	if read.Limited {
		limitM = read.Limit
	}
	switch name := read.Sensor.Name; {
	case name == "threat_m" && !read.Limited:
		h.sightM = max(h.sightM, farSightM)
	case name == "threat_m", name == "player_m" && h.avoidsThreats: // it must see a player to know which way to flee
		h.sightM = max(h.sightM, limitM)
	case name == "prey_m" && read.Sensor.Hideable:
		h.preySightM = max(h.preySightM, limitM, farSightM)
	case name == "conspecifics_within" && limitM > 1:
		h.company = max(h.company, limitM)
		if within := read.Args[0]; within.Op == program.OpConst && (h.companyM == 0 || within.Value.Number < h.companyM) {
			h.companyM = within.Value.Number
		}
	case name == "food_m":
		h.use(read.Args[0].Value.Text, limitM)
	case placeSensors[name] != "":
		h.use(placeSensors[name], limitM)
	case hostActs:
		if n := slices.Index(needNames[:], strings.TrimPrefix(name, "need.")); n >= 0 {
			h.lowers[n], h.hostLowers[n] = true, true
		}
	}
}

func (h *habits) use(tag string, senseM float64) {
	i := slices.IndexFunc(h.uses, func(u use) bool { return u.tag == tag })
	switch {
	case i < 0:
		h.uses = append(h.uses, use{tag, max(senseM, 0)})
	case senseM > 0 && (h.uses[i].senseM == 0 || senseM < h.uses[i].senseM):
		h.uses[i].senseM = senseM
	}
}

func (h *habits) readDiet(s *Species) {
	h.hungerS = s.body.hungerS
	if slices.Contains(h.eats, "graze") || slices.Contains(h.eats, "browse") {
		h.hungerS /= grazerRate
	}
	h.hungerS = max(h.hungerS, quickestS)

	habitat := s.record.Habitat
	listsFood := slices.ContainsFunc(habitat.Resources, func(r species.Resource) bool { return r.Role() == species.Food })
	for month := time.January; month <= time.December; month++ {
		found := func(tag string) bool {
			if tag == anyFood {
				return !listsFood || len(habitat.Tags(species.Food, month)) > 0
			}
			return !habitat.OutOfSeason(tag, month)
		}
		if len(h.eats) > 0 && !slices.ContainsFunc(h.eats, found) {
			h.leanMonths |= 1 << month
		}
	}
}
