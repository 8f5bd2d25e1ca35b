package main

import (
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/threes"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "calls", short: "How often each Atlas call is heard",
		long: `
How often the table calls Halle Berry, Une Balloon and the rest: per turn, as
"1 in N", and per night. Here --rules is atlas unless you say otherwise.`,
		example: `
pipwise threes calls --method exact --chart calls.png
pipwise threes calls --off-table 5% --sadness 8 --games 1M
pipwise threes calls --players 3-6 --games-per-night 20 --method exact`,
		plots: []string{"calls"}, hidden: []string{"until-decided", "kernel"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Calls
			addFlag(cmd, "games-per-night", "50", "a night lasts `N` games", into(&q.GamesPerNight, countUpTo(analysis.MaxGamesPerNight)))
			tables := lineupFlagsFrom(cmd, threes.Atlas)
			preset := cmd.Flags().Lookup("rules")
			preset.Usage = strings.Replace(preset.Usage, "default classic", "default atlas", 1)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, q.Lineup, err = tables()
				return q, err
			}
		},
	})
}
