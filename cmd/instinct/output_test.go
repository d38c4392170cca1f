package main

import (
	"errors"
	"strings"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestLostOutputFailsEveryCommand(t *testing.T) {
	for _, call := range []string{"explain", "explain BtMissingFallback", "list", "--help", "run garden --duration 1s", "test ../../internal/builtin/tests"} {
		var stderr strings.Builder
		if code := execute(strings.Fields(call), fullDisk{}, &stderr); code != exitFailed || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: exit code %d, with %q", call, code, &stderr)
		}
	}
}
