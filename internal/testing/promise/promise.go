// Package promise holds what has been released against the lists in api/.
package promise

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("promise", false, "add what is new to the lists in api/")

// Keep fails if a line of the file is not among those of today, and if one of
// today's is not in the file yet: whatever is added there is kept for good.
func Keep(t *testing.T, path string, today []string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(today, line) {
			t.Errorf("this was promised, and is gone or has changed: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, today))))
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range all {
		if !slices.Contains(promised, line) {
			t.Errorf("this is new; if it is to be kept for good, run the test with -promise: %s", line)
		}
	}
}
