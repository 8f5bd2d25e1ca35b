package threesturn

import (
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Check returns an error for rules whose turns this package cannot work out.
// Call it before Solve, Follow or Stops, unless a solver already has.
func Check(rules threes.Rules) error {
	return rules.CheckSolvable("the solver of a turn")
}

// Endings tell how one player's turns end, and work each page out only once.
// They are not safe for concurrent use.
type Endings struct {
	rules   threes.Rules
	refusal error
	player  threes.Player
	byPage  [2]map[playbook.Page]*Ending // the second for turns under the Sadness Rule
}

// NewEndings returns the endings of a player under rules.
func NewEndings(rules threes.Rules, player threes.Player) *Endings {
	return &Endings{rules, Check(rules), player, [2]map[playbook.Page]*Ending{{}, {}}}
}

// SeesOnlyStanding reports whether a player is known to ignore which seats are
// in the round and which hold the score. Such players can be compared with ==.
func SeesOnlyStanding(player threes.Player) bool {
	switch player.(type) {
	case *playbook.Book, threes.Random:
		return true
	default:
		return false
	}
}

// Ending returns how the player's turn in a round ends. Do not change it.
func (e *Endings) Ending(round threes.Round) (*Ending, error) {
	if e.refusal != nil {
		return nil, e.refusal
	}
	page, err := e.page(round)
	if err != nil {
		return nil, err
	}
	sad, known := e.rules.Sadness > 0 && round.First(), e.byPage[0]
	if sad {
		known = e.byPage[1]
	}
	ending := known[page]
	if ending == nil {
		var keeps Keeps
		if page != (playbook.Page{}) {
			keeps = page
		}
		ending = Follow(e.rules, keeps, sad)
		known[page] = ending
	}
	return ending, nil
}

// page returns the zero Page for the random player.
func (e *Endings) page(round threes.Round) (playbook.Page, error) {
	switch player := e.player.(type) {
	case threes.Random:
		return playbook.Page{}, nil
	case *playbook.Book:
		return player.Page(round.Standing)
	}
	strategy, err := e.player.StartTurn(round)
	if page, isPage := strategy.(playbook.Page); isPage || err != nil {
		return page, err
	}
	page, _, err := playbook.AskTwice(e.rules, strategy)(round.Standing)
	return page, err
}
