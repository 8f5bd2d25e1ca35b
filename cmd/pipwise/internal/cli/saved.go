package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

func chartCommand(c console) *cobra.Command {
	var settings []catalog.Setting
	cmd := &cobra.Command{
		Use: "chart RESULT.json", Short: "Draw a saved result again",
		Long: "Draws a result from --save with another title, size or format, without playing again.\n" +
			"With --format it also prints the result.",
		Example: examples(`
pipwise chart seats.json --chart seats.pdf --title "Sit on the starter's right"
pipwise chart seats.json --chart heat.png --plot heat --size social
pipwise chart seats.json --format csv`),
		RunE: func(cmd *cobra.Command, args []string) error {
			prints := cmd.Flags().Changed("format")
			o, err := catalog.ReadOutput(settings, catalog.WorkingDir())
			switch {
			case err != nil:
				return err
			case len(args) != 1:
				return fmt.Errorf("pipwise chart takes one saved result, not %d", len(args))
			case o.Charts == nil && !prints:
				return errors.New("say where to draw it: --chart FILE.svg, .png, .pdf or .html")
			}
			if err := checkOutput(o); err != nil {
				return err
			}
			result, err := analysis.Read(args[0])
			if err == nil {
				err = catalog.Fits(o.Chart, result)
			}
			if err != nil {
				return err
			}
			if prints {
				return errors.Join(c.save(result, o), c.deliver(cmd.Context(), result, o))
			}
			c.warn(answerOf(result, o).Warnings...)
			return errors.Join(c.save(result, o), c.writeFiles(cmd.Context(), result, o))
		},
	}
	addOptions(cmd, catalog.OutputOptions(nil), &settings)
	cmd.Flags().Lookup("save").Hidden = true
	return cmd
}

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
