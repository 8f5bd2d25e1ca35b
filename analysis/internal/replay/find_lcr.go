package replay

import (
	"context"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

var lcrQuests = quests[*lcr.Outcome]{
	{kind: "comeback", what: "won by a player who had been out of chips", fits: func(o *lcr.Outcome) bool { return o.Comeback }},
	{kind: "longest", what: "game with the most rolls", merit: func(o *lcr.Outcome) int { return o.Rolls }},
	{kind: "shortest", what: "game with the fewest rolls", merit: func(o *lcr.Outcome) int { return -o.Rolls }},
	{kind: "landslide", what: "game whose winner ends with the most chips in hand", merit: func(o *lcr.Outcome) int { return -o.Pot }},
}

// LCRKinds lists the kinds of LCR game that can be looked for.
func LCRKinds() []string { return lcrQuests.names() }

// DescribeLCR says what a search of that many games finds, or that there is no such kind.
func DescribeLCR(kind Kind, games uint64) (string, error) {
	q, err := lcrQuests.find(kind)
	return q.describe(games), err
}

// LCR returns the game that the search is for.
func (s Search) LCR(ctx context.Context, table kernel.LCRTable) (uint64, error) {
	q, err := lcrQuests.find(s.Kind)
	if err != nil {
		return 0, err
	}
	return q.pursue(ctx, s, s.Games, func(engine *kernel.Engine) scan[*lcr.Outcome] {
		return func(games sim.Range, see func(uint64, *lcr.Outcome)) error {
			game := games.First
			return engine.LCRGames(table, games, func(outcomes []lcr.Outcome) {
				for i := range outcomes {
					see(game, &outcomes[i])
					game++
				}
			})
		}
	})
}
