package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/advisor"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func init() { register(Advisor{}) }

// MaxAdvisorPlayers is the largest table of an Advisor.
const MaxAdvisorPlayers = advisor.MaxPlayers

// Advisor is Advise for every roll and situation at once. Its chart as view.HTML
// lets a reader enter their own. Its other forms show one opening roll.
type Advisor struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
}

func (Advisor) command() string       { return "threes advisor" }
func (q Advisor) topic() answer.Topic { return advisor.Question(q) }
