package graph

import (
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/vocab"
)

var update = flag.Bool("update", false, "rewrite the expected drawings")

var set = vocab.Of(pack.Load(os.DirFS("testdata"), "testdata"))

func resolve(t *testing.T, source *program.Source) *program.Program {
	t.Helper()
	var report document.Report
	p := set.Resolve(source, pack.Use{}, nil, &report)
	if report.HasErrors() {
		t.Fatal(report.Findings())
	}
	return p
}

func parse(t *testing.T, text string) *program.Program {
	t.Helper()
	root, findings := document.Parse("test.yaml", []byte(text))
	return resolve(t, program.NewSource(root, findings...))
}

func TestTextFormats(t *testing.T) {
	for _, name := range []string{"every-kind", "errand"} {
		p := resolve(t, set.Pack.File(name+".yaml").Program)
		got, file := string(slices.Concat(Text(p), DOT(p), Mermaid(p))), "testdata/"+name+".golden"
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(file); got != string(want) {
			t.Errorf("%s differs; if that is meant, run with -update\n%s", file, got)
		}
	}
}

func TestTheExampleHasEveryKindOfNode(t *testing.T) {
	p := resolve(t, set.Pack.File("every-kind.yaml").Program)
	for _, form := range p.Catalog.NodeForms() {
		if !slices.ContainsFunc(p.Nodes, func(n *program.Node) bool { return n.Kind == form.Kind() }) {
			t.Errorf("every-kind.yaml has no %s", form.Kind())
		}
	}
}

type group struct {
	ID    string   `xml:"id,attr"`
	Class string   `xml:"class,attr"`
	Lines []string `xml:"text"`
}

func groupsOf(t *testing.T, p *program.Program) map[string]group {
	t.Helper()
	svg, err := SVG(p)
	if err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Groups []group `xml:"g"`
	}
	if err := xml.Unmarshal(svg, &picture); err != nil {
		t.Fatal(err)
	}
	if text := string(svg); strings.Contains(text, "style") || strings.Contains(text, "<script") {
		t.Errorf("it has a style or a script:\n%s", text)
	}
	groups := map[string]group{}
	for _, g := range picture.Groups {
		if groups[g.ID].ID != "" {
			t.Errorf("%s is there twice", g.ID)
		}
		groups[g.ID] = g
	}
	return groups
}

func TestEveryNodeHasItsOwnGroupAndPlace(t *testing.T) {
	var sources []*program.Source
	for _, file := range set.Pack.Files(pack.Behavior) {
		sources = append(sources, file.Program)
	}
	for _, name := range set.Names() {
		sources = append(sources, set.Catalog(name, document.Pos{}, &document.Report{}).Builtins...)
	}
	for _, source := range sources {
		t.Run(source.ID, func(t *testing.T) {
			t.Parallel()
			p := resolve(t, source)
			groups := groupsOf(t, p)
			for _, n := range p.Nodes {
				if g := groups[fmt.Sprint("n", n.Index)]; !slices.Contains(strings.Fields(g.Class), string(n.Kind)) || len(g.Lines) == 0 {
					t.Errorf("node %d, a %s, is drawn as %+v", n.Index, n.Kind, g)
				}
			}
			d := layOut(p)
			for i, a := range d.boxes {
				if a.right() > d.width || a.bottom() > d.height {
					t.Errorf("%v lies outside", a.lines)
				}
				for _, b := range d.boxes[:i] {
					if a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom() {
						t.Errorf("%v overlaps %v", a.lines, b.lines)
					}
				}
			}
			checkJumps(t, p, d)
		})
	}
}

func checkJumps(t *testing.T, p *program.Program, d *drawing) {
	t.Helper()
	if p.Initial != nil && len(d.jumps) != len(p.Transitions)+1 {
		t.Errorf("%d arrows for the start and %d transitions", len(d.jumps), len(p.Transitions))
	}
	for _, a := range d.jumps {
		if a.from.node.Kind == program.Transition && a.from.node.To != a.to.node {
			t.Errorf("%v leads to %v", a.from.lines, a.to.lines)
		}
		for _, b := range d.jumps {
			if a.to != b.to && a.laneX == b.laneX && min(a.from.y, a.to.y) <= b.from.y && b.from.y <= max(a.from.y, a.to.y) {
				t.Errorf("the arrows to %v and %v run together", a.to.lines, b.to.lines)
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `"a\"\\N<script>&lt;\n\e\u202edirection LR"`
	for _, text := range []string{
		`{id: x, kind: bt, root: {name: NAME, act: {do: idle}}}`,
		`{id: x, kind: fsm, initial: NAME, states: {NAME: {action: {do: idle}}}, transitions: [{from: "*", to: NAME, when: is_day}]}`,
	} {
		p := parse(t, strings.ReplaceAll(text, "NAME", name))
		var svg []string
		for _, g := range groupsOf(t, p) {
			svg = append(svg, g.Lines...)
		}
		for _, c := range []struct{ got, want string }{
			{string(Text(p)), `a"\N<script>&lt; ��direction LR`},
			{strings.Join(svg, "\n"), `a"\N<script>&lt; ��direction LR`},
			{string(DOT(p)), `"a\"\\N<script>&amp;lt; ��direction LR\n`},
			{string(Mermaid(p)), `"a#34;#92;N#60;script#62;#38;lt#59; #65533;#65533;direction#32;LR<br>`},
		} {
			if !strings.Contains(c.got, c.want) || strings.ContainsAny(c.got, "\x1b\u202e") {
				t.Errorf("want %s in\n%s", c.want, c.got)
			}
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"ab cd ef":               "ab cd|ef",
		"abcdefg":                "abcde|fg",
		"狐狐狐":                    "狐狐|狐",
		strings.Repeat("a", 999): strings.Repeat("aaaaa|", maxLines-1) + "aaaaa…",
	} {
		if got := quoted(wrap(nameLine, text, 5), plain, "|"); got != `"`+want+`"` {
			t.Errorf("%q wraps as %s, want %s", text, got, want)
		}
	}
}

func TestSVGStopsAtItsLimit(t *testing.T) {
	for _, nodes := range []int{MaxSVGNodes, MaxSVGNodes + 1} {
		_, err := SVG(parse(t, "{id: x, kind: bt, root: {sequence: ["+strings.Repeat("{wait_s: 1},", nodes-1)+"]}}"))
		if (err != nil) != (nodes > MaxSVGNodes) {
			t.Errorf("%d nodes: %v", nodes, err)
		}
	}
}
