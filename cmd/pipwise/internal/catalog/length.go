package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

var lcrLength = Question{
	Game: LCR, Name: "length", Summary: "How long a game lasts, the pot, and comebacks",
	Help: `
Rolls and turns in a game of Left, Center, Right and the size of the final pot, as
means and percentiles, and how often the winner had been down to no chips. Under
--finish dots it also gives the deals that a game takes.`,
	Examples: `
pipwise lcr length --players 6 --chart length.svg
pipwise lcr length --players 14 --ante '$1' --seconds-per-roll 6 --plot pot --chart pot.svg
pipwise lcr length --players 3-30 --plot comebacks --chart comebacks.png
pipwise lcr length --players 3 --vary finish=last-holder,dots --method exact
pipwise lcr length --method exact --distribution --format csv`,
	Plots:   []string{"rolls", "size", "comebacks", "pot"},
	options: slices.Concat(lcrRules.options(), []Option{chipPrice, secondsPerRoll, distribution}),
	hidden:  []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		q := analysis.LCRLength{Tables: lcrRules.tables(in), Distribution: in.on(distribution), SecondsPerRoll: in.pace()}
		q.Ante, q.Currency = in.ante()
		return q
	},
}

var threesLength = Question{
	Game: Threes, Name: "length", Summary: "Rolls, ties, the pot and the winning score",
	Help: `
Rolls and rounds in a game of Threes, how often a round is tied or won instantly, and
the pot and the winning score. A table with --tie push is also played with roll-offs,
and one with --sadness without it, to show what each rule does.`,
	Examples: `
pipwise threes length --rules atlas --method both
pipwise threes length --vary tie=roll-off,push --chart pot.svg
pipwise threes length --vary sadness=off,6,12 --plot rolls --chart rolls.png
pipwise threes length --method exact --distribution --format csv`,
	Plots: []string{"pot", "score", "rolls"},
	options: slices.Concat([]Option{everyone, lineup}, threesRules.options(), []Option{
		secondsPerRoll, distribution.with("", "make CSV and JSON rows give the chance of every length, pot and winning score"),
	}),
	hidden: []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		q := analysis.ThreesLength{Distribution: in.on(distribution), SecondsPerRoll: in.pace()}
		q.Tables, q.Lineup = in.tablesWithLineup(threesRules)
		return q
	},
}

var distribution = Option{
	Name: "distribution", Label: "Every value's chance in the CSV", Kind: Switch,
	Help: "make CSV and JSON rows give the chance of every length and pot",
}

var threesCalls = Question{
	Game: Threes, Name: "calls", Summary: "How often each Atlas call is heard",
	Help: `
How often the table calls Halle Berry, Une Balloon and the rest: per turn, as
"1 in N", and per night. Here --rules is atlas unless you say otherwise.`,
	Examples: `
pipwise threes calls --method exact --chart calls.png
pipwise threes calls --off-table 5% --sadness 8 --games 1M
pipwise threes calls --players 3-6 --games-per-night 20 --method exact`,
	Plots: []string{"calls"},
	options: slices.Concat([]Option{gamesPerNight.with("50", "a night lasts `N` games"), everyone, lineup},
		atlasRules.options()),
	hidden: []option.Name{"until-decided", "kernel"},
	ask: func(in *input) analysis.Question {
		q := analysis.Calls{GamesPerNight: int(in.count(gamesPerNight))}
		q.Tables, q.Lineup = in.tablesWithLineup(atlasRules)
		return q
	},
}

var atlasRules = threesRules.preset("atlas")

var threesScores = Question{
	Game: Threes, Name: "scores", Summary: "The distribution of one turn's score",
	Help: `
How the first seat's first turn ends under each strategy, with no score to beat.
With no strategy named, it shows min-score and threes-only.`,
	Examples: `
pipwise threes scores min-score threes-only --chart scores.svg
pipwise threes scores min-score --instant-win none --method exact`,
	Plots:     []string{"scores"},
	Arguments: strategyArguments("Strategies", "[STRATEGY...]", "min-score", "threes-only"),
	options: slices.Concat([]Option{against.with("min-score", "the `STRATEGY` that best-response responds to")},
		threesRules.options()),
	hidden: []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		return analysis.Scores{
			Against: in.strategy(against), Strategies: in.argumentPlans(), Tables: threesRules.tables(in),
		}
	},
}
