package shape

import (
	"reflect"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// Naming says that a text, or each key of a map, is the name of something. Editors find definitions
// and references by it, and complete and rename by it. It has no part in checking a file.
type Naming struct {
	Role Role
	Kind string // of the thing, as a message would say it: "ability"
	// By is a key beside the text whose value picks the kind, from Kinds. Of a dotted path, the last word does.
	By    string
	Kinds map[string]string
	Words []string // that may stand there too and name nothing, so that nothing may be named so
	After string   // if set, the name is only what follows this in the text
}

// Role is what a name does where it stands. Each is also the struct tag that gives it.
type Role string

// The roles. A name is in reach from its own file, and from the files that use that file.
const (
	// Declares gives a thing its name: declares:"ability".
	Declares Role = "declares"
	// Shares is Declares for a name that means one thing in the whole pack, as a signal's does.
	Shares Role = "shares"
	// Names refers to a thing in reach.
	Names Role = "names"
	// Matches is Names, but with no such thing in reach it means any of that name in the pack.
	Matches Role = "matches"
	// Uses refers to a program or a record, and brings its names into reach.
	Uses Role = "uses"
)

// Name returns a text that has a role.
func Name(role Role, kind string, words ...string) *Shape {
	return &Shape{Type: Text, Naming: Naming{Role: role, Kind: kind, Words: words}}
}

// KindIn is the kind that a text names within an object, or "" for none.
func (n Naming) KindIn(object *document.Node) string {
	if n.By == "" {
		return n.Kind
	}
	by := object.GetText(n.By)
	return n.Kinds[by[strings.LastIndexByte(by, '.')+1:]]
}

// namingOf reads a tag such as names:"phase", or matches:"event: hit=ability phase=phase".
func namingOf(tag reflect.StructTag) Naming {
	for _, role := range []Role{Declares, Shares, Names, Matches, Uses} {
		text := tag.Get(string(role))
		if by, cases, varies := strings.Cut(text, ":"); varies {
			return Naming{Role: role, By: by, Kinds: pairs(cases)}
		} else if text != "" {
			return Naming{Role: role, Kind: text, After: tag.Get("after"), Words: words(tag.Get("words"))}
		}
	}
	return Naming{}
}

// pairs reads a=b c=d. It gives nil for none.
func pairs(text string) map[string]string {
	if text == "" {
		return nil
	}
	all := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		key, value, _ := strings.Cut(pair, "=")
		all[key] = value
	}
	return all
}
