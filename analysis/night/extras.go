package night

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// Extras are what may also be asked of a night of either game. They take simulation.
type Extras struct {
	// Won, if set, asks how often a player wins no more than so many games, and no fewer.
	Won *int `json:"won,omitempty"`
	// SecondsPerRoll, if set, asks how long a night takes.
	SecondsPerRoll setup.Pace `json:"seconds_per_roll,omitzero"`
}

func (x Extras) check(games int) error {
	if x.Won != nil && (*x.Won < 0 || *x.Won > games) {
		return option.Errorf("{won} must be from 0 to the %s of a night, not %d", words.Plural(games, "game"), *x.Won)
	}
	return x.SecondsPerRoll.Check()
}

func (x Extras) checkMethod(method run.Method) error {
	if method == run.Exact && x != (Extras{}) {
		name := words.Either(x.Won != nil, "{won}", "{seconds-per-roll}")
		return option.Errorf(name + " takes simulation, since the exact method gives only win rates and nets: use {method} both")
	}
	return nil
}

// The counters of a night. All but the rolls go by chair, as its net does.
const (
	nightWins   run.Counter = "wins"
	nightRolls  run.Counter = "rolls"  // only if it is timed
	nightLosses run.Counter = "losses" // this and the next only with a bankroll
	nightPlayed run.Counter = "played"
	nightSips   run.Counter = "sips" // only at Sippy Dice
)

// counter returns what tallies one night's accounts, at either game.
func counter(into run.Tally, players int, timed bool) func([]Account) {
	wins, nets := into.CountEach(nightWins, players), into.CountEach(setup.Net, players)
	var rolled *stats.Histogram
	if timed {
		rolled = into.Count(nightRolls)
	}
	return func(accounts []Account) {
		rolls := 0
		for chair := range accounts {
			a := &accounts[chair]
			wins[chair].Add(a.Wins)
			nets[chair].Add(a.Net())
			rolls += a.Rolls
		}
		if timed {
			rolled.Add(rolls)
		}
	}
}

// rolls returns the mean rolls of a timed night, and their 90th percentile.
func (t table) rolls() (mean, long stats.Estimate) {
	if t.SecondsPerRoll == 0 {
		return mean, long
	}
	rolls := t.ev.Distribution(t.Samples[0], nightRolls)
	return rolls.Mean(), rolls.Quantile(setup.LongShare)
}

// extraCells follow the columns that every row has.
func (t table) extraCells(p Player, sampled bool) cell.Row {
	row := cell.Chance("chance_no_win", p.ChanceNoWin)
	if t.Won != nil {
		row = slices.Concat(row, cell.Chance("chance_at_most", p.ChanceAtMost), cell.Chance("chance_at_least", p.ChanceAtLeast))
	}
	return append(row, t.SecondsPerRoll.Cells(t.rolls())...).OnlyIf(sampled)
}

// extraFindings are about one group.
func (t table) extraFindings(i int) (said []answer.Finding) {
	chance := func(name string, figure func(Player) stats.Estimate) answer.Phrase {
		return t.By(answer.Plainly(name, stats.Percent), t.each(figure)).About(i)
	}
	never := answer.Say(finding.NoWin, "%v wins nothing on %v of nights", t.Who(i), chance("chance of no win", noWin))
	never.Further = !t.oftenWinless()
	said = append(said, never)
	if t.Won != nil {
		said = append(said, answer.Say(finding.GamesWon, "%v wins %s or fewer on %v of nights, and %d or more on %v",
			t.Who(i), words.Plural(*t.Won, "game"), chance("chance at most", atMost), *t.Won, chance("chance at least", atLeast)))
	}
	mean, long := t.rolls()
	return append(said, t.SecondsPerRoll.Findings(t.Table, "night", mean, long)...)
}

// oftenWinless reports whether a night without a win is common enough to speak of unasked.
func (t table) oftenWinless() bool {
	const common = 0.01
	return math.Pow(1-1/float64(t.Players), float64(t.games)) >= common
}
