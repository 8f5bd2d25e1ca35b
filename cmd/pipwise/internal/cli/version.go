package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/sim/kernel"
)

// release is set by the linker for release archives.
var release string

// version returns the release, or else what the go command recorded: a tag, or
// a date and commit.
func version() string {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return cmp.Or(release, recorded, "(devel)")
}

func versionCommand(c console) *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Report the build, and the kernels that it can run here",
		Example: examples("pipwise version"), Args: noArguments,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(c.stdout, "pipwise %s\nbuilt with %s for %s/%s\nkernels: %v\n",
				version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, kernel.Available())
			return err
		},
	}
}
