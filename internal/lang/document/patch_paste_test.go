package document

import "testing"

func TestPasteKeepsTheTextWhereItCanStand(t *testing.T) {
	const yaml = "- 0\n# Above.\n- a: 1.0 # One.\n  # Between.\n  b: '2' # Two.\n"
	const json = "[0,\n  // Above.\n  {\"a\": 1.0}, // One.\n]"
	for _, c := range []struct {
		sourceName, source, name, before string
		to                               Path
		want                             string
	}{
		{"s.yaml", yaml, "a.yaml", "x:\r\n  - 5\r\n", Path{"x", 1}, "x:\r\n  - 5\r\n  # Above.\r\n  - a: 1.0 # One.\r\n    # Between.\r\n    b: '2' # Two.\r\n"},
		{"s.yaml", yaml, "a.yaml", "x: 5\n", Path{"y"}, "x: 5\n# Above.\ny:\n  a: 1.0 # One.\n  # Between.\n  b: '2' # Two.\n"},
		{"s.json", json, "a.json", "[\n  5\n]", Path{1}, "[\n  5,\n  // Above.\n  {\"a\": 1.0} // One.\n]"},
		{"s.yaml", yaml, "a.yaml", "x: [5]\n", Path{"x", 1}, "x: [5, {a: 1, b: \"2\"}]\n"},
		{"s.yaml", yaml, "a.json", "[5]", Path{1}, `[5, {"a": 1, "b": "2"}]`},
		{"s.json", json, "a.yaml", "- 5\n", Path{1}, "- 5\n- {a: 1}\n"},
		{"s.yaml", "- &n 1\n- {a: *n}\n", "a.yaml", "- &n 2\n", Path{1}, "- &n 2\n- {a: 1}\n"},
		{"s.yaml", "- 0\n- {a: &n 1}\n", "a.yaml", "- &n 1\n- *n\n", Path{1}, "- &n 1\n- {a: 1}\n- *n\n"},
	} {
		source, _ := Parse(c.sourceName, []byte(c.source))
		if got, err := Patch(c.name, []byte(c.before), Paste(c.to, source.Index(1))); err != nil || string(got) != c.want {
			t.Errorf("%q into %q: got %q, %v", c.source, c.before, got, err)
		}
	}
	if got, err := Patch("a.yaml", []byte(yaml), Cut(Path{1})); err != nil || string(got) != "- 0\n" {
		t.Errorf("a cut leaves %q, %v", got, err)
	}
}
