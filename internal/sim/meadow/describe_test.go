package meadow

import "testing"

func TestNoShareIsShownAsZero(t *testing.T) {
	for share, want := range map[float64]string{0.001: "<1%", 0.005: "<1%", 0.006: "1%", 1: "100%"} {
		if got := percent(share); got != want {
			t.Errorf("%v is shown as %s, want %s", share, got, want)
		}
	}
}
