package night

import (
	"cmp"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Threes asks what an evening of Threes costs. Players keep their chairs and
// strategies, the opening roll picks who starts, and the table's NextStarter says
// who starts each next game. A run's games are rounded up to whole nights.
type Threes struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        setup.Lineup   `json:"lineup"`          // by chair
	GamesPerNight int            `json:"games_per_night"` // from 1 to 100,000
	// Bankroll is the antes that each player brings, or zero for no limit. A
	// player who cannot pay the next game's ante leaves.
	Bankroll int `json:"bankroll,omitzero"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	Extras
}

// Traits makes it a run.Question.
func (q Threes) Traits() run.Traits {
	return run.Traits{
		Command: "threes night", HasLeader: true, Edition: setup.Edition(q.Tables, q.Lineup...),
		Solutions: run.Fitting(Means.fits),
	}
}

func (q Threes) evening(table int) Evening {
	return Evening{q.Tables[table], q.Lineup.At(q.Tables[table]), q.GamesPerNight, q.Bankroll, q.SecondsPerRoll > 0}
}

// Check checks the question and describes its tables.
func (q Threes) Check() ([]run.Table, error) {
	tables, err := q.Lineup.Check(q.Tables)
	if err != nil {
		return nil, err
	}
	return tables, cmp.Or(setup.CheckPrice(q.Ante, q.Tables...), q.evening(0).Validate(), q.check(q.GamesPerNight))
}

// Trials has a night for its observation.
func (q Threes) Trials(table int) []run.Trial {
	evening, games := q.evening(table), uint64(q.GamesPerNight)
	return []run.Trial{{
		Unit: games, Plays: games, Played: evening.gamesIn,
		Prepare: func(w *run.Run) (run.Observer, error) {
			_, err := w.Coach.Seat(evening.Rules, evening.Lineup)
			return func(engine *kernel.Engine, nights sim.Range, into run.Tally) error {
				return evening.Simulate(w.Coach, w.Kernels, engine, nights, evening.counter(into))
			}, err
		},
	}}
}

// counter adds what only Threes has to the package's counter.
func (e Evening) counter(into run.Tally) func([]Account) {
	players := e.Rules.Players
	count := counter(into, players, e.Timed)
	var losses, played, sips []*stats.Histogram
	if e.Bankroll > 0 {
		losses, played = into.CountEach(nightLosses, players), into.CountEach(nightPlayed, players)
	}
	if setup.Sippy(e.Rules) {
		sips = into.CountEach(nightSips, players)
	}
	return func(accounts []Account) {
		count(accounts)
		for chair := range played {
			played[chair].Add(accounts[chair].Played)
			losses[chair].Add(accounts[chair].Played - accounts[chair].Wins)
		}
		for chair := range sips {
			sips[chair].Add(accounts[chair].Drunk(e.Rules.Stakes))
		}
	}
}

// gamesIn counts the games that some nights got to: each had one winner.
func (e Evening) gamesIn(nights run.Tally) (games uint64) {
	for chair := range e.Rules.Players {
		for won, n := range nights.Seen(nightWins.Of(chair)).All() {
			games += uint64(won) * n
		}
	}
	return games
}

// Solver finds each chair's win rate and net.
func (q Threes) Solver(w *run.Run, table int, method run.Method) (*run.Solver, error) {
	evening := q.evening(table)
	return run.Solving(setup.ThreesSeconds(evening.Rules), func(progress func(float64)) (Means, error) {
		return evening.Solve(w.Ctx, w.Coach, progress)
	}), cmp.Or(q.checkMethod(method), evening.CheckExact(w.Coach))
}

func (q Threes) terms(table int) terms {
	e := q.evening(table)
	return terms{
		Extras: q.Extras, even: setup.Uniform(e.Lineup), games: e.Games, bankroll: e.Bankroll, stake: setup.Antes(e.Rules, q.Ante, q.Currency),
		strategies: list.Map(e.Lineup, func(plan strategy.Plan) answer.Strategy { return plan }),
	}
}

// Answer says how each player does over a night.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	a := write(q, ev)
	a.Note("Players keep their chairs, and the opening roll picks who starts.")
	for _, rules := range q.Tables {
		switch rules.Stakes {
		case threes.Money:
		case threes.Sips:
			a.Assume("Played for sips, a winner drinks a sip for each ante of the others, and net is sips drunk less sips given.")
		case threes.Cup:
			a.Assume("Played for the cup, the winner drinks every sip poured, and net is sips drunk less sips poured.")
		}
	}
	if q.Bankroll > 0 {
		a.Note("A player who cannot pay the next game's ante is broke; a tie's extra ante can be owed. " +
			"The night ends when one player is left. Win rates are over the games that a player took part in.")
	}
	return a
}
