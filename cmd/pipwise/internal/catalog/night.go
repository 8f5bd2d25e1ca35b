package catalog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

var lcrNight = Question{
	Game: LCR, Name: "night", Summary: "Money and time over an evening",
	Help: `
Players keep their chairs, and player 1 starts the first game. Gives each player's net per
night, chance to go home ahead and chance never to win. With --vary next-starter it says
which way of starting is fairest. --method exact gives win rates and nets only.`,
	Examples: `
pipwise lcr night --players 14 --finish dots --ante '$1' --next-starter same --seconds-per-roll 6
pipwise lcr night --players 6 --vary next-starter=winner,after-winner,same,next --method exact
pipwise lcr night --names Ann,Bo,Cy,Di --highlight Bo --games-per-night 20 --won 1`,
	Plots:   []string{"spread", "ahead", "net", "gap"},
	common:  []option.Name{"ante", "names", "next-starter", "seconds-per-roll"},
	options: slices.Concat(lcrNightRules.options(), []Option{gamesPerNight.with("5", gamesPerNight.Help), chipPrice, won, secondsPerRoll}),
	ask: func(in *input) analysis.Question {
		q := analysis.LCRNight{Tables: lcrNightRules.tables(in), GamesPerNight: int(in.count(gamesPerNight)), Extras: in.extras()}
		q.Ante, q.Currency = in.ante()
		return q
	},
}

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
pipwise threes night --strategy min-score --games-per-night 60 --won 7
pipwise threes night --lineup optimal,keep-one --vary next-starter=winner,after-winner`,
	Plots:  []string{"spread", "ahead", "net"},
	common: []option.Name{"ante", "names"},
	options: slices.Concat(
		[]Option{everyone, lineup.with("", "`STRATEGIES` by chair, with commas between them")},
		nightRules.options(), []Option{gamesPerNight, bankroll, ante, won, secondsPerRoll}),
	ask: func(in *input) analysis.Question {
		q := analysis.Night{GamesPerNight: int(in.count(gamesPerNight)), Bankroll: int(in.count(bankroll)), Extras: in.extras()}
		q.Ante, q.Currency = in.ante()
		q.Tables, q.Lineup = in.tablesWithLineup(nightRules)
		return q
	},
}

var (
	// These have the options about what happens between games too.
	nightRules    = ruleBook[threes.Rules]{game: threes.Options}
	lcrNightRules = ruleBook[lcr.Rules]{game: lcr.Options}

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
	chipPrice = Option{
		Name: "ante", Label: "Price of a chip",
		Help: "show money, at this `AMOUNT` a chip: 1, 0.25 or '$1'",
	}
	won = Option{
		Name: "won", Label: "Games won in the night", Kind: Number, Most: night.MaxGames,
		Help: "give the chance of winning no more than `N` games in a night, and no fewer",
	}
	secondsPerRoll = Option{
		Name: "seconds-per-roll", Label: "Seconds that a roll takes",
		Help: "give the time in minutes, if a roll takes so many `SECONDS`",
	}
)

func (in *input) extras() night.Extras {
	x := night.Extras{SecondsPerRoll: in.pace()}
	if in.given(won) {
		x.Won = new(in.number(won))
	}
	return x
}

func (in *input) pace() setup.Pace {
	return read(in, secondsPerRoll, func(text string) (setup.Pace, error) {
		seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || seconds == 0 {
			return 0, fmt.Errorf("%q is not a number of seconds, such as 6 or 2.5", text)
		}
		return setup.Pace(seconds), nil
	})
}

func (in *input) ante() (amount float64, currency string) {
	in.each(ante, func(text string) (err error) {
		amount, currency, err = typed.Ante(text)
		return err
	})
	return amount, currency
}
