package catalog

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

var threesAdvise = Question{
	Game: Threes, Name: "advise", Summary: "What to keep from this roll",
	Help: `
Lists every distinct keep with its exact chance to win and its mean score, the best
first. Give the dice that you have just rolled: 3 1 1 4 6, 3,1,1,4,6 or 31146.
With no --players, the table is the smallest of at least four that fits. With no dice,
--chart FILE.html writes a page in which readers tap in their own.`,
	Examples: `
pipwise threes advise 3 1 1 4 6 --to-beat 5 --after 2
pipwise threes advise 1 2 6 --points 1 --to-beat 4 --tied 2
pipwise threes advise 24456 --rules atlas --must-keep 2
pipwise threes advise --chart advisor.html`,
	Plots:     []string{"keeps"},
	Arguments: &Option{Name: ArgumentsName, Label: "Your dice", Help: "DICE", Kind: Dice, Common: true},
	options:   slices.Concat(turnOptions, []Option{againstOptimal}, threesRules.options()),
	hidden:    simulationOptions,
	ask:       askAdvice,
}

var (
	points = Option{
		Name: "points", Label: "Points kept so far", Kind: Number, Most: uint64(threes.WorstScore), Default: "0",
		Common: true,
		Help:   "the `POINTS` on the dice that you kept earlier in the turn",
	}
	toBeat = Option{
		Name: "to-beat", Label: "Score to beat", Kind: Number, Most: uint64(threes.WorstScore), Common: true,
		Help: "the lowest `SCORE` so far (default: nobody has one)",
	}
	tied = Option{
		Name: "tied", Label: "Players who hold that score", Kind: Number, Least: 1, Most: threes.MaxPlayers - 1, Usual: "1",
		Help: "`N` players hold that score (default 1)",
	}
	after = Option{
		Name: "after", Label: "Players still to roll", Kind: Number, Most: threes.MaxPlayers - 1, Common: true,
		Help: "`N` players roll after you (default: none with --to-beat, else all the others)",
	}
	mustKeep = Option{
		Name: "must-keep", Label: "Dice that you must keep", Kind: Number, Least: 1, Most: 2, Default: "1",
		Choices: []string{"1", "2"},
		Help:    "keep at least `N` dice: 2 after a re-roll",
	}
	thrownOff = Option{
		Name: "thrown-off", Label: "Your throws off the table", Kind: Number, Most: threes.MaxThrownOff, Default: "0",
		Help: "`N` of this turn's throws have left the table",
	}
)

// turnOptions say how the turn stands.
var turnOptions = []Option{toBeat, tied, after, points, mustKeep, thrownOff}

func askAdvice(in *input) analysis.Question {
	if len(in.arguments) == 0 && in.embeds() {
		return askAdvisor(in)
	}
	q := analysis.Advise{
		Points: in.number(points), Tied: in.number(tied), MustKeep: in.number(mustKeep), Against: in.strategy(against),
	}
	q.ThrownOff = in.number(thrownOff)
	if in.given(toBeat) {
		q.ToBeat = new(threes.Score(in.number(toBeat)))
	}
	if in.given(after) {
		q.After = new(in.number(after))
	}
	var err error
	if len(in.arguments) == 0 {
		in.refuseArguments("give the dice that you rolled, such as 3 1 1 4 6")
	} else if q.Roll, err = threes.ParseRoll(strings.Join(in.arguments, " ")); err != nil {
		in.refuseArguments("%w", err)
	}
	q.Tables = threesRules.tables(in)
	if threesRules.sizes(in) == nil {
		for i := range q.Tables {
			q.Tables[i].Players = tableThatFits(q, q.Tables[i])
		}
	}
	return q
}

// tableThatFits returns the size of the table when the request does not give it.
func tableThatFits(q analysis.Advise, rules threes.Rules) int {
	needed := 1
	if q.After != nil {
		needed += *q.After
	}
	if q.ToBeat != nil {
		needed += max(q.Tied, 1)
	} else if sizeMatters(rules) && needed > 1 {
		return needed // so that you are first
	}
	return min(max(needed, defaultPlayers), threes.MaxPlayers)
}

// sizeMatters reports whether the odds depend on who has rolled before, even when
// they do not hold the score to beat.
func sizeMatters(rules threes.Rules) bool {
	return rules.Tie != threes.RollOff || rules.OffTable > 0 || rules.Sadness > 0
}

var threesOdds = Question{
	Game: Threes, Name: "odds", Summary: "The chance that each score holds up",
	Help: `
Is a 5 good enough? Gives the exact chance that each final score wins the game, by
the number of players still to roll. The score is taken to lead alone, and a later
tie counts at its true odds.`,
	Examples: `
pipwise threes odds --players 6 --chart odds.svg
pipwise threes odds --score 3 --against threes-only`,
	Plots:   []string{"holds"},
	options: slices.Concat([]Option{score, againstOptimal}, threesRules.options()),
	hidden:  simulationOptions,
	ask: func(in *input) analysis.Question {
		return analysis.Odds{
			Score: threes.Score(in.number(score)), Against: in.strategy(against), Tables: threesRules.tables(in),
		}
	},
}

var score = Option{
	Name: "score", Label: "Your score", Kind: Number, Most: uint64(threes.WorstScore), Default: "5", Common: true,
	Help: "the `SCORE` that the sentences and the chart's title are about",
}

var threesCard = Question{
	Game: Threes, Name: "card", Summary: "A one-page cheat sheet of what to keep",
	Help: `
Finds the rule of at most six lines that plays most like a strategy, and says exactly
what playing it as printed costs against --against. --chart draws the card with dice.
With no strategy named, the card is for optimal.`,
	Examples: `
pipwise threes card --chart card.pdf
pipwise threes card my.star --players 6 --rules atlas`,
	Plots:     []string{"card"},
	Arguments: &Option{Name: ArgumentsName, Label: "Strategy", Help: "[STRATEGY]", Kind: Strategy, Default: "optimal", Common: true},
	options:   slices.Concat([]Option{against}, threesRules.options()),
	hidden:    slices.Concat(simulationOptions, []option.Name{"vary"}),
	ask: func(in *input) analysis.Question {
		return analysis.Card{
			Against: in.strategy(against), Strategy: in.argumentPlan("a card is for one strategy, not %d"),
			Tables: threesRules.tables(in),
		}
	},
}

// embeds reports whether the request draws its chart as a web page.
func (in *input) embeds() bool {
	return slices.ContainsFunc(in.texts(chart), func(name string) bool {
		format, _ := view.ImageFormatOf(name)
		return format == view.HTML
	})
}

// askAdvisor is threes advise for a page, whose readers give the dice.
func askAdvisor(in *input) analysis.Question {
	for _, o := range turnOptions {
		if in.given(o) {
			in.refuse(option.Errorf(braced(o.Name) +
				" is for the reader of the page to enter: leave it out, or give the dice too"))
		}
	}
	q, tables := analysis.Advisor{Against: in.strategy(againstOptimal)}, threesRules.tables(in)
	if threesRules.sizes(in) != nil {
		q.Tables = tables
		return q
	}
	for _, rules := range tables {
		// A roll-off is a smaller table, so the largest holds the situations of them all.
		smallest := advice.MaxAdvisorPlayers
		if sizeMatters(rules) {
			smallest = 2
		}
		for rules.Players = smallest; rules.Players <= advice.MaxAdvisorPlayers; rules.Players++ {
			q.Tables = append(q.Tables, rules)
		}
	}
	return q
}
