package replay

import (
	"errors"
	"testing"

	"dice.example/pipwise.git/sim"
)

// However the games are cut into blocks, a failure counts only if it comes first.
func TestAFailureHidesOnlyLaterGames(t *testing.T) {
	const wanted = 40
	late := target[uint64, struct{}]{fits: func(game uint64) bool { return game >= wanted }}
	for _, failing := range []uint64{wanted - 1, wanted, wanted + 1, 99} {
		best, err := late.bestOf(sim.Range{End: 100}, func(games sim.Range, see func(uint64, uint64)) error {
			if games.First <= failing && failing < games.End {
				return errors.New("an illegal keep")
			}
			for game := games.End; game > games.First; game-- {
				see(game-1, game-1)
			}
			return nil
		})
		if found := err == nil && best.found && best.game == wanted; found != (failing > wanted) || !found && err == nil {
			t.Errorf("with game %d failing: %+v, %v", failing, best, err)
		}
	}
}
