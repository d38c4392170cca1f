package arena

import (
	"reflect"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/creature"
)

// creatureKind tells the tools about creature files.
var creatureKind = &sim.RecordKind{
	FileFormat: sim.FileFormat{
		Format:     pack.Creature,
		Shape:      shape.Of(reflect.TypeFor[creature.Record]()),
		Vocabulary: "combat",
		Patterns:   []string{"creatures/**/*"},
		Lint: func(l *lint.Linter, catalog *program.Catalog, files []*pack.File, examples *pack.Pack) {
			creature.Lint(l, catalog, files, examples)
		},
		AdjustSchema: allowTemplates,
	},
	Plural: "creatures", NameKey: "id", UnknownCode: "UnknownCreature",
	NewPath:     "creatures/%s.yaml",
	NewText:     "stats: {max_hp: 100}\nabilities:\n  - {id: strike, damage: 10}\nai:\n  behavior_tree: melee_aggressive\n",
	Templates:   &sim.Templates{Join: creature.Join, Flatten: creature.Flatten},
	TestKeys:    shape.Of(reflect.TypeFor[testKeys]()),
	TestProgram: testProgram,
	Profile:     profile,
	Page: sim.PageLayout{
		Hidden:   []string{"abstract", "role", "ai.behavior_tree", "ai.params"},
		Defaults: []string{"stats", "ai"}, // designers compare creatures by these numbers
		Lead:     "phases",
	},
}

var rulesFormat = sim.FileFormat{
	Format:   pack.Rules,
	Shape:    shape.Of(reflect.TypeFor[creature.Rules]()),
	Patterns: []string{"rules"},
	Lint: func(l *lint.Linter, _ *program.Catalog, files []*pack.File, _ *pack.Pack) {
		if len(files) > 0 {
			creature.LoadRules(l.Pack, &l.Report)
		}
	},
}

// allowTemplates lets a template, or a creature that extends one, leave out what the other gives.
func allowTemplates(schema map[string]any) {
	type object = map[string]any
	properties := schema["properties"].(object)
	schema["required"] = []string{"format", "id"}
	delete(properties["reactions"].(object)["items"].(object), "required")
	delete(properties["ai"].(object), "required")
	schema["if"] = object{"anyOf": []any{object{"required": []string{"extends"}}, object{"required": []string{"abstract"}}}}
	schema["else"] = object{"required": []string{"ai"}, "properties": object{
		"ai":        object{"required": []string{"behavior_tree"}},
		"reactions": object{"items": object{"required": []string{"event", "steps"}}},
	}}
}

// testKeys is how a case of a scripted test names a creature.
type testKeys struct {
	Creature string `json:"creature" uses:"creature" doc:"In place of program: the id of a creature, whose tree and params are used."`
}

func testProgram(c sim.TestCase) (*pack.Pack, pack.Use) {
	catalog := c.Catalog()
	if catalog == nil {
		return c.Pack, pack.Use{}
	}
	record := creature.Load(creature.Join(c.Pack, c.Builtin), catalog, c.Node.At("creature"), c.Report)
	if record == nil {
		return c.Pack, pack.Use{}
	}
	return c.Pack, record.Use()
}

func profile(file *pack.File, root *document.Node) sim.Profile {
	ai := root.Get("ai")
	p := sim.Profile{
		ID: file.Root.GetText("id"), Name: file.Root.GetText("name"), Abstract: creature.IsAbstract(file),
		Use: pack.Use{Program: ai.Get("behavior_tree"), Beside: file.Path, Layers: []*document.Node{ai.Get("params")}, Routines: creature.ReactionsOf(root)},
	}
	p.Facts = func(tuned *program.Program) []sim.Fact {
		stated := creature.Record{Role: root.GetText("role")}
		role := sim.Fact{Label: "Role", Doc: "Which rules hold for it", Value: stated.Traits(tuned).Role.String(), Origin: "inferred"}
		if role.Value == stated.Role {
			role.Origin = "stated"
		}
		return []sim.Fact{role}
	}
	// A creature's own leash wins over the tree's param of that name.
	if leash := ai.Member("leash_range"); leash != nil {
		p.Overrides = append(p.Overrides, *leash)
	}
	return p
}
