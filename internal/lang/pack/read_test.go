package pack

import (
	"testing"
	"testing/fstest"
)

func TestWhichFilesAreOurs(t *testing.T) {
	const idle = "id: p\nkind: bt\nroot: {act: {do: idle}}\n"
	for name, c := range map[string]struct{ text, want string }{
		"forêt/Écureuil.YAML":      {idle, "read"},
		"a.yml":                    {"---\n---\n" + idle, "read"},
		"package.json":             {`{"name": "game", "format": "esm", "a": 1, "a": 2}`, "left alone"},
		"list.json":                {`[1]`, "left alone"},
		"ci.yml":                   {"on: push\njobs: {a: {if: '${{ x }}'}}\n", "left alone"},
		"stack.yaml":               {"a: !Ref b\nc: !GetAtt [d, e]\n", "left alone"},
		"cluster.yaml":             {"kind: Pod\n---\nkind: Service\n", "left alone"},
		"settings.yaml":            {"# nothing yet\n", "left alone"},
		"node_modules/broken.json": {"{", "left alone"},
		"broken.json":              {"{", "Syntax"},
		"empty.json":               {"", "Syntax"},
		"behaviors/empty.yaml":     {"", "Syntax"},
		"vole/species.yml":         {"", "Syntax"},
		"second.yaml":              {"a: 1\n---\n" + idle, "Syntax"},
		"tag.yaml":                 {"id: p\nkind: bt\nroot: {cond: !is_day && self.x}\n", "Syntax"},
		"key.yaml":                 {"{id: p, Kind: bt, root: {cond: is_day}}", "UnknownField"},
		"capitals.yaml":            {"{id: p, kind: BT, root: {}}", "WrongType"},
		"format.yaml":              {"format: instinct/specie", "UnknownFormat"},
	} {
		p, got := Load(fstest.MapFS{name: {Data: []byte(c.text)}}, ""), "left alone"
		if findings := p.Findings(); len(findings) == 1 {
			got = findings[0].Code
		} else if len(findings) == 0 && len(p.Files(Behavior)) == 1 {
			got = "read"
		} else if len(p.All()) > 0 {
			got = findings.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
