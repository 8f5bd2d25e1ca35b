package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "dice.example/pipwise.git/"

// layers returns the packages of each row of the table in docs/architecture.md, top first.
func layers(t *testing.T) (rows [][]string) {
	t.Helper()
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(page), "\n## ")
	for _, row := range regexp.MustCompile(`(?m)^\| (\x60[^|]*)\|`).FindAllStringSubmatch(table, -1) {
		var paths []string
		folder := ""
		for _, name := range regexp.MustCompile("`([^`]*)`").FindAllStringSubmatch(row[1], -1) {
			if strings.HasSuffix(name[1], "/") {
				folder = name[1] // of the names that follow
			} else {
				paths = append(paths, folder+name[1])
			}
		}
		rows = append(rows, paths)
	}
	return rows
}

// confined are the libraries that only some packages may know of.
var confined = map[string][]string{
	"github.com/spf13/": {"cmd/pipwise/internal/cli"},
	"gonum.org/v1/plot": {"analysis/view", "analysis/view/chart"},
	"go.starlark.net/":  {"strategy/internal/script"},
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	rows, unused := layers(t), map[string]bool{}
	for _, path := range slices.Concat(rows...) {
		unused[path] = true
	}
	layerOf := func(path string) int {
		return slices.IndexFunc(rows, func(row []string) bool {
			return slices.ContainsFunc(row, func(listed string) bool {
				tree, whole := strings.CutSuffix(listed, "/...")
				matches := path == tree || whole && strings.HasPrefix(path, tree+"/")
				unused[listed] = unused[listed] && !matches
				return matches
			})
		})
	}
	for line := range strings.Lines(string(listing)) {
		imports := strings.Fields(line)
		path := strings.TrimPrefix(imports[0], module)
		layer := layerOf(path)
		if layer < 0 {
			t.Errorf("docs/architecture.md has no place for %s", path)
		}
		for _, imported := range imports[1:] {
			if own, found := strings.CutPrefix(imported, module); found && layerOf(own) < layer {
				t.Errorf("%s imports %s, which is above it", path, own)
			}
			for library, users := range confined {
				if strings.HasPrefix(imported, library) && !slices.ContainsFunc(users, func(user string) bool { return strings.HasPrefix(path, user) }) {
					t.Errorf("%s imports %s, which is only for %v", path, imported, users)
				}
			}
		}
	}
	for path, is := range unused {
		if is {
			t.Errorf("docs/architecture.md lists %s, which is no package", path)
		}
	}
}
