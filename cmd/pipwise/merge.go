package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() { tools = append(tools, mergeCommand) }

func mergeCommand(c console) *cobra.Command {
	var o output
	cmd := &cobra.Command{
		Use: "merge PART.json...", Short: "Join the shards of a run",
		Long: "Joins results made with --shard, in any order, into the very result of one run.",
		Example: examples(`
pipwise lcr seats --games 1B --shard 1/2 --save part1.json
pipwise lcr seats --games 1B --shard 2/2 --save part2.json
pipwise merge part1.json part2.json --chart seats.svg`),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := o.check(); err != nil {
				return err
			}
			result, err := analysis.Merge(paths...)
			if err != nil {
				return err
			}
			return c.deliver(cmd.Context(), result, o)
		},
	}
	cmd.Flags().SortFlags = false
	o.addFlags(cmd, nil)
	return cmd
}
