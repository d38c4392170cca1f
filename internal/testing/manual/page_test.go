package manual

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const module = "github.com/instinct/instinct"

var checkout, _ = filepath.Abs("../../..")

// TestMain puts a fresh binary first on PATH.
func TestMain(m *testing.M) {
	bin, err := os.MkdirTemp("", "instinct-manual")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(bin) }()
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", bin, module+"/cmd/instinct").CombinedOutput(); err != nil {
		panic(string(out))
	}
	_ = os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	m.Run()
}

// page is what the tests need of one Markdown file.
type page struct {
	path                   string // from the checkout
	blocks                 []excerpt
	spans, links, headings []excerpt
}

type excerpt struct {
	place string // as FILE:LINE
	info  string // a block's language, and the words after it
	text  string
}

func (p page) isTutorial() bool {
	return strings.HasPrefix(p.path, "docs/tutorials/")
}

// pages reads the manual. It walks the whole checkout, so that the test cache sees any change to the binary's source.
func pages(t *testing.T) (all []page) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(checkout), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || path != "." && entry.Name()[0] == '.'):
			return fs.SkipDir
		case strings.HasSuffix(path, ".md") && !strings.HasPrefix(path, "internal/") && !strings.Contains(path, "testdata/"):
			all = append(all, readPage(t, path))
		}
		return nil
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("read %d pages: %v", len(all), err)
	}
	return all
}

func readPage(t *testing.T, path string) page {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(checkout, path))
	must(t, err)
	p := page{path: path}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	must(t, ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		add := func(list *[]excerpt, info, text string) {
			line := 1 + bytes.Count(source[:max(n.Pos(), 0)], []byte("\n"))
			*list = append(*list, excerpt{fmt.Sprintf("%s:%d", path, line), info, text})
		}
		switch n := n.(type) {
		case *ast.FencedCodeBlock:
			info := ""
			if n.Info != nil {
				info = string(n.Info.Value(source))
			}
			add(&p.blocks, info, string(n.Lines().Value(source)))
		case *ast.CodeSpan:
			add(&p.spans, "", plainText(n, source))
		case *ast.Heading:
			add(&p.headings, "", plainText(n, source))
		case *ast.Link:
			add(&p.links, "", string(n.Destination))
		case *ast.Image:
			add(&p.links, "", string(n.Destination))
		}
		return ast.WalkContinue, nil
	}))
	return p
}

func plainText(n ast.Node, source []byte) string {
	if t, ok := n.(*ast.Text); ok {
		return string(t.Value(source))
	}
	var all strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plainText(child, source))
	}
	return all.String()
}

func instinct(dir string, args ...string) (string, error) {
	cmd := exec.Command("instinct", args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
