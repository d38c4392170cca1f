package document

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func yamlValue(text string) *Node {
	n, findings := Parse("value.yaml", []byte(text))
	if n == nil {
		panic(findings.Error() + "\n" + text)
	}
	return n
}

func TestPatchChangesOnlyWhatItMust(t *testing.T) {
	for _, c := range []struct {
		ext, text string
		edit      Edit
		want      string
	}{
		{"yaml", "a: 1 # one\n\nb: 'x'\n", Set(Path{"a"}, yamlValue("2.5")), "a: 2.5 # one\n\nb: 'x'\n"},
		{"yaml", "b: 'x'\n", Set(Path{"b"}, yamlValue("it's")), "b: 'it''s'\n"},
		{"yaml", "b: x\n", Set(Path{"b"}, yamlValue(`"true"`)), "b: \"true\"\n"},
		{"yaml", "b: >-\n  x\n  y\nc: 1\n", Set(Path{"b"}, yamlValue("z")), "b: >-\n  z\nc: 1\n"},
		{"yaml", "a: # none\nb: 1\n", Set(Path{"a", "p", "q"}, yamlValue("1")), "a: {p: {q: 1}} # none\nb: 1\n"},
		{"yaml", "a:\n    x: 1 # x\nb: 1", Set(Path{"a", "y"}, yamlValue("[1, 2]")), "a:\n    x: 1 # x\n    y: [1, 2]\nb: 1"},
		{"yaml", "a: [0x10, 2] # c\n", Set(Path{"a"}, yamlValue("[16, 3]")), "a: [0x10, 3] # c\n"},
		{"yaml", "# first\n- do: a\n", Insert(Path{0}, yamlValue("{do: b, n: 1}")), "- do: b\n  n: 1\n# first\n- do: a\n"},
		{"yaml", "- a: 1\n  b: 2\n", Delete(Path{0, "a"}), "- b: 2\n"},
		{"yaml", "a: # all\n  - 1\nb: 2\n", Delete(Path{"a", 0}), "a: [] # all\nb: 2\n"},
		{"yaml", "a: 1\n# end\n", Delete(Path{"a"}), "{}\n# end\n"},
		{"yaml", "{a: 1, b: 2}", Delete(Path{"b"}), "{a: 1}"},
		{"yaml", "s:\n  - a\n  # why\n  - k: 1 # k\n    l: 2 # l\n", Move(Path{"s", 1}, Path{"s", 0}), "s:\n  # why\n  - k: 1 # k\n    l: 2 # l\n  - a\n"},
		{"yaml", "s:\n  - k: 1 # k\nt: []\n", Move(Path{"s", 0}, Path{"t", 0}), "s: []\nt:\n  - k: 1 # k\n"},
		{"json", "{\n\t\"a\": 1 // one\n}", Insert(Path{"b"}, yamlValue("{c: d}")), "{\n\t\"a\": 1, // one\n\t\"b\": {\"c\": \"d\"}\n}"},
		{"json", "[\n  1, // one\n  2 // two\n]", Delete(Path{1}), "[\n  1 // one\n]"},
		{"json", "[\n  1, // one\n  2 // two\n]", Move(Path{1}, Path{0}), "[\n  2, // two\n  1 // one\n]"},
	} {
		for form, save := range map[string]func(string) string{
			"as it is":  func(s string) string { return s },
			"BOM, CRLF": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
			"UTF-16":    func(s string) string { return asUTF16(s, unicode.BigEndian, unicode.UseBOM) },
		} {
			if got, err := Patch("f."+c.ext, []byte(save(c.text)), c.edit); string(got) != save(c.want) {
				t.Errorf("%q, %s: got %q (%v), want %q", c.text, form, got, err, c.want)
			}
		}
	}
}

func TestPatchRefusesWithTheCause(t *testing.T) {
	const shared = "a: &x {k: 1}\nb: *x\nc: {<<: *x}\nd: [1]\n"
	for cause, edit := range map[string]Edit{
		"b is the alias *x":    Set(Path{"b", "k"}, yamlValue("2")),
		"c.k is merged in":     Delete(Path{"c", "k"}),
		"change or break an":   Set(Path{"a", "k"}, yamlValue("2")),
		"or break an alias":    Delete(Path{"a"}),
		"there is no e":        Move(Path{"e"}, Path{"f"}),
		"has that key already": Insert(Path{"d"}, yamlValue("2")),
		"no place for 2":       Insert(Path{"d", 2}, yamlValue("2")),
		"has changed since":    Respell(yamlValue("other").Pos, "word"),
	} {
		if got, err := Patch("f.yaml", []byte(shared), edit); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %q, %v", cause, got, err)
		}
	}
}

func TestRespellFindsAWordThroughQuotesEscapesAndFolds(t *testing.T) {
	for _, text := range []string{
		"k: é wnader b", "k: 'it''s wnader'", `k: "\"\u00e9\t wnader\n"`, "k: >- # c\r\n  a\r\n  b wnader\r\n", "k: a\n  wnader", "k: &x !!str wnader\nl: *x",
		`{"k": "\ud83e\udd8a wnader"}`,
	} {
		value := yamlValue(text).Get("k")
		at := strings.Index(value.Text, "wnader")
		got, err := Patch("value.yaml", []byte(text), Respell(value.TextMap().Span(at, at+len("wnader")), "wander"))
		if want := strings.Replace(text, "wnader", "wander", 1); string(got) != want {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
	const text = "{a: b}"
	m := yamlValue(text).Members[0]
	if got, err := Patch("value.yaml", []byte(text), Respell(m.KeyPos, "c"), Respell(m.Value.Pos, "x, y")); string(got) != `{c: "x, y"}` {
		t.Errorf("got %q (%v)", got, err)
	}
}

// author writes random files in the styles that people use. Each comment has its own number.
type author struct {
	*rand.Rand
	isJSON bool
	count  int
}

func (a *author) comment(before, after string) string {
	if a.IntN(4) > 0 {
		return ""
	}
	a.count++
	return fmt.Sprintf("%s%s note%d, - ]%s", before, map[bool]string{true: "//", false: "#"}[a.isJSON], a.count, after)
}

func (a *author) key() string {
	a.count++
	return fmt.Sprintf(map[bool]string{true: `"k%d"`, false: "k%d"}[a.isJSON || a.IntN(5) == 0], a.count)
}

func (a *author) inline(depth int, margin string) string {
	scalars := []string{"1", "-2.50", "true", "null", `"é狐 \" x"`, `""`, "wander", "'it''s'", "a > 1", "!!str 5"}
	if a.isJSON {
		scalars = scalars[:6]
	}
	if depth == 0 || a.IntN(3) == 0 {
		return scalars[a.IntN(len(scalars))]
	}
	isObject, spread, count := a.IntN(2) == 0, a.IntN(2) == 0, a.IntN(4)
	text := ""
	for i := range count {
		entry := a.inline(depth-1, margin+"  ")
		if isObject {
			entry = a.key() + ": " + entry
		}
		if i < count-1 || a.IntN(4) == 0 {
			entry += ","
		}
		if spread {
			entry = a.comment("\n  "+margin, "") + "\n  " + margin + entry + a.comment(" ", "")
		}
		text += strings.Repeat(" ", min(i, 1)) + entry
	}
	if spread {
		text += "\n" + margin
	}
	return fmt.Sprintf(map[bool]string{true: "{%s}", false: "[%s]"}[isObject], text)
}

func (a *author) block(depth int, margin string) string {
	isObject, text := a.IntN(2) == 0, ""
	for range 1 + a.IntN(3) {
		head := "-"
		if isObject {
			head = a.key() + ":"
		}
		text += strings.Repeat("\n", a.IntN(5)/4) + a.comment(margin, "\n") + margin + head
		switch choice := a.IntN(8); {
		case choice < 2 && depth > 0 && !isObject:
			text += " " + strings.TrimLeft(a.block(depth-1, margin+"  "), " \n")
		case choice < 3 && depth > 0:
			text += a.comment(" ", "") + "\n" + a.block(depth-1, margin+"  ")
		case choice == 3:
			text += []string{" |\n", " >-\n", " first\n"}[a.IntN(3)] + margin + "  some\n" + margin + "  prose\n"
		case choice == 4:
			text += a.comment(" ", "") + "\n"
		default:
			text += " " + a.inline(depth, margin+"  ") + a.comment(" ", "") + "\n"
		}
	}
	return text
}

func pathsUnder(n *Node, path Path) []Path {
	paths := []Path{path}
	for _, e := range entriesOf(n) {
		paths = append(paths, pathsUnder(e.value, append(slices.Clone(path), e.step))...)
	}
	return paths
}

// place picks a path at which something can be inserted.
func (a *author) place(root *Node) Path {
	paths := slices.DeleteFunc(pathsUnder(root, nil), func(p Path) bool { return root.At(p...).Kind < List })
	path := paths[a.IntN(len(paths))]
	if list := root.At(path...); list.Kind == List {
		return append(path, a.IntN(len(list.Items)+1))
	}
	return append(path, "added")
}

// modelEdit makes an edit on plain Go data. With a nil change it deletes.
func modelEdit(data any, path Path, insert bool, value *Node) any {
	if len(path) == 0 {
		return value.Value()
	}
	last := len(path) == 1
	if list, isList := data.([]any); isList {
		i := path[0].(int)
		switch {
		case last && value == nil:
			return slices.Delete(list, i, i+1)
		case last && insert:
			return slices.Insert(list, i, value.Value())
		}
		list[i] = modelEdit(list[i], path[1:], insert, value)
		return list
	}
	object, key := data.(map[string]any), path[0].(string)
	if last && value == nil {
		delete(object, key)
	} else {
		object[key] = modelEdit(object[key], path[1:], insert, value)
	}
	return object
}

func TestRandomEditsGiveTheirValuesAndKeepTheRest(t *testing.T) {
	note := regexp.MustCompile(`note\d+,`)
	for seed := range uint64(2000) {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 1)), isJSON: seed%3 == 0}
		name, text := "f.yaml", a.block(3, "")
		if a.isJSON {
			name, text = "f.json", "[\n  "+a.inline(3, "  ")+"\n]\n"
		}
		if seed%5 == 0 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		root, findings := Parse(name, []byte(text))
		if len(findings) > 0 {
			t.Fatalf("seed %d: %v\n%s", seed, findings, text)
		}
		paths := pathsUnder(root, nil)[1:]
		path, value := paths[a.IntN(len(paths))], yamlValue((&author{Rand: a.Rand}).block(2, "")).At(0)
		var edit Edit
		var want any
		old := root.At(path...).Pos
		// Comments may go only from the lines of what is replaced or deleted.
		firstLine, lastLine := old.Line, old.End().Line
		switch a.IntN(4) {
		case 0:
			edit, want = Set(path, value), modelEdit(root.Value(), path, false, value)
		case 1:
			path, lastLine = a.place(root), 0
			edit, want = Insert(path, value), modelEdit(root.Value(), path, true, value)
		case 2:
			d, _ := readDraft(name, []byte(text))
			chain, _ := d.findAll(path)
			firstLine = old.File.lineAt(d.entryOf(chain, path).start)
			edit, want = Delete(path), modelEdit(root.Value(), path, false, nil)
		default:
			rest := modelEdit(root.Value(), path, false, nil)
			to := a.place(FromValue(rest, Pos{}))
			edit, want, lastLine = Move(path, to), modelEdit(rest, to, true, root.At(path...)), 0
		}
		patched, err := Patch(name, []byte(text), edit)
		if err != nil && strings.Contains(err.Error(), "comments would be lost") {
			continue
		}
		got, _ := Parse(name, patched)
		if err != nil || !sameValue(got, FromValue(want, Pos{}), false) {
			t.Fatalf("seed %d, edit %d of %s to %s: %v\n%s\ngives\n%s", seed, edit.kind, path, edit.to, err, text, patched)
		}
		for i, line := range strings.Split(text, "\n") {
			if kept := int32(i+1) < firstLine || int32(i+1) > lastLine; kept && !strings.Contains(string(patched), note.FindString(line)) {
				t.Fatalf("seed %d, edit %d of %s to %s: line %d lost its comment\n%s\ngives\n%s", seed, edit.kind, path, edit.to, i+1, text, patched)
			}
		}
		if seed%5 == 0 && strings.Count(string(patched), "\n") != strings.Count(string(patched), "\r\n") {
			t.Fatalf("seed %d: mixed line ends in %q", seed, patched)
		}
	}
}

func TestEachSpanHoldsItsValue(t *testing.T) {
	for seed := range uint64(300) {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 2))}
		root := yamlValue(a.block(3, ""))
		for _, path := range pathsUnder(root, nil) {
			n := root.At(path...)
			text := n.Pos.Text()
			if again := yamlValue(strings.Repeat(" ", int(n.Pos.Column-1)) + text + "\n"); !sameValue(n, again, true) || text != strings.TrimSpace(text) {
				t.Fatalf("seed %d: %s is %s, but its span holds %q", seed, path, n, text)
			}
		}
	}
}
