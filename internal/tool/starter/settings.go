package starter

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/tool/schema"
)

// editorSettings tells VS Code which schema belongs to which files, with a line for each kind.
func editorSettings(kinds []schema.Kind) []byte {
	var forJSON, forYAML []string
	for _, kind := range kinds {
		url := "./" + schemaDir + kind.FileName()
		forJSON = append(forJSON, fmt.Sprintf(`{"url": %q, "fileMatch": [%s]}`, url, globs(kind, ".json", ".jsonc")))
		forYAML = append(forYAML, fmt.Sprintf(`%q: [%s]`, url, globs(kind, ".yaml", ".yml")))
	}
	const layout = `{
  "json.schemas": [
    %s
  ],
  "yaml.schemas": {
    %s
  }
}
`
	return fmt.Appendf(nil, layout, strings.Join(forJSON, ",\n    "), strings.Join(forYAML, ",\n    "))
}

func globs(kind schema.Kind, extensions ...string) string {
	var quoted []string
	for _, pattern := range kind.Patterns {
		for _, extension := range extensions {
			quoted = append(quoted, strconv.Quote(pattern+extension))
		}
	}
	return strings.Join(quoted, ", ")
}
