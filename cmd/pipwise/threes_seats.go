package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "seats", short: "Who wins from each seat",
		long: `
How often each seat wins Threes and what it nets, how far the first seat is from a
fair share, and which seat is best. Seat 1 is whoever rolls first.`,
		example: `
pipwise threes seats --players 2-8 --method exact --chart seats.svg
pipwise threes seats --lineup optimal,threes-only,min-score
pipwise threes seats --vary rules=classic,atlas`,
		plots: []string{"seats", "edge", "heat", "gap"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.ThreesSeats
			tables := lineupFlags(cmd)
			byChairFlag(cmd, &q.ByChair)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, q.Lineup, err = tables()
				return q, err
			}
		},
	})
}
