// Package driver builds generated code with a language's own compiler, and runs it as a child
// process. The child passes each call of the host back through a pipe, so the same Go code can
// play the host for the interpreter and for every language.
package driver

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/lang/program"
)

// toolchain is how to build and run one language. Commands run in the folder that holds the files.
type toolchain struct {
	needs  map[string]string // what each program on PATH is
	folder string            // of the generated files
	files  map[string]string // by path, the templates of the rest
	build  string
	// strictBuild stands in for build where any warning is a fault.
	strictBuild []string
	run         string
	env         []string
}

const (
	cWarnings   = " -pedantic -Wall -Wextra -Wconversion -Wshadow -Werror "
	dotnetBuild = "dotnet build --output out --verbosity quiet -nodeReuse:false -p:UseSharedCompilation=false"
	tsc         = "tsc --strict --target es2020 --lib es2020 --module commonjs --typeRoots . driver.ts"
)

var toolchains = map[string]toolchain{
	"go": {
		needs: map[string]string{"go": "the Go toolchain"}, folder: "driver",
		files: map[string]string{
			"go.mod": "go_mod.tmpl", "instinct.go": "go_instinct.tmpl", "driver/main.go": "go.tmpl",
			"gensupport/brain.go": "go_gensupport.tmpl", "gensupport/values.go": "go_values.tmpl",
		},
		build: "go build -o driver.exe ./driver", strictBuild: []string{"go vet ./driver", "go build -o driver.exe ./driver"}, run: "./driver.exe",
		env: []string{"GOWORK=off", "GOFLAGS=-buildvcs=false"},
	},
	"c": {
		needs: map[string]string{"cc": "a C compiler"}, files: map[string]string{"driver.c": "c.tmpl"},
		build: "cc -std=c99 -o driver.exe driver.c",
		strictBuild: []string{
			"c++ -x c++ -std=c++11 -fsyntax-only" + cWarnings + "driver.c",
			"cc -std=c99 -O2 -march=native -ffp-contract=fast" + cWarnings + "-o driver.exe driver.c", // free to fuse, if the code lets it
		},
		run: "./driver.exe",
	},
	"csharp": {
		needs: map[string]string{"dotnet": "the .NET SDK"},
		files: map[string]string{"Driver.cs": "csharp.tmpl", "driver.csproj": "csharp_project.tmpl", "nuget.config": "csharp_nuget.tmpl"},
		build: dotnetBuild, strictBuild: []string{dotnetBuild + " -warnaserror"}, run: "dotnet out/driver.dll",
		env: []string{
			"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
			"DOTNET_GENERATE_ASPNET_CERTIFICATE=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
		},
	},
	"ts": {
		needs: map[string]string{"tsc": "the TypeScript compiler", "node": "Node.js"},
		files: map[string]string{"driver.ts": "ts.tmpl", "package.json": "ts_package.tmpl"},
		build: tsc, run: "node driver.js",
		strictBuild: []string{tsc + " --noUnusedLocals --noUnusedParameters --noImplicitReturns --noFallthroughCasesInSwitch" +
			" --noUncheckedIndexedAccess --allowUnreachableCode false --allowUnusedLabels false"},
	},
}

//go:generate cp ../../../../gensupport/values.go templates/go_values.tmpl

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "templates/*"))

// Build generates and compiles the programs, and starts the child. If strict, a compiler's warning
// is an error. The caller closes the driver.
func Build(language *gen.Language, programs []*program.Program, strict bool) (*Driver, error) {
	tools := toolchains[language.Name]
	if err := tools.find(language.Name); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "instinct-gen-")
	if err != nil {
		return nil, err
	}
	d := &Driver{dir: dir, units: map[*program.Program]int{}}
	err = d.write(language, tools, programs)
	if err == nil {
		err = tools.compile(dir, strict)
	}
	if err == nil {
		err = d.start(tools.command(dir, tools.run))
	}
	if err != nil {
		_ = os.RemoveAll(dir)
		return nil, err
	}
	return d, nil
}

func (t toolchain) find(language string) error {
	var missing []string
	for name, what := range t.needs {
		if _, err := exec.LookPath(name); err != nil {
			missing = append(missing, name+" ("+what+")")
		}
	}
	if len(missing) > 0 {
		slices.Sort(missing)
		return fmt.Errorf("--lang %s needs %s, which PATH does not have", language, strings.Join(missing, " and "))
	}
	return nil
}

func (t toolchain) command(dir, line string) *exec.Cmd {
	words := strings.Fields(line)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), t.env...)
	return cmd
}

func (t toolchain) compile(dir string, strict bool) error {
	lines := []string{t.build}
	if strict {
		lines = t.strictBuild
	}
	for _, line := range lines {
		if out, err := t.command(dir, line).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%.4000s", line, err, bytes.TrimSpace(out))
		}
	}
	return nil
}

// write generates each program, and the driver round them. Programs that give the same code share it.
func (d *Driver) write(language *gen.Language, tools toolchain, programs []*program.Program) error {
	files, known := map[string][]byte{}, map[string]int{}
	var units []*gen.Unit
	for _, p := range programs {
		name := "p" + strconv.Itoa(len(units))
		unit, own, err := gen.Generate(p, gen.Options{Language: language, Name: name, HostName: name, Package: "main"})
		if err != nil {
			return err
		}
		identity := identityOf(unit)
		if _, same := known[identity]; !same {
			known[identity], units = len(units), append(units, unit)
			for _, file := range own {
				files[filepath.Join(tools.folder, file.Name)] = file.Text
			}
		}
		d.units[p] = known[identity]
	}
	d.built = units
	for path, name := range tools.files {
		var text bytes.Buffer
		if err := templates.ExecuteTemplate(&text, name, units); err != nil {
			return err
		}
		files[path] = text.Bytes()
	}
	for path, text := range files {
		path = filepath.Join(d.dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, text, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// identityOf is the same for two programs if the code of one serves for the other.
func identityOf(u *gen.Unit) string {
	var identity strings.Builder
	identity.WriteString(u.Signature() + u.TunedSignature())
	for _, n := range u.Program.MainNodes() {
		fmt.Fprintf(&identity, "%q%q", n.Key, n.Name)
	}
	for _, m := range u.Methods {
		fmt.Fprint(&identity, m.Role, m.Slot, " ")
	}
	return identity.String()
}
