package expect

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// tolerance is the share by which two numbers may differ and still be equal.
const tolerance = 1e-9

func same(a, b float64) bool { return math.Abs(a-b) <= tolerance*max(1, math.Abs(a), math.Abs(b)) }

func less(a, b float64) bool { return a < b && !same(a, b) }

// equal compares what a claim says with plain data, as encoding/json gives it.
func equal(want *document.Node, got any) bool {
	switch got := got.(type) {
	case float64:
		return want.Is(document.Number) && same(want.Number, got)
	case string:
		return want.Is(document.String) && want.Text == got
	case bool:
		return want.Is(document.Bool) && want.Bool == got
	case []any:
		return want.Is(document.List) && slices.EqualFunc(want.Items, got, equal)
	case map[string]any:
		return want.Is(document.Object) && len(want.Members) == len(got) && !slices.ContainsFunc(want.Members, func(m document.Member) bool {
			value, ok := got[m.Key]
			return !ok || !equal(m.Value, value)
		})
	}
	return want.Is(document.Null)
}

// valueFault says what the summary holds instead, or nothing if the claim holds.
func (c *claim) valueFault(summary map[string]any, activities []string) string {
	got, fault := follow(summary, c.Value)
	if fault != "" && namesAShare(summary, c.Value, activities) {
		got, fault = 0.0, ""
	}
	if fault != "" {
		return fault
	}
	number, isNumber := got.(float64)
	if (c.Equal == nil || equal(c.Equal, got)) &&
		(c.Above == nil || isNumber && less(*c.Above, number)) &&
		(c.Below == nil || isNumber && less(number, *c.Below)) {
		return ""
	}
	return fmt.Sprintf("it is %.300s", document.FromValue(got, document.Pos{}).String())
}

var sharePath = regexp.MustCompile(`^(species\..+\.time_budget(?:_by_\w+\.\d+)?)\.(\w+)$`)

// namesAShare reports whether path is that of an activity in one of the summary's time budgets.
func namesAShare(summary map[string]any, path string, activities []string) bool {
	parts := sharePath.FindStringSubmatch(path)
	if parts == nil {
		return false
	}
	_, fault := follow(summary, parts[1])
	return fault == "" && slices.Contains(activities, parts[2])
}

// follow returns the value at a dotted path, or says where the path ends.
func follow(at any, path string) (value any, fault string) {
	keys := strings.Split(path, ".")
	for done := 0; done < len(keys); {
		next, used := step(at, keys[done:])
		if used == 0 {
			return nil, deadEnd(at, cmp.Or(strings.Join(keys[:done], "."), "the summary"), keys[done])
		}
		at, done = next, done+used
	}
	return at, ""
}

// step goes down one level. It may use several keys, since an id can hold dots.
func step(from any, keys []string) (value any, used int) {
	const mostKeysInID = 8
	object, _ := from.(map[string]any)
	list, _ := from.([]any)
	ids := itemIDs(from)
	for n := 1; n <= min(len(keys), mostKeysInID); n++ {
		key := strings.Join(keys[:n], ".")
		if value, ok := object[key]; ok {
			return value, n
		}
		if i := slices.Index(ids, key); i >= 0 {
			return list[i], n
		}
	}
	if i, err := strconv.Atoi(keys[0]); err == nil && i >= 0 && i < len(list) {
		return list[i], 1
	}
	return nil, 0
}

func deadEnd(at any, place, key string) string {
	message := fmt.Sprintf("%s has no %q", place, key)
	choices := itemIDs(at)
	if object, ok := at.(map[string]any); ok {
		choices = slices.Sorted(maps.Keys(object))
	}
	if len(choices) == 0 {
		return fmt.Sprintf("%s; it is %s", message, document.FromValue(at, document.Pos{}))
	}
	return suggest(message, key, choices)
}

// itemIDs names each item of a list by its id, or else by its position.
func itemIDs(value any) []string {
	list, _ := value.([]any)
	ids := make([]string, len(list))
	for i, item := range list {
		object, _ := item.(map[string]any)
		id, _ := object["id"].(string)
		ids[i] = cmp.Or(id, strconv.Itoa(i))
	}
	return ids
}
