package document

import "testing"

func TestRoomyEditsWriteYAMLThatCanGrow(t *testing.T) {
	value := func(v any) *Node { return FromValue(v, Pos{}) }
	for _, c := range []struct {
		before string
		edit   Edit
		want   string
	}{
		{"a: []\n", Insert(Path{"a", 0}, value(map[string]any{"b": 1})), "a:\n  - b: 1\n"},
		{"a: 1\n# The list.\nb:\n  - 2\n", Set(Path{"c"}, value(3)), "a: 1\nc: 3\n# The list.\nb:\n  - 2\n"},
		{"- b: []\n", Set(Path{0, "c"}, value(3)), "- c: 3\n  b: []\n"},
		{"- {}\n- a: 1\n  b: 2\n", Move(Path{1}, Path{0, "c"}), "- c:\n    a: 1\n    b: 2\n"},
		{"a: {b: 1}\n", Set(Path{"c"}, value(3)), "a: {b: 1}\nc: 3\n"},
	} {
		if got, err := Patch("a.yaml", []byte(c.before), c.edit.Roomy()); err != nil || string(got) != c.want {
			t.Errorf("%q: got %q, %v", c.before, got, err)
		}
	}
}
