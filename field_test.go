package instinct_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/instinct/instinct"
)

type sentry struct {
	count int
	stats struct{ hp float64 }
	mood  string
	other *sentry
}

func TestFieldsAreSensors(t *testing.T) {
	v := instinct.NewVocabulary[*sentry]("sentry")
	v.Field("hp", func(s *sentry) any { return &s.stats.hp })
	v.Field("mood", func(s *sentry) any { return &s.mood })
	pack, _ := instinct.Load(fstest.MapFS{"a.yaml": {Data: []byte(`{id: a, kind: bt, root: {cond: "hp > 5 && mood == 'suspicious' && hp + 1 < 9"}}`)}})
	program, err := v.Compile(pack, "a")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		hp   float64
		mood string
		want instinct.Status
	}{{6, "suspicious", instinct.Success}, {5, "suspicious", instinct.Failure}, {8, "suspicious", instinct.Failure}, {6, "auspicious", instinct.Failure}} {
		s := &sentry{mood: c.mood}
		s.stats.hp = c.hp
		if program.NewBrain(1).Tick(s, 0) != c.want {
			t.Errorf("with %v and %s, want %v", c.hp, c.mood, c.want)
		}
	}
}

func TestWhatIsNoFieldIsRefused(t *testing.T) {
	var elsewhere float64
	for want, add := range map[string]func(){
		"no *float64":       func() { instinct.NewVocabulary[*sentry]("v").Field("x", func(s *sentry) any { return &s.count }) },
		"outside the agent": func() { instinct.NewVocabulary[*sentry]("v").Field("x", func(*sentry) any { return &elsewhere }) },
		"not a pointer":     func() { instinct.NewVocabulary[sentry]("v").Field("x", func(s sentry) any { return &s.other.mood }) },
	} {
		func() {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, want) {
					t.Errorf("want %q, got %q", want, message)
				}
			}()
			add()
		}()
	}
}

func TestAFieldBehindAnEmbeddedPointerIsRefusedByName(t *testing.T) {
	type captain struct{ *sentry }
	defer func() {
		message, _ := recover().(string)
		if !strings.Contains(message, `the sensor "self.mood"`) || !strings.Contains(message, "behind a pointer") {
			t.Errorf("the panic should name the sensor and the cause, but is %q", message)
		}
	}()
	instinct.NewVocabulary[*captain]("v").Field("self.mood", func(c *captain) any { return &c.mood })
}
