package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
)

func init() { register(Night{}) }

// The limits of a night.
const (
	MaxGamesPerNight = night.MaxGames
	MaxBankroll      = night.MaxBankroll
)

// Night asks what an evening of Threes costs. Players keep their chairs and
// strategies, the opening roll picks who starts, and each winner starts the next
// game unless the table's NextStarter says otherwise. Options.Games is rounded up to whole nights.
type Night struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        Lineup         `json:"lineup"`          // by chair
	GamesPerNight int            `json:"games_per_night"` // from 1 to 100,000
	// Bankroll is the antes that each player brings, or zero for no limit. A
	// player who cannot pay the next game's ante leaves.
	Bankroll int `json:"bankroll,omitzero"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
}

func (Night) command() string { return "threes night" }
func (q Night) topic() answer.Topic {
	return night.Question{
		Tables: q.Tables, Lineup: setup.Lineup(q.Lineup), GamesPerNight: q.GamesPerNight,
		Bankroll: q.Bankroll, Ante: q.Ante, Currency: q.Currency,
	}
}

// An Evening is how the players of one table do over a night.
type Evening struct {
	Table
	Chairs []Player // by chair
}

// A Player is how one chair does over a night. Amounts are in antes or sips.
type Player struct {
	Strategy string
	WinRate  stats.Estimate
	Net      stats.Estimate
	// Simulated says whether the rest is known: the exact method does not give it.
	Simulated   bool
	ChanceAhead stats.Estimate // of going home with more
	ChanceBroke stats.Estimate // with a bankroll
	// BadNight and GoodNight are the 5th and 95th percentiles of Net.
	BadNight, GoodNight stats.Estimate
}

// Nights returns the numbers of a Night, table by table.
func (r *Result) Nights() ([]Evening, error) {
	return byTable(r, "nights", func(q night.Question, ev *answer.Evidence, table Table, i int) Evening {
		return Evening{table, list.Map(q.Numbers(ev, i), func(p night.Player) Player { return Player(p) })}
	})
}
