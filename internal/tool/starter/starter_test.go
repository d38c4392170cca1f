package starter

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/instinct/instinct/internal/tool/schema"
)

func TestSettingsNameEverySchema(t *testing.T) {
	dir := t.TempDir()
	written, err := Write(dir)
	if err != nil {
		t.Fatal(err)
	}
	var settings struct {
		JSON []struct{ URL string } `json:"json.schemas"`
		YAML map[string][]string    `json:"yaml.schemas"`
	}
	data, err := os.ReadFile(filepath.Join(dir, ".vscode", "settings.json"))
	if err := errors.Join(err, json.Unmarshal(data, &settings)); err != nil {
		t.Fatal(err)
	}
	if len(settings.JSON) != len(schema.Kinds()) {
		t.Errorf("it names %d schemas of %d", len(settings.JSON), len(schema.Kinds()))
	}
	for _, entry := range settings.JSON {
		if !slices.Contains(written, filepath.Join(dir, entry.URL)) || settings.YAML[entry.URL] == nil {
			t.Errorf("%s was not written, or does not serve YAML", entry.URL)
		}
	}
}

func TestALinkToNothingIsNotWrittenThrough(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink("elsewhere", filepath.Join(dir, "README.md")); err != nil {
		t.Skip(err)
	}
	_, err := Write(dir)
	entries, _ := os.ReadDir(dir)
	if _, taken := errors.AsType[TakenError](err); !taken || len(entries) != 1 {
		t.Errorf("got %v, and %d files", err, len(entries))
	}
}
