package wildlife

import "testing"

// The last caller comes after so many others that its alarm is left to spreadAlarms.
func TestAnAlarmCarriesAsFarFromACrowd(t *testing.T) {
	f := newFixture(t)
	s := f.species("", when("threat_m < 5", "alarm", idles))
	for range 50 {
		f.Spawn(s, Spawn{})
	}
	f.Spawn(s, Spawn{At: Position{X: 500}})
	near, far := f.Spawn(s, Spawn{At: Position{X: 500 + alarmM - 1}}), f.Spawn(s, Spawn{At: Position{X: 500 + alarmM + 1}})
	f.AddPlayer(Position{Y: 1})
	f.AddPlayer(Position{X: 500, Y: 1})
	f.run(1)
	f.wantWithin("fear in earshot", near.needs[Fear], alarmFear, alarmFear)
	f.wantWithin("fear beyond it", far.needs[Fear], 0, 0)
}
