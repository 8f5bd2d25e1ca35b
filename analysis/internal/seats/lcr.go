package seats

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/endgame"
	"dice.example/pipwise.git/internal/exact/lcrodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks who wins Left, Center, Right from each seat.
type LCR struct {
	Tables     []lcr.Rules
	ByChair    bool
	Ante       float64
	Currency   string
	WithLength bool
}

// HasLeader lets a run stop once the best seat is known.
func (LCR) HasLeader() {}

func (q LCR) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

// Settings checks the question.
func (q LCR) Settings() ([]run.Setting, error) {
	settings, err := setup.LCR(q.Tables)
	return settings, cmp.Or(err, q.ante().Check())
}

// Trials counts the winners, and the rolls if they are wanted.
func (q LCR) Trials(table int) []run.Trial {
	t := kernel.LCRTable{Rules: q.Tables[table], ByChair: q.ByChair}
	trials := []run.Trial{lcrWinners(t)}
	if redeals(t.Rules) {
		trials[0] = lcrWinnersAndNets(t)
	}
	if q.WithLength {
		trials = append(trials, lcrRolls(t))
	}
	return trials
}

// redeals reports whether the winner may take more chips than a game starts with.
func redeals(rules lcr.Rules) bool { return rules.Finish == lcr.AllDots }

// eachGame makes a trial of an observer that needs nothing prepared.
func eachGame(observe run.Observer) run.Trial {
	return run.Trial{Unit: 1, Plays: 1, Prepare: func(*run.Tools) (run.Observer, error) { return observe, nil }}
}

func lcrWinners(table kernel.LCRTable) run.Trial {
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		var wins byteCounter
		err := engine.LCRWinners(table, games, wins.add)
		for seat := range table.Rules.Players() {
			into.Count(winner).AddMany(seat+1, wins.count(seat))
		}
		return err
	})
}

// lcrWinnersAndNets counts the dead deals by winner, since the two settle every seat's net.
func lcrWinnersAndNets(table kernel.LCRTable) run.Trial {
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		deadDeals := make([]stats.Histogram, table.Rules.Players())
		err := engine.LCRDeals(table, games, func(winners []uint8, dead []int) {
			for i, won := range winners {
				deadDeals[won].Add(dead[i])
			}
		})
		nets := into.CountEach(setup.Net, len(deadDeals))
		for won := range deadDeals {
			for dead, n := range deadDeals[won].All() {
				into.Count(winner).AddMany(won+1, n)
				for seat, net := range nets {
					net.AddMany(lcr.Outcome{Winner: won, DeadDeals: dead}.Net(table.Rules, seat), n)
				}
			}
		}
		return err
	})
}

func lcrRolls(table kernel.LCRTable) run.Trial {
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		rolled := into.Count(rolls)
		return engine.LCRGames(table, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
			}
		})
	})
}

// Seating reads one table's numbers.
func (q LCR) Seating(ev *answer.Evidence, table int) Seating {
	p, rules := ev.Parts[table], q.Tables[table]
	solution := answer.Solved[lcrSolution](p)
	return newSeating(ev, p, q.terms(ev, rules), func(method run.Method) odds {
		if method == run.Exact {
			return exactOdds(solution.Wins, solution.Nets)
		}
		if method == run.Endgame {
			return creditedOdds(ev, p.Samples[0])
		}
		o := countedOdds(ev, p.Samples[0], p.Players)
		if redeals(rules) {
			o.nets = countedNets(ev, p.Samples[0], p.Players)
		}
		return o
	}).withLength(solution.MeanRolls)
}

func (q LCR) terms(ev *answer.Evidence, rules lcr.Rules) terms {
	t := terms{byChair: q.ByChair, stakes: rules.Chips, ante: q.ante()}
	for seat := 0; rules.Faces.HasWild() && seat < rules.Players(); seat++ {
		steal := rules.Steal.At(seat)
		t.habits = append(t.habits, habit{steal.Name(), ev.Rename(steal.Name(), steal.Label())})
	}
	return t
}

// Answer writes the answer.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a, bound := write(q, ev, game{stake: "chip", start: rolledStart, decider: q.decider}), 0.0
	for _, p := range ev.Parts {
		bound = max(bound, answer.Solved[lcrSolution](p).Bound)
	}
	setup.NoteBound(a, bound)
	return a
}

// decider names the quickest command that would decide the tables which have the
// rules of the first undecided one.
func (q LCR) decider(undecided []Seating) string {
	const quickSeconds = 10
	first := undecided[0]
	var sizes []string
	seconds := 0.0
	for _, s := range undecided {
		if s.Variant != first.Variant {
			continue
		}
		cost, err := lcrodds.PlanSeats(q.Tables[s.Index])
		if err != nil {
			cost.Seconds = math.Inf(1)
		}
		sizes, seconds = list.AppendNew(sizes, strconv.Itoa(s.Players)), seconds+cost.Seconds
	}
	command := []string{"pipwise", "lcr", "seats", "--players", strings.Join(sizes, ",")}
	for _, o := range first.Options {
		if !o.Usual {
			command = append(command, "--"+string(o.Name), o.Value)
		}
	}
	if q.ByChair {
		command = append(command, "--by", "chair")
	}
	how := "--until-decided --games 100B"
	if seconds < quickSeconds {
		how = "--method exact"
	} else if endgame.Check(q.Tables[first.Index]) == nil {
		how = "--method endgame " + how
	}
	return "To decide the best " + first.place() + ": " + strings.Join(command, " ") + " " + how
}
