package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime/debug"
	"strings"
)

const noVersion = "(devel)"

// version is that of the module: a tag, or the commit that it was built from.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" {
		return noVersion
	}
	return info.Main.Version
}

// release tells engines apart whose runs may differ. A build that is of no commit is known by its own bytes.
func release() string {
	name := version()
	if name != noVersion && !strings.HasSuffix(name, "+dirty") {
		return name
	}
	path, _ := os.Executable() // without it, Open fails
	file, err := os.Open(path)
	if err != nil {
		return name
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return name
	}
	return fmt.Sprintf("%s %08x", name, sum.Sum32())
}
