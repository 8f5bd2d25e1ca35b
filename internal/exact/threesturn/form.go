package threesturn

import (
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Form tells how one player's turns end, and works each page out only once.
// It is not safe for concurrent use.
type Form struct {
	rules   threes.Rules
	player  threes.Player
	endings [2]map[playbook.Page]*Ending // the second for turns under the Sadness Rule
}

// NewForm returns the form of a player under rules.
func NewForm(rules threes.Rules, player threes.Player) *Form {
	return &Form{rules, player, [2]map[playbook.Page]*Ending{{}, {}}}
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
func (f *Form) Ending(round threes.Round) (*Ending, error) {
	page, err := f.page(round)
	if err != nil {
		return nil, err
	}
	sad, known := f.rules.Sadness > 0 && round.Position() == 0, f.endings[0]
	if sad {
		known = f.endings[1]
	}
	ending := known[page]
	if ending == nil {
		var keeps Keeps
		if page != (playbook.Page{}) {
			keeps = page
		}
		ending = Follow(f.rules, keeps, sad)
		known[page] = ending
	}
	return ending, nil
}

// page returns the zero Page for the random player.
func (f *Form) page(round threes.Round) (playbook.Page, error) {
	switch player := f.player.(type) {
	case threes.Random:
		return playbook.Page{}, nil
	case *playbook.Book:
		return player.Page(round.Standing)
	}
	strategy, err := f.player.StartTurn(round)
	if page, isPage := strategy.(playbook.Page); isPage || err != nil {
		return page, err
	}
	page, _, err := playbook.Ask(f.rules, strategy, playbook.ReadsAll)(round.Standing)
	return page, err
}
