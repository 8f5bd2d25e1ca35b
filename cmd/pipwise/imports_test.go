package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers is the list in docs/architecture.md, top first.
var layers = []string{
	"cmd/pipwise", "analysis/view", "analysis", "strategy", "internal/exact", "internal/kernel", "internal/playbook", "sim",
}

// layerOf returns -1 for the small packages that any layer may use.
func layerOf(path string) int {
	if path == "analysis/stats" {
		return -1
	}
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(path+"/", layer+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "dice.example/pipwise.git/"
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(strings.ReplaceAll(string(listing), module, "")) {
		paths := strings.Fields(line)
		for _, dependency := range paths[1:] {
			if below := layerOf(dependency); below >= 0 {
				checked++
				if below < layerOf(paths[0]) {
					t.Errorf("%s depends on %s, which is above it", paths[0], dependency)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("found no imports to check")
	}
}
