package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/seats"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func init() { register(LCRSeats{}, ThreesSeats{}, GameSeats{}, LCRConvergence{}) }

// LCRSeats asks who wins Left, Center, Right from each seat.
type LCRSeats struct {
	Tables []lcr.Rules `json:"tables"`
	// ByChair plays the opening roll, and has chips and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
	// Ante, if set, is the price of a chip, shown after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	// WithLength also gives the mean rolls in a game, to weigh beside how fair it is.
	WithLength bool `json:"with_length,omitzero"`
}

func (LCRSeats) command() string       { return "lcr seats" }
func (q LCRSeats) topic() answer.Topic { return seats.LCR(q) }

// ThreesSeats asks who wins Threes from each seat.
type ThreesSeats struct {
	Tables []threes.Rules `json:"tables"`
	Lineup Lineup         `json:"lineup"`
	// ByChair plays the opening roll, and has the lineup and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	// WithLength also gives the mean rolls in a game, to weigh beside how fair it is.
	WithLength bool `json:"with_length,omitzero"`
}

func (ThreesSeats) command() string { return "threes seats" }
func (q ThreesSeats) topic() answer.Topic {
	return seats.Threes{
		Tables: q.Tables, Lineup: setup.Lineup(q.Lineup), ByChair: q.ByChair,
		Ante: setup.Ante{Amount: q.Ante, Currency: q.Currency}, WithLength: q.WithLength,
	}
}

// GameSeats asks who wins a game of your own from each seat. Its nets are for a
// game in which everyone antes one and the winner takes all.
type GameSeats struct {
	Name    string `json:"name"`    // of the game, for titles
	Players []int  `json:"players"` // the size of each table, from 2 to 200
	// Play plays one game, ties and all, and returns the seat that wins it, from
	// zero. It is called on several goroutines at once, and must take all its
	// chance from the cup. A saved result does not hold it.
	Play func(cup *dice.Cup, players int) (winner int) `json:"-"`
}

func (GameSeats) command() string       { return "game seats" }
func (q GameSeats) topic() answer.Topic { return seats.Game(q) }

// LCRConvergence follows the estimate of the first seat's win rate as the games
// grow, beside the exact value.
type LCRConvergence struct {
	Tables []lcr.Rules `json:"tables"`
}

func (LCRConvergence) command() string       { return "lcr converge" }
func (q LCRConvergence) topic() answer.Topic { return seats.Convergence(q) }

// Seating is how the seats of one table do.
type Seating struct {
	Table
	Seats []Seat // in playing order, or by chair if the question was
	// Best and Worst index Seats. Each lists every seat that the games played
	// cannot tell from the one at that end.
	Best, Worst []int
	Gap         stats.Estimate // between the best seat's win rate and the worst's
}

// A Seat is how one seat does.
type Seat struct {
	WinRate stats.Estimate
	Net     stats.Estimate // chips or antes won per game, less those paid in
}

// Seats returns the numbers of an LCRSeats, a ThreesSeats or a GameSeats, table by table.
func (r *Result) Seats() ([]Seating, error) {
	return byTable(r, "seats", func(q seats.Question, ev *answer.Evidence, table Table, i int) Seating {
		s := q.Seating(ev, i)
		return Seating{table, list.Map(s.Seats(), func(s seats.Seat) Seat { return Seat(s) }), s.Ranking.Best(), s.Ranking.Worst(), s.Gap()}
	})
}
