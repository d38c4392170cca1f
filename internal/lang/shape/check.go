package shape

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// Checker holds documents against shapes.
type Checker struct {
	Report *document.Report
	// Replace, if set, may put another value in the place of each one before
	// it is checked, or return nil for one that it has reported as unusable.
	Replace func(*document.Node) *document.Node
}

// Check reports all that is wrong with n, which messages call what. It
// returns the part of n that is fit for use: a value of the wrong type becomes
// nil, and an object loses such members. Values of type Any pass untouched.
func (c Checker) Check(n *document.Node, s *Shape, what string) *document.Node {
	if s.Type == Any {
		return n
	}
	if c.Replace != nil {
		n = c.Replace(n)
		if n == nil {
			return nil
		}
	}
	if i := slices.IndexFunc(s.Options, func(o *Shape) bool { return o.Accepts(n.Kind) }); i >= 0 {
		s = s.Options[i]
	}
	if !s.Accepts(n.Kind) || s.Length > 0 && len(n.Items) != s.Length {
		WrongType(c.Report, n, what, s)
		return nil
	}
	switch s.Type {
	case Number, Integer:
		return c.number(n, s, what)
	case Text:
		if len(s.Enum) > 0 && !slices.Contains(s.Enum, n.Text) {
			f := c.Report.Error(n.Pos, "WrongType", "%s cannot be %.60q", what, n.Text).Suggest(n.Text, s.Enum)
			if ours := s.Synonyms[strings.ToLower(n.Text)]; ours != "" {
				f.Hint("here that is called %q", ours).OfferWords(n.Text, ours)
			}
			return nil
		}
	case List:
		return c.list(n, s, what)
	case Map, Object:
		return c.object(n, s, what)
	case Any, Bool, OneOf: // there is nothing more to check
	}
	return n
}

// largestInteger is where float64 stops holding every whole number.
const largestInteger = 1 << 53

func (c Checker) number(n *document.Node, s *Shape, what string) *document.Node {
	whole := s.Type == Number || n.Number == math.Trunc(n.Number) && math.Abs(n.Number) <= largestInteger
	switch {
	case whole && (s.Range == nil || s.Range.Contains(n.Number)):
		return n
	case s.Range == nil || !whole && s.Range.Code == "":
		WrongType(c.Report, n, what, s)
	default:
		allowed := s.Range.String()
		if s.Type == Integer {
			allowed = "a whole number, " + allowed
		}
		c.Report.Error(n.Pos, cmp.Or(s.Range.Code, "ValueOutOfRange"), "%s is %s", what, n).Hint("it must be %s", allowed)
	}
	return nil
}

func (c Checker) list(n *document.Node, s *Shape, what string) *document.Node {
	out := &document.Node{Kind: document.List, Pos: n.Pos, Items: make([]*document.Node, len(n.Items))}
	what = "an item of " + what
	for i, item := range n.Items {
		out.Items[i] = c.Check(item, s.Elem, what)
	}
	if slices.Contains(out.Items, nil) {
		return nil
	}
	return out
}

func (c Checker) object(n *document.Node, s *Shape, what string) *document.Node {
	out := &document.Node{Kind: document.Object, Pos: n.Pos, Members: make([]document.Member, 0, len(n.Members))}
	var misspelt, absent []string
	for _, m := range n.Members {
		valueShape := s.Elem
		if s.Type == Object {
			field := s.Field(m.Key)
			if field == nil {
				if absent == nil {
					absent = slices.DeleteFunc(s.Names(), func(name string) bool { return name == "$schema" || n.Get(name) != nil })
				}
				misspelt = append(misspelt, c.unknownKey(m, s, absent, what))
				continue
			}
			if m.Value.Kind == document.Null && !field.Required {
				if !field.mayBeBlank() {
					WarnOfBlank(m, c.Report)
				}
				continue // as if left out, which is what an empty YAML value means
			}
			valueShape = field.Shape
		} else if valueShape.Type == Any && valueShape.Ref == "" {
			WarnOfBlank(m, c.Report)
		}
		m.Value = c.Check(m.Value, valueShape, m.Key)
		if m.Value != nil {
			out.Members = append(out.Members, m)
		}
	}
	for _, field := range s.Fields {
		if field.Required && n.Get(field.Name) == nil && !slices.Contains(misspelt, field.Name) {
			c.Report.Error(n.Pos, cmp.Or(field.MissingCode, "MissingField"), "%s has no %q", what, field.Name).Fix = addFix(field)
		}
	}
	return out
}

// mayBeBlank reports whether an empty value says what its author means: no entries, or no prose.
// A list may not be, since one that is left out often differs from an empty one.
func (f *Field) mayBeBlank() bool {
	return f.Shape.Type == Map || f.Shape.Ref == "params" || slices.Contains([]string{"description", "notes", "note"}, f.Name)
}

// WarnOfBlank warns if nothing was written after a member's key. One who means that writes null.
func WarnOfBlank(m document.Member, report *document.Report) {
	if m.Value.IsBlank() {
		report.Warn(m.KeyPos, "EmptyValue", "%.60s has no value, and is read as null", m.Key).Hint("give it a value, or remove the key")
	}
}

func addFix(field Field) string {
	if field.Doc == "" {
		return "add it"
	}
	return "add it: " + strings.TrimSuffix(strings.ToLower(field.Doc[:1])+field.Doc[1:], ".")
}

// unknownKey reports m, and returns the absent field that it was probably meant to
// be, so that the same slip is not also reported as a missing field.
func (c Checker) unknownKey(m document.Member, s *Shape, absent []string, what string) string {
	meant, near := document.Closest(m.Key, absent)
	if s.Open {
		// Among keys that are none of our business, only a very near one is suspect.
		if near && nearMiss(m.Key, meant) {
			c.Report.Warn(m.KeyPos, "NearMissKey", "the key %.60q is not used", m.Key).Suggest(m.Key, absent)
		}
		return ""
	}
	f := c.Report.Error(m.KeyPos, "UnknownField", "%s has no field %.60q", what, m.Key)
	if homes := s.homesOf(m.Key); len(homes) > 0 && (!near || !nearMiss(m.Key, meant)) {
		f.Hint("it belongs under %s", strings.Join(homes, " or "))
		return ""
	}
	if near {
		f.Suggest(m.Key, absent)
	} else if len(s.Fields) > 0 {
		f.Hint("choose from: %s", strings.Join(s.Names(), ", "))
	}
	return meant
}

// homesOf lists the objects within s that have a key, for one that was written too far out.
func (s *Shape) homesOf(key string) []string {
	var homes []string
	for _, field := range s.Fields {
		if field.Shape.Field(key) != nil {
			homes = append(homes, field.Name)
		}
		for _, home := range field.Shape.homesOf(key) {
			homes = append(homes, field.Name+"."+home)
		}
	}
	return homes
}

// nameOf is what messages call a value that is decoded on its own: "the creature file", by its format.
func nameOf(n *document.Node) string {
	_, noun, _ := strings.Cut(n.GetText("format"), "/")
	switch {
	case plainNoun.MatchString(noun):
		return "the " + noun + " file"
	case n.Pos.Column <= 1:
		return "the file"
	}
	return "the value"
}

var plainNoun = regexp.MustCompile(`^[a-z]{1,20}$`)

// nearMiss reports whether key, which is close to name, differs from it by no
// more than case, separators, or a letter or two in a long word.
func nearMiss(key, name string) bool {
	plain := strings.NewReplacer("_", "", "-", "", " ", "")
	key, name = plain.Replace(strings.ToLower(key)), plain.Replace(name)
	gap := len(key) - len(name)
	return key == name || key != "" && len(name) >= 4 && gap >= -1 && gap <= 1 && key[0] == name[0]
}

// WrongType reports that n, which the message calls what, is not of shape s.
func WrongType(report *document.Report, n *document.Node, what string, s *Shape) {
	got := n.Describe()
	if n.Kind == document.List && s.Length > 0 {
		got = fmt.Sprintf("a list of %d", len(n.Items))
	}
	SuggestType(report.Error(n.Pos, "WrongType", "%.60s must be %s, not %s", what, s, got), n, s.kind())
}

// plainNumber is one that nobody reads in two ways, as some would 1,500.
var plainNumber = regexp.MustCompile(`^-?\d{1,15}(\.\d+|,\d\d?)?$`)

// SuggestType gives a finding its TypeFix, and the edit if the value says plainly what was meant.
func SuggestType(f *document.Finding, n *document.Node, want document.Kind) {
	f.Fix = TypeFix(n, want)
	switch {
	case want == document.Number && plainNumber.MatchString(n.Text):
		number, _ := strconv.ParseFloat(strings.Replace(n.Text, ",", ".", 1), 64) // the pattern has checked it
		f.Offer(document.Replace(n.Pos, document.FromValue(number, n.Pos)))
	case want == document.Bool && (n.Text == "true" || n.Text == "false"):
		f.Offer(document.Replace(n.Pos, document.FromValue(n.Text == "true", n.Pos)))
	}
}

// TypeFix is the likely fix for n where a value of another kind was wanted,
// or "" if there is no telling.
func TypeFix(n *document.Node, want document.Kind) string {
	_, notNumber := strconv.ParseFloat(strings.TrimSpace(n.Text), 64)
	withComma, commaFix := document.CommaFix(n.Text)
	switch text := n.Kind == document.String; {
	case text && want == document.Number && notNumber == nil:
		return "remove the quotes"
	case text && want == document.Number && withComma == strings.TrimSpace(n.Text):
		return commaFix
	case text && want == document.Bool:
		return "write true or false, without quotes"
	case want == document.String && (n.Kind == document.Number || n.Kind == document.Bool):
		return "put it in quotes"
	case want == document.List && n.Kind != document.List && n.Kind != document.Null:
		return "put it in [ ]"
	}
	return ""
}

// Version is the schema_version that this release reads.
const Version = 1

// CheckVersion refuses a document of another schema_version, whose keys may
// mean something else. One that gives none is of the current version.
func CheckVersion(doc *document.Node, report *document.Report) bool {
	version := doc.Get("schema_version")
	if !version.Is(document.Number) || version.Number == Version {
		return true
	}
	f := report.Error(version.Pos, "UnsupportedVersion", "schema_version %s is not one that this release reads; it reads %d", version, Version)
	if version.Number > Version {
		f.Hint("upgrade Instinct")
	}
	return false
}
