package analysis

import (
	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/card"
	"dice.example/pipwise.git/analysis/scores"
	"dice.example/pipwise.git/analysis/tune"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func init() { register(Advise{}, Odds{}, Card{}, Tune{}, Scores{}, Strategies{}) }

// Advise asks what to keep of one roll, at a table of Against and with the best
// play afterwards.
type Advise struct {
	Tables []threes.Rules `json:"tables"`
	Roll   threes.Roll    `json:"roll"`
	// Points is what the dice kept earlier in the turn count.
	Points int `json:"points"`
	// ToBeat is the lowest score so far, or nil while nobody has one.
	ToBeat *threes.Score `json:"to_beat"`
	// Tied is how many players hold ToBeat. Zero stands for one.
	Tied int `json:"tied"`
	// After is how many players roll later. If it is nil you roll last when
	// there is a score to beat, and first when there is none.
	After *int `json:"after"`
	// MustKeep is 2 after a re-roll. Zero stands for one.
	MustKeep int           `json:"must_keep"`
	Against  strategy.Plan `json:"against"`
	// ThrownOff is how many of this turn's throws have left the table.
	ThrownOff int `json:"thrown_off,omitzero"`
}

func (Advise) command() string       { return "threes advise" }
func (q Advise) topic() answer.Topic { return advice.Question(q) }

// Odds asks for the chance that each final score wins the game, by the number of
// players still to roll. The score leads alone, and they all play Against.
type Odds struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
	// Score is the one that the sentences and the chart's title are about.
	Score threes.Score `json:"score"`
}

func (Odds) command() string       { return "threes odds" }
func (q Odds) topic() answer.Topic { return advice.Odds(q) }

// Card asks for a one-page cheat sheet of Strategy, and for what playing it as
// printed costs at a table of Against, averaged over the seats.
type Card struct {
	Tables   []threes.Rules `json:"tables"` // exactly one
	Strategy strategy.Plan  `json:"strategy"`
	Against  strategy.Plan  `json:"against"`
}

func (Card) command() string       { return "threes card" }
func (q Card) topic() answer.Topic { return card.Question(q) }

// Tune asks for the best rules that a person can remember, at a table of Against.
// It searches ladders with up to two clauses about the score to beat, one about a
// low roll and one about the re-roll, and scores each exactly. The answer's Files
// are the rules as scripts.
type Tune struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
}

func (Tune) command() string       { return "threes tune" }
func (q Tune) topic() answer.Topic { return tune.Question(q) }

// Scores asks how one turn of Threes ends under each strategy: the first seat's
// first turn, at a table of Against. Only the best response cares who that is.
type Scores struct {
	Tables     []threes.Rules  `json:"tables"`
	Strategies []strategy.Plan `json:"strategies"`
	Against    strategy.Plan   `json:"against"`
}

func (Scores) command() string       { return "threes scores" }
func (q Scores) topic() answer.Topic { return scores.Scores(q) }

// Strategies lists the built-in strategies, each with the exact mean score of
// the first seat's first turn.
type Strategies struct {
	Tables []threes.Rules `json:"tables"`
}

func (Strategies) command() string       { return "threes strategies" }
func (q Strategies) topic() answer.Topic { return scores.Strategies(q) }
