package combat

import "testing"

func TestAQuietCreatureThatTheHostHurtsIsSurveyedAgain(t *testing.T) {
	f := newFixture(Host{})
	imp := f.Spawn(loadBestiary(t)["imp"], Spawn{})
	f.play(3 * tick)
	if !f.quiet[imp.index] {
		t.Fatal("the survey still visits an idle imp")
	}
	imp.SetHealth(1)
	f.Step(tick)
	if f.quiet[imp.index] {
		t.Error("the survey passes over an imp that is hurt, so no healer would find it")
	}
}
