package script

import (
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

func TestStarlarkIsSilentInASmallAddressSpace(t *testing.T) {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector needs more addresses than the limit")
	}
	output, err := exec.Command("sh", "-c", `ulimit -v 4000000 && exec "$0" -test.run='^$'`, os.Args[0]).CombinedOutput()
	if err != nil || strings.Contains(string(output), "Starlark") {
		t.Errorf("%v: %s", err, output)
	}
}
