package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

var lcrSeats = Question{
	Game: LCR, Name: "seats", Summary: "Who wins from each seat",
	Help: `
How often each seat wins Left, Center, Right, how far the first seat is from a
fair share, which seat is best, and what each should pay. Seat 1 is whoever rolls
first. With --vary it ranks the rules by the gap between seats, and with --cross it
tries every combination and gives the length of a game too.`,
	Examples: `
pipwise lcr seats --players 3-8 --chart seats.png
pipwise lcr seats --players 14 --method endgame
pipwise lcr seats --names Ann,Bo,Cy,Di,Ed --plot ring --chart table.svg
pipwise lcr seats --chips 2,0,1,4 --ante 0.25 --method both
pipwise lcr seats --vary chips=3,5 --vary finish=last-holder,dots --cross`,
	Plots:   seatPlots,
	common:  []option.Name{"names"},
	options: slices.Concat(lcrRules.options(), []Option{by, chipPrice}),
	endgame: true,
	ask: func(in *input) analysis.Question {
		q := analysis.LCRSeats{Tables: lcrRules.tables(in), ByChair: in.byChair(), WithLength: in.on(cross)}
		q.Ante, q.Currency = in.ante()
		return q
	},
}

var threesSeats = Question{
	Game: Threes, Name: "seats", Summary: "Who wins from each seat",
	Help: `
How often each seat wins Threes and what it nets, how far the first seat is from a
fair share, and which seat is best. Seat 1 is whoever rolls first.`,
	Examples: `
pipwise threes seats --players 2-8 --method exact --chart seats.svg
pipwise threes seats --lineup optimal,threes-only,min-score
pipwise threes seats --vary rules=classic,atlas`,
	Plots:   seatPlots,
	common:  []option.Name{"names"},
	options: slices.Concat([]Option{everyone, lineup}, threesRules.options(), []Option{by, ante}),
	ask: func(in *input) analysis.Question {
		q := analysis.ThreesSeats{ByChair: in.byChair(), WithLength: in.on(cross)}
		q.Ante, q.Currency = in.ante()
		q.Tables, q.Lineup = in.tablesWithLineup(threesRules)
		return q
	},
}

var seatPlots = []string{"seats", "edge", "heat", "gap", "ring"}

var by = Option{
	Name: "by", Label: "Count by", Kind: Choice, Default: "seat", Choices: []string{"seat", "chair"},
	Help: "report by `seat` (1 rolls first) or by chair (playing the opening roll)",
}

func (in *input) byChair() bool { return in.choice(by) == "chair" }

var lcrConverge = Question{
	Game: LCR, Name: "converge", Summary: "How an estimate closes on the exact value",
	Help: `
The first seat's simulated win rate after more and more games, beside the exact
one. It shows how many games a figure needs.`,
	Examples: `
pipwise lcr converge --players 4 --chart converge.svg`,
	Plots:   []string{"converge"},
	options: lcrRules.options(),
	hidden:  []option.Name{"method", "exact-up-to", "until-decided"},
	ask: func(in *input) analysis.Question {
		return analysis.LCRConvergence{Tables: lcrRules.tables(in)}
	},
}
