package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "night", short: "Money or sips over an evening",
		long: `
Players keep their chairs and strategies, the opening roll picks who starts, and each
winner starts the next game. Gives each player's win rate, net per night, chance to go
home ahead and spread of nights. --lineup goes by chair, and --games is rounded up to
whole nights. --method exact gives win rates and nets only, and takes no --bankroll.`,
		example: `
pipwise threes night --lineup optimal,min-score,threes-only,keep-one --chart night.svg
pipwise threes night --lineup optimal,threes-only,threes-only --ante 0.25 --bankroll 20
pipwise threes night --rules atlas --stakes cup --games-per-night 20`,
		plots: []string{"spread", "ahead", "net"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Night
			lineup := lineupFlags(cmd)
			cmd.Flags().Lookup("lineup").Usage = "`STRATEGIES` by chair, with commas between them"
			addFlag(cmd, "games-per-night", "50", "a night lasts `N` games, up to 100,000", into(&q.GamesPerNight, countUpTo(analysis.MaxGamesPerNight)))
			addFlag(cmd, "bankroll", "", "everyone brings `N` antes, and leaves when broke", into(&q.Bankroll, countUpTo(analysis.MaxBankroll)))
			addFlag(cmd, "ante", "", "show money, at this `AMOUNT` an ante: 5, 0.25 or '$5'", func(text string) (err error) {
				q.Ante, q.Currency, err = typed.Ante(text)
				return err
			})
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, q.Lineup, err = lineup()
				return q, err
			}
		},
	})
}

// countUpTo makes a parser for a whole number from one, in any form that --games takes.
func countUpTo(most uint64) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := typed.Count(text, 1, most)
		return int(n), err
	}
}
