package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

func init() {
	questions = append(questions, question{
		game: lcrGame, use: "replay", short: "One game, turn by turn",
		long: `
Tells the very game that a run with the same rules and seed counts under that
number. --find looks through the run's --games for a game worth telling.`,
		example: `
pipwise lcr replay --players 4 --game 17
pipwise lcr replay --find comeback --chart comeback.png
pipwise lcr replay --find longest --games 1M --format markdown`,
		plots: []string{"chips"}, hidden: notForReplays,
		bind: func(cmd *cobra.Command) ask {
			var q analysis.LCRReplay
			replayFlags(cmd, &q.Game, &q.Find, analysis.LCRGameKinds())
			tables := lcrFlags(cmd)
			byChairFlag(cmd, &q.ByChair)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}

// notForReplays are the flags that mean nothing to a single game.
var notForReplays = []string{"method", "exact-up-to", "precision", "until-decided", "shard", "resume", "vary"}

// replayFlags adds --game and --find.
func replayFlags(cmd *cobra.Command, game *uint64, find *analysis.GameKind, known []analysis.GameKind) {
	var kinds []string
	for _, kind := range known {
		kinds = append(kinds, string(kind))
	}
	addFlag(cmd, "game", "", "tell game `N` of the run, from 1 (default 1)", into(game, between(typed.Count, 1, analysis.MaxGames)))
	addFlag(cmd, "find", "", "look for a `KIND` of game: "+words.Or(kinds), func(text string) error {
		kind, err := oneOf(kinds...)(text)
		*find = analysis.GameKind(kind)
		return err
	}, kinds...)
}
