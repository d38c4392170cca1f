package sim

import (
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// roster knows every agent's id. It keeps groups, not ids, so a crowd costs no more than one agent.
type roster struct {
	groups    map[string]group // by the id of the first member
	numbered  map[string]group // by ID, the lone agent called ID-N with the lowest N
	spawns    []group          // those of creatures, in order
	creatures int
}

// group is a spawn or a player.
type group struct {
	id     string
	count  int
	placed int // how many are made: count, or one while the scenario is only checked
	first  int // the number of its first creature
	player *Avatar
	pos    document.Pos
}

func (g group) name(i int) string {
	if g.count == 1 {
		return g.id
	}
	return g.id + "-" + strconv.Itoa(i+1)
}

// splitNumber cuts "fox-12" into "fox" and 12. The number is 0 if the id has no such ending.
func splitNumber(id string) (stem string, number int) {
	dash := strings.LastIndexByte(id, '-')
	number, err := strconv.Atoi(id[dash+1:])
	if dash < 0 || err != nil || strconv.Itoa(number) != id[dash+1:] {
		return id, 0
	}
	return id[:dash], number
}

// find returns the group that holds an id, and which of its members that is.
func (r *roster) find(id string) (g group, member int, ok bool) {
	g, ok = r.groups[id]
	if ok {
		return g, 0, true
	}
	stem, number := splitNumber(id)
	g = r.groups[stem+"-1"]
	return g, number - 1, number > 0 && number <= g.count
}

// rangeOf returns the numbers of a spawn's creatures, from first up to end. It may have none.
func (r *roster) rangeOf(id string) (first, end int) {
	if i := slices.IndexFunc(r.spawns, func(g group) bool { return g.id == id }); i >= 0 {
		return r.spawns[i].first, r.spawns[i].first + r.spawns[i].placed
	}
	return 0, 0
}

func (r *roster) add(g group, report *document.Report) bool {
	if g.id == "" {
		report.Error(g.pos, "MissingField", "an id cannot be empty")
		return false
	}
	if id, other, clash := r.clash(g); clash {
		report.Error(g.pos, "DuplicateId", "the id %q is already used at %s", id, other.pos).Hint("give this one an id of its own")
		return false
	}
	r.groups[g.name(0)] = g
	if stem, number := splitNumber(g.id); g.count == 1 && number > 0 {
		if _, lowest := splitNumber(r.numbered[stem].id); lowest == 0 || number < lowest {
			r.numbered[stem] = g
		}
	}
	return true
}

func (r *roster) clash(g group) (id string, other group, found bool) {
	other, _, found = r.find(g.name(0))
	if found || g.count == 1 {
		return g.name(0), other, found
	}
	other, found = r.numbered[g.id]
	_, number := splitNumber(other.id)
	return other.id, other, found && number <= g.count
}

// samples lists the first and last id of each group of players or of creatures, for suggestions.
func (r *roster) samples(players bool) []string {
	const maxGroups = 500 // bounds the work when a huge script is wrong on every line
	if len(r.groups) > maxGroups {
		return nil
	}
	var ids []string
	for _, g := range r.groups {
		if (g.player != nil) == players {
			ids = append(ids, g.name(0), g.name(g.count-1))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
