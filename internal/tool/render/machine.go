package render

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/check"
)

// Formats maps the name of each output format to its writer.
var Formats = map[string]func(io.Writer, document.Findings) error{"text": Text, "json": JSON, "github": GitHub, "sarif": SARIF}

// JSON writes an array of {code, severity, file, line, column, message}.
func JSON(w io.Writer, findings document.Findings) error { return encode(w, bridge.Findings(findings)) }

func encode(w io.Writer, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(w, document.EscapeControls(text.String()))
	return err
}

// GitHub writes workflow commands, which GitHub Actions shows on a pull request.
func GitHub(w io.Writer, findings document.Findings) error {
	data := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for _, f := range findings {
		file := property.Replace(document.Printable(filepath.ToSlash(f.Pos.FileName())))
		if _, err := fmt.Fprintf(w, "::%s file=%s,line=%d,col=%d,title=%s::%s\n",
			f.Severity, file, f.Pos.Line, f.Pos.Column, f.Code, data.Replace(document.Printable(f.Text()))); err != nil {
			return err
		}
	}
	return nil
}

type object = map[string]any

// SARIF writes a SARIF 2.1.0 log, for code scanning.
func SARIF(w io.Writer, findings document.Findings) error {
	rules, results := []object{}, []object{}
	for _, rule := range check.Rules() {
		rules = append(rules, sarifRule(rule))
	}
	for _, f := range findings {
		end := f.Pos.End()
		results = append(results, object{
			"ruleId": f.Code, "level": f.Severity, "message": sarifText(f.Text()),
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": fileURI(f.Pos.FileName())},
				"region": object{
					"startLine": max(f.Pos.Line, 1), "startColumn": max(f.Pos.Column, 1),
					"endLine": max(end.Line, 1), "endColumn": max(end.Column, 1),
				},
			}}},
		})
	}
	return encode(w, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{"tool": object{"driver": object{"name": "instinct", "rules": rules}}, "columnKind": "unicodeCodePoints", "results": results}},
	})
}

// maxDescription is the most characters that GitHub takes in a rule's description.
const maxDescription = 1024

func sarifRule(rule check.Rule) object {
	summary, _, _ := strings.Cut(strings.Join(strings.Fields(rule.Text), " "), ". ")
	help := object{"text": doubledBraces.Replace(rule.Text), "markdown": doubledBraces.Replace(rule.Text)}
	if diff := rule.Diff(); diff != "" {
		help["markdown"] = doubledBraces.Replace(rule.Text + "\n\n```diff\n" + diff + "```")
	}
	return object{
		"id": rule.Code, "shortDescription": sarifDescription(strings.TrimSuffix(summary, ".") + "."), "fullDescription": sarifDescription(rule.Text),
		"help": help, "defaultConfiguration": object{"level": rule.Severity},
	}
}

// doubledBraces is needed since SARIF reads {0} in any message as a placeholder.
var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

func sarifText(text string) object { return object{"text": doubledBraces.Replace(text)} }

// sarifDescription keeps as many whole sentences as fit.
func sarifDescription(text string) object {
	for utf8.RuneCountInString(doubledBraces.Replace(text)) > maxDescription {
		text = text[:strings.LastIndex(text, ". ")+1]
	}
	return sarifText(text)
}

func fileURI(name string) string {
	uri := url.URL{Path: filepath.ToSlash(name)}
	if filepath.IsAbs(name) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
