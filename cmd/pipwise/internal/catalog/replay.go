package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/replay"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

var lcrReplay = Question{
	Game: LCR, Name: "replay", Summary: "One game, turn by turn",
	Help: `
Tells the very game that a run with the same rules and seed counts under that
number. --find looks through the run's --games for a game worth telling.`,
	Examples: `
pipwise lcr replay --players 4 --game 17
pipwise lcr replay --find comeback --chart comeback.png
pipwise lcr replay --rules wild --knock-out 2 --find three-wilds --names Ann,Bo,Cy
pipwise lcr replay --find longest --games 1M --format markdown`,
	Plots:   []string{"chips"},
	options: slices.Concat([]Option{gameNumber, findLCR}, lcrRules.options(), []Option{by}),
	hidden:  notForReplays,
	common:  []option.Name{"names"},
	ask: func(in *input) analysis.Question {
		return analysis.LCRReplay{
			Game: in.count(gameNumber), Find: replay.Kind(in.choice(findLCR)), ByChair: in.byChair(),
			Tables: lcrRules.tables(in),
		}
	},
}

var threesReplay = Question{
	Game: Threes, Name: "replay", Summary: "One game, roll by roll",
	Help: `
Tells the very game that a run with the same rules, lineup and seed counts under
that number. --find looks through the run's --games for a game worth telling.`,
	Examples: `
pipwise threes replay --players 4 --game 17
pipwise threes replay --rules atlas --find comeback --chart comeback.png
pipwise threes replay --lineup optimal,threes-only --find instant-win
pipwise threes replay --games-per-night 50 --bankroll 10 --game 140`,
	Plots: []string{"scores"},
	options: slices.Concat([]Option{gameNumber, findThrees, everyone, lineup}, nightRules.options(), []Option{
		by,
		gamesPerNight.with("", "take the game from a run of nights of `N` games"),
		bankroll.with("", "in those nights, everyone brings `N` antes"),
	}),
	hidden: notForReplays,
	common: []option.Name{"names"},
	ask: func(in *input) analysis.Question {
		q := analysis.ThreesReplay{
			Game: in.count(gameNumber), Find: replay.Kind(in.choice(findThrees)), ByChair: in.byChair(),
			GamesPerNight: int(in.count(gamesPerNight)), Bankroll: int(in.count(bankroll)),
		}
		q.Tables, q.Lineup = in.tablesWithLineup(nightRules)
		return q
	},
}

// notForReplays are the options that mean nothing to a single game.
var notForReplays = []option.Name{"method", "exact-up-to", "precision", "until-decided", "shard", "resume", "vary"}

var (
	gameNumber = Option{
		Name: "game", Label: "Game number", Kind: Count, Least: 1, Most: run.MaxGames, Usual: "1", Common: true,
		Help: "tell game `N` of the run, from 1 (default 1)",
	}
	findLCR    = findOption(replay.LCRKinds())
	findThrees = findOption(replay.ThreesKinds())
)

func findOption(kinds []string) Option {
	return Option{
		Name: "find", Label: "Look for", Kind: Choice, Choices: kinds, Common: true,
		Help: "look for a `KIND` of game: " + words.Or(kinds),
	}
}
