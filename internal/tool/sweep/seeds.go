package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseSeeds reads a list of numbers and ranges, such as 1-100,250. It returns each seed once, in order.
func ParseSeeds(text string) ([]int64, error) {
	var seeds []int64
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 53)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 53)
		switch {
		case firstErr != nil || lastErr != nil:
			return nil, fmt.Errorf("%q is no seed or range; want whole numbers from 0 to %d, as in 1-100,250", part, int64(1<<53-1))
		case last < first:
			return nil, fmt.Errorf("the range %s runs backwards", part)
		case last-first >= uint64(maxRuns-len(seeds)):
			return nil, fmt.Errorf("these seeds are more than the limit of %d runs", maxRuns)
		}
		for seed := first; seed <= last; seed++ {
			seeds = append(seeds, int64(seed))
		}
	}
	slices.Sort(seeds)
	return slices.Compact(seeds), nil
}

// ranges writes rising numbers as ParseSeeds reads them, a range to an item.
func ranges(numbers []int64) (items []string) {
	for start, i := 0, 0; i < len(numbers); i++ {
		if i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			continue
		}
		item := strconv.FormatInt(numbers[start], 10)
		if i > start {
			item += "-" + strconv.FormatInt(numbers[i], 10)
		}
		items, start = append(items, item), i+1
	}
	return items
}

// Shard is one of Count equal parts of a sweep: every Count-th run, from Index on.
type Shard struct{ Index, Count int }

// Whole is the shard that has all runs.
var Whole = Shard{0, 1}

// ParseShard reads I/N.
func ParseShard(text string) (Shard, error) {
	indexText, countText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(indexText)
	count, countErr := strconv.Atoi(countText)
	switch {
	case indexErr != nil || countErr != nil || index < 0 || index >= count:
		return Shard{}, errors.New("want I/N with I from 0 to N-1, such as 0/4")
	case count > maxShards:
		return Shard{}, fmt.Errorf("%d shards are more than the limit of %d", count, maxShards)
	}
	return Shard{index, count}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }
