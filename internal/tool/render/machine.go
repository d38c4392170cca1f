package render

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/tool/check"
)

// Formats maps the name of each output format to its writer.
var Formats = map[string]func(io.Writer, document.Findings) error{"text": Text, "json": JSON, "github": GitHub, "sarif": SARIF}

// JSON writes an array of {code, severity, file, line, column, message}.
func JSON(w io.Writer, findings document.Findings) error { return encode(w, bridge.Findings(findings)) }

func encode(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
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
		rules = append(rules, object{
			"id": rule.Code, "fullDescription": object{"text": rule.Text}, "defaultConfiguration": object{"level": rule.Severity},
		})
	}
	for _, f := range findings {
		results = append(results, object{
			"ruleId": f.Code, "level": f.Severity, "message": object{"text": f.Text()},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": fileURI(f.Pos.FileName())},
				"region":           object{"startLine": max(f.Pos.Line, 1), "startColumn": max(f.Pos.Column, 1)},
			}}},
		})
	}
	return encode(w, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{"tool": object{"driver": object{"name": "instinct", "rules": rules}}, "columnKind": "unicodeCodePoints", "results": results}},
	})
}

func fileURI(name string) string {
	uri := url.URL{Path: filepath.ToSlash(name)}
	if filepath.IsAbs(name) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
