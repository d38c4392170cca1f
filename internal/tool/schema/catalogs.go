package schema

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// Catalogs returns the vocabularies that a pack can use, the default one
// first. It reports and leaves out those whose files are at fault.
func Catalogs(p *pack.Pack, report *document.Report) []*program.Catalog {
	set := vocab.Of(p)
	var catalogs []*program.Catalog
	for _, name := range set.Names() {
		switch catalog := set.Catalog(name, document.Pos{}, report); {
		case catalog == nil:
		case name == program.DefaultVocabulary:
			catalogs = append([]*program.Catalog{catalog}, catalogs...)
		default:
			catalogs = append(catalogs, catalog)
		}
	}
	return catalogs
}

// BuiltinCatalogs is Catalogs for a pack with no vocabulary files.
func BuiltinCatalogs() []*program.Catalog { return Catalogs(pack.New(), &document.Report{}) }
