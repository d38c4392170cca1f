package ground

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/savedfields"
)

func TestEveryFieldIsSavedOrTransient(t *testing.T) {
	savedfields.Check[Walker, SavedWalker](t, savedfields.Fields{"Detour": savedfields.Saved("From", "Goal", "Turns", "Blocked")})
	savedfields.Check[Detour, SavedWalker](t, nil)
}
