package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The example hosts' packs have vocabulary files, which stand in for their code.
func TestCommandsOnTheExamplePacks(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/examples",
		Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS("../../examples")) },
	})
}
