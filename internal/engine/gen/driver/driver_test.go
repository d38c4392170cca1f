package driver

import (
	"bytes"
	"os"
	"testing"
)

func TestTheStandInHasTheRealValues(t *testing.T) {
	want, err := os.ReadFile("../../../../gensupport/values.go")
	if got, _ := templateFiles.ReadFile("templates/go_values.tmpl"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("templates/go_values.tmpl is out of date (%v): run go generate", err)
	}
}
