package sim

import (
	"encoding/json"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/world/spatial"
)

func TestLinesAreJSONWithTheFieldsValues(t *testing.T) {
	const name = "Zoë \"\\\n\x1b"
	fields := []Field{
		Text("text", name), Number("n", 0.1), Number("far", math.Inf(1)), Bool("yes", true), Bool("no", false),
		Null("none"), Place("at", spatial.Point{X: -0.0001, Y: 1.23456}),
	}
	var out strings.Builder
	w := NewEventWriter(&out)
	w.Write(&Event{Time: Seconds(1.118), Agent: name, Name: "all", Fields: fields})
	var got map[string]any
	if err := w.Flush(); err != nil || json.Unmarshal([]byte(out.String()), &got) != nil {
		t.Fatalf("wrote %q: %v", out.String(), err)
	}
	want := map[string]any{"t": 1.118, "agent": name, "event": "all"}
	for _, f := range fields {
		want[f.Key] = f.Value()
	}
	if !reflect.DeepEqual(got, want) || !strings.HasSuffix(out.String(), `"at":[0,1.235]}`+"\n") {
		t.Errorf("wrote %swant %v", out.String(), want)
	}
}

func TestLoggingDoesNotAllocate(t *testing.T) {
	var log Log
	for _, listener := range []string{"nobody", "a writer"} {
		if n := testing.AllocsPerRun(100, func() { log.Spawn("fox-1", "fox", spatial.Point{X: 1.5}) }); n != 0 {
			t.Errorf("%v allocations when %s listens", n, listener)
		}
		log.Observe(NewEventWriter(io.Discard).Write)
	}
}
