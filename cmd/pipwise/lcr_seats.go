package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: lcrGame, use: "seats", short: "Who wins from each seat",
		long: `
How often each seat wins Left, Center, Right, how far the first seat is from a
fair share, and which seat is best. Seat 1 is whoever rolls first.`,
		example: `
pipwise lcr seats --players 3-8 --chart seats.png
pipwise lcr seats --players 6 --method both
pipwise lcr seats --chips 2,0,1,4
pipwise lcr seats --vary max-dice=3,first-lap,none`,
		plots: []string{"seats", "edge", "heat", "gap"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.LCRSeats
			tables := lcrFlags(cmd)
			byChairFlag(cmd, &q.ByChair)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
