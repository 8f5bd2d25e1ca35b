package night

import (
	"cmp"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/opening"
)

// LCR asks what an evening of Left, Center, Right costs. Players keep their chairs,
// the first of them starts, and the table's NextStarter says who starts each next
// game. A run's games are rounded up to whole nights.
type LCR struct {
	Tables        []lcr.Rules `json:"tables"`          // whose lists go by chair
	GamesPerNight int         `json:"games_per_night"` // from 1 to 100,000
	// Ante, if set, is the price of a chip, shown after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	Extras
}

// Traits makes it a run.Question.
func (LCR) Traits() run.Traits {
	return run.Traits{Command: "lcr night", HasLeader: true, Solutions: run.Fitting(Means.fits)}
}

// Check checks the question and describes its tables.
func (q LCR) Check() ([]run.Table, error) {
	tables, err := setup.LCR(q.Tables)
	return tables, cmp.Or(err, setup.CheckPrice(q.Ante), checkGames(q.GamesPerNight), q.check(q.GamesPerNight))
}

// seatings returns the rules by seat for each chair that may start and makes a difference.
func (q LCR) seatings(rules lcr.Rules) []lcr.Rules {
	if rules.ChairsAlike() || rules.NextStarter == opening.Same || q.GamesPerNight == 1 {
		return []lcr.Rules{rules}
	}
	return list.Times(rules.Players(), rules.StartingAt)
}

// Trials has a night for its observation.
func (q LCR) Trials(table int) []run.Trial {
	trial := run.EachGame(func(engine *kernel.Engine, nights sim.Range, into run.Tally) error {
		rules := q.Tables[table]
		return q.play(engine, rules, nights, counter(into, rules.Players(), q.SecondsPerRoll > 0))
	})
	trial.Unit, trial.Plays = uint64(q.GamesPerNight), uint64(q.GamesPerNight)
	return []run.Trial{trial}
}

// play shows each night's accounts to visit. The kernels cannot wait to learn who
// starts a game, so they play it from every seating, and the night takes the one that it needs.
func (q LCR) play(engine *kernel.Engine, rules lcr.Rules, nights sim.Range, visit func([]Account)) error {
	seatings, players, pot := q.seatings(rules), rules.Players(), rules.TotalChips()
	outcomes, accounts := make([][]lcr.Outcome, len(seatings)), make([]Account, players)
	starter, played, deals := 0, 0, 0 // in the night under way
	for first, end := nights.First*uint64(q.GamesPerNight), nights.End*uint64(q.GamesPerNight); first < end; {
		games := sim.Range{First: first, End: min(end, first-first%kernel.Batch+kernel.Batch)}
		for i, seated := range seatings {
			var err error
			if outcomes[i], err = q.outcomes(engine, seated, games, outcomes[i][:0]); err != nil {
				return err
			}
		}
		for game := range outcomes[0] {
			o := &outcomes[min(starter, len(seatings)-1)][game]
			won := &accounts[roundTable(starter+o.Winner, players)]
			won.Wins, won.Taken, won.Rolls = won.Wins+1, won.Taken+pot*o.Deals(), won.Rolls+o.Rolls
			starter, played, deals = roundTable(starter+rules.NextStarter.Seat(o.Winner), players), played+1, deals+o.Deals()
			if played == q.GamesPerNight {
				for chair, chips := range rules.Chips {
					accounts[chair].Paid = chips * deals
				}
				visit(accounts)
				clear(accounts)
				starter, played, deals = 0, 0, 0
			}
		}
		first = games.End
	}
	return nil
}

// roundTable is the remainder of a number under twice the players, without a division or a branch.
func roundTable(chair, players int) int { return int(min(uint(chair), uint(chair-players))) }

// outcomes appends those of some games. It counts their rolls only if it must, since that costs speed.
func (q LCR) outcomes(engine *kernel.Engine, rules lcr.Rules, games sim.Range, all []lcr.Outcome) (_ []lcr.Outcome, err error) {
	if table := (kernel.LCRTable{Rules: rules}); q.SecondsPerRoll > 0 {
		err = engine.LCRGames(table, games, func(some []lcr.Outcome) { all = append(all, some...) })
	} else {
		err = engine.LCRDeals(table, games, func(winners []uint8, dead []int) {
			for i, winner := range winners {
				all = append(all, lcr.Outcome{Winner: int(winner), DeadDeals: dead[i]})
			}
		})
	}
	return all, err
}

// Solver finds each chair's win rate and net.
func (q LCR) Solver(w *run.Run, table int, method run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	seatings := q.seatings(rules)
	cost, err := lcrodds.PlanSeats(rules)
	return run.Solving(cost.Seconds*float64(len(seatings)), func(progress func(float64)) (Means, error) {
		odds, starts := make([]setup.Odds, rules.Players()), make([]float64, rules.Players())
		for first, seated := range seatings {
			seats, err := lcrodds.SolveSeats(w.Ctx, seated, lcrodds.Options{
				Workers: w.Workers, Progress: func(done float64) { progress((float64(first) + done) / float64(len(seatings))) },
			})
			if err != nil {
				return Means{}, err
			}
			for later := first; later < len(odds); later++ {
				odds[later] = setup.Odds{Wins: seats.Wins, Net: seats.Nets(seated)}
			}
		}
		starts[0] = 1
		return follow(odds, starts, rules.NextStarter, q.GamesPerNight), nil
	}), cmp.Or(q.checkMethod(method), err)
}

func (q LCR) terms(table int) terms {
	rules := q.Tables[table]
	return terms{
		Extras: q.Extras, games: q.GamesPerNight, stake: setup.Chips(q.Ante, q.Currency),
		even: rules.ChairsAlike() && rules.NextStarter == opening.Next && q.GamesPerNight%rules.Players() == 0,
	}
}

// Answer says how each chair does over a night.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := write(q, ev)
	a.Assume("%s starts the first game.", cmp.Or(ev.Player(0), "Player 1"))
	a.Note("Players keep their chairs, and buy their starting chips for each game, and again after a dead deal.")
	return a
}
