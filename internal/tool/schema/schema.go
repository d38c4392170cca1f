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
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
)

// Kind is a kind of file that has a schema.
type Kind struct {
	Name   string
	Format pack.Format
	// Patterns say where such files usually lie, as globs without an extension.
	Patterns []string
	build    func(g generator, format pack.Format) object
}

// Kinds lists them all. The first is the program.
func Kinds() []Kind {
	kinds := []Kind{{"program", pack.Behavior, []string{"behaviors/**/*", "species/*/behavior"}, programFile}}
	for _, format := range worlds.Formats() {
		build := func(g generator, _ pack.Format) object { return g.worldFile(format) }
		kinds = append(kinds, Kind{format.Noun(), format.Format, format.Patterns, build})
	}
	return append(kinds,
		Kind{"scenario", pack.Scenario, []string{"scenarios/**/*"}, scenarioFile},
		Kind{"test", pack.Test, []string{"tests/**/*"}, testFile},
		Kind{"vocabulary", pack.Vocabulary, []string{"vocabulary", "*.vocabulary"}, vocabularyFile},
	)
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

func programFile(g generator, _ pack.Format) object { return g.program(g.catalogs[0]) }

func testFile(g generator, format pack.Format) object { return g.file(scripted.FileShape(), format) }

func vocabularyFile(g generator, format pack.Format) object {
	return g.file(shape.Of(reflect.TypeFor[program.CatalogFile]()), format)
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

// worldFile describes a kind of file that a world adds.
func (g generator) worldFile(format sim.FileFormat) object {
	g.nullEntries = format.NullEntries
	if i := slices.IndexFunc(g.catalogs, func(c *program.Catalog) bool { return c.Name == format.Vocabulary }); i >= 0 {
		g.catalog = g.catalogs[i]
	}
	o := g.file(format.Shape, format.Format)
	if format.AdjustSchema != nil {
		format.AdjustSchema(o)
	}
	return o
}

func scenarioFile(g generator, format pack.Format) object {
	var names []string
	var cases []object
	o := object{"type": "object", "required": []string{"format", "world"}}
	for _, world := range worlds.ByName() {
		file := g.file(world.Scenario, format)
		events := slices.Sorted(maps.Keys(expect.Events(world.Events)))
		at(at(file, "expect")["items"].(object), "event")["enum"] = append(anys(events), nil)
		names, cases = append(names, world.Name), append(cases, when("world", world.Name, file))
		// Until a file names its world, these are the keys to offer.
		o["properties"] = object{"format": at(file, "format"), "world": maps.Clone(at(file, "world"))}
	}
	at(o, "world")["enum"] = names
	o["allOf"] = cases
	return o
}
