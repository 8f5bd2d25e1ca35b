package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

func init() { register(&threesCalls) }

var threesCalls = Question{
	Game: Threes, Name: "calls", Summary: "How often each Atlas call is heard",
	Help: `
How often the table calls Halle Berry, Une Balloon and the rest: per turn, as
"1 in N", and per night. Here --rules is atlas unless you say otherwise.`,
	Examples: `
pipwise threes calls --method exact --chart calls.png
pipwise threes calls --off-table 5% --sadness 8 --games 1M
pipwise threes calls --players 3-6 --games-per-night 20 --method exact`,
	Plots:   []string{"calls"},
	options: slices.Concat([]Option{gamesPerNight.with("50", "a night lasts `N` games"), everyone, lineup}, atlasRules.options()),
	hidden:  []option.Name{"until-decided", "kernel"},
	ask: func(in *input) analysis.Question {
		q := analysis.Calls{GamesPerNight: int(in.count(gamesPerNight))}
		q.Tables, q.Lineup = in.tablesWithLineup(atlasRules)
		return q
	},
}

var atlasRules = threesRules.preset("atlas")
