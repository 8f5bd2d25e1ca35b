package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

func mergeCommand(c console) *cobra.Command {
	var settings []catalog.Setting
	cmd := &cobra.Command{
		Use: "merge PART.json...", Short: "Join the shards of a run",
		Long: "Joins results made with --shard, in any order, into the very result of one run.",
		Example: examples(`
pipwise lcr seats --games 1B --shard 1/2 --save part1.json
pipwise lcr seats --games 1B --shard 2/2 --save part2.json
pipwise merge part1.json part2.json --chart seats.svg`),
		RunE: func(cmd *cobra.Command, paths []string) error {
			o, err := catalog.ReadOutput(settings, catalog.WorkingDir())
			if err != nil {
				return err
			}
			if err := checkOutput(o); err != nil {
				return err
			}
			result, err := analysis.Merge(paths...)
			if err != nil {
				return err
			}
			return errors.Join(c.save(result, o), c.deliver(cmd.Context(), result, o))
		},
	}
	addOptions(cmd, catalog.OutputOptions(nil), &settings)
	return cmd
}
