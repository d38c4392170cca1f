package saved

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyAWholeSaveOpens(t *testing.T) {
	format := Format{"instinct/thing", 2}
	data := format.Seal([]string{"a", "\xff"})
	var got []string
	if err := format.Open(data, &got); err != nil || !slices.Equal(got, []string{"a", "\xff"}) {
		t.Fatalf("got %q, %v", got, err)
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 1
		if format.Open(data[:i], &got) == nil || format.Open(flipped, &got) == nil {
			t.Errorf("a save that is cut off or changed at byte %d opens", i)
		}
	}
	for want, other := range map[string]Format{"version 2, and this release reads up to 1": {"instinct/thing", 1}, "not an instinct/other": {"instinct/other", 2}} {
		if err := other.Open(data, &got); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
