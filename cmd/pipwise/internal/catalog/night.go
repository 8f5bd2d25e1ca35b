package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/threes"
)

var threesNight = Question{
	Game: Threes, Name: "night", Summary: "Money or sips over an evening",
	Help: `
Players keep their chairs and strategies, the opening roll picks who starts, and each
winner starts the next game, unless --next-starter says otherwise. Gives each player's
win rate, net per night, chance to go home ahead and spread of nights. --lineup goes by
chair, and --games is rounded up to whole nights. --method exact gives win rates and
nets only, and takes no --bankroll.`,
	Examples: `
pipwise threes night --lineup optimal,min-score,threes-only,keep-one --chart night.svg
pipwise threes night --lineup optimal,threes-only,threes-only --ante 0.25 --bankroll 20
pipwise threes night --rules atlas --stakes cup --games-per-night 20
pipwise threes night --lineup optimal,keep-one --vary next-starter=winner,after-winner`,
	Plots: []string{"spread", "ahead", "net"},
	options: slices.Concat(
		[]Option{everyone, lineup.with("", "`STRATEGIES` by chair, with commas between them")},
		nightRules.options(), []Option{gamesPerNight, bankroll, ante}),
	ask: func(in *input) analysis.Question {
		q := analysis.Night{GamesPerNight: int(in.count(gamesPerNight)), Bankroll: int(in.count(bankroll))}
		q.Ante, q.Currency = in.ante()
		q.Tables, q.Lineup = in.tablesWithLineup(nightRules)
		return q
	},
}

var (
	// nightRules has the options about what happens between games too.
	nightRules = ruleBook[threes.Rules]{game: threes.Options}

	gamesPerNight = Option{
		Name: "games-per-night", Label: "Games in a night", Kind: Count, Least: 1, Most: night.MaxGames, Default: "50",
		Common: true,
		Help:   "a night lasts `N` games, up to 100,000",
	}
	bankroll = Option{
		Name: "bankroll", Label: "Antes that each player brings", Kind: Count, Least: 1, Most: night.MaxBankroll,
		Help: "everyone brings `N` antes, and leaves when broke",
	}
	ante = Option{
		Name: "ante", Label: "Ante",
		Help: "show money, at this `AMOUNT` an ante: 5, 0.25 or '$5'",
	}
)

func (in *input) ante() (amount float64, currency string) {
	in.each(ante, func(text string) (err error) {
		amount, currency, err = typed.Ante(text)
		return err
	})
	return amount, currency
}
