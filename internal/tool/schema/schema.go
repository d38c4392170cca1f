// Package schema writes JSON Schemas from the descriptions that the decoder
// uses. A schema allows every file that loads; it leaves to lint whatever
// needs a param's value, an expression's meaning or another file.
package schema

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/species"
)

// Kind is a kind of file that has a schema.
type Kind struct {
	Name   string
	Format pack.Format
	build  func(g generator, format pack.Format) object
}

// Kinds lists them all. The first is the program.
var Kinds = []Kind{
	{"program", pack.Behavior, func(g generator, _ pack.Format) object { return g.program(g.catalogs[0]) }},
	{"species", pack.Species, speciesFile},
	{"creature", pack.Creature, creatureFile},
	{"rules", pack.Rules, fileOf[creature.Rules]},
	{"scenario", pack.Scenario, scenarioFile},
	{"test", pack.Test, fileOf[scripted.File]},
	{"vocabulary", pack.Vocabulary, fileOf[program.CatalogFile]},
}

// FileName is what the kind's schema is called in a folder of schemas.
func (k Kind) FileName() string { return k.Name + ".schema.json" }

// JSON writes the schema. A program is held to the catalogue that it names, or
// to the first if it names none. Of one that names a vocabulary that is not
// among them, only the structure is checked.
func (k Kind) JSON(catalogs []*program.Catalog) []byte {
	g := generator{catalogs: catalogs, definitions: object{}}
	root := k.build(g, k.Format)
	root["$schema"] = "http://json-schema.org/draft-07/schema#" // the latest that editors support in full
	root["title"] = "Instinct " + k.Name
	root["allowComments"], root["allowTrailingCommas"] = true, true // for VS Code
	if len(g.definitions) > 0 {
		root["definitions"] = g.definitions
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(root); err != nil {
		panic(err) // it holds only texts, booleans and finite numbers
	}
	return out.Bytes()
}

func fileOf[T any](g generator, format pack.Format) object {
	return g.file(shape.Of(reflect.TypeFor[T]()), format)
}

// file describes a whole file, which is known by its format.
func (g generator) file(s *shape.Shape, format pack.Format) object {
	o := g.value(s)
	at(o, "format")["enum"] = []any{format}
	at(o, "format")["type"] = "string"
	required, _ := o["required"].([]string)
	o["required"] = append([]string{"format"}, required...)
	pinVersion(o)
	return o
}

func pinVersion(file object) { at(file, "schema_version")["enum"] = []any{shape.Version, nil} }

func speciesFile(g generator, format pack.Format) object {
	g.nullEntries = true
	o := fileOf[species.Record](g, format)
	at(o, "format")["enum"] = []any{format, "speeeecies/species"}
	return o
}

func creatureFile(g generator, format pack.Format) object {
	if i := slices.IndexFunc(g.catalogs, func(c *program.Catalog) bool { return c.Name == "combat" }); i >= 0 {
		g.catalog = g.catalogs[i]
	}
	// A template or its heir may leave out what the other gives.
	o := fileOf[creature.Record](g, format)
	o["required"], at(o, "effects")["items"].(object)["required"] = []string{"format", "id"}, []string{"id"}
	delete(at(o, "ai"), "required")
	o["if"] = object{"anyOf": []any{object{"required": []string{"extends"}}, object{"required": []string{"abstract"}}}}
	o["else"] = object{"required": []string{"ai"}, "properties": object{
		"ai":      object{"required": []string{"behavior_tree"}},
		"effects": object{"items": object{"required": []string{"duration_s"}}},
	}}
	return o
}

func scenarioFile(g generator, format pack.Format) object {
	var names []string
	var cases []object
	o := object{"type": "object", "required": []string{"format", "world"}}
	for _, world := range worlds.Known() {
		file := g.file(world.Scenario, format)
		events := slices.Sorted(maps.Keys(expect.Events(world.Name)))
		at(at(file, "expect")["items"].(object), "event")["enum"] = append(anys(events), nil)
		names, cases = append(names, world.Name), append(cases, when("world", world.Name, file))
		// Until a file names its world, these are the keys to offer.
		o["properties"] = object{"format": at(file, "format"), "world": maps.Clone(at(file, "world"))}
	}
	at(o, "world")["enum"] = names
	o["allOf"] = cases
	return o
}
