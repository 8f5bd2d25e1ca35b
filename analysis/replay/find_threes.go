package replay

import (
	"context"

	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
)

// threesFacts are what a search knows of a game.
type threesFacts struct {
	score            threes.Score
	ties, pot, rolls int
	// The rest are only known to the plain engine.
	comeback bool
	heard    [calls.None + 1]bool
}

// longest is the one kind for which a kernel must count rolls.
const longest Kind = "longest"

var threesTargets = targets[*threesFacts, threes.Rules]{
	{
		kind: "comeback", what: "won by a player who had been beaten in an earlier round",
		fits: func(f *threesFacts) bool { return f.comeback }, watched: true,
		needs: "{tie} push: under roll-off a beaten player is out", possible: func(r threes.Rules) bool {
			return r.Tie != threes.RollOff
		},
	},
	{
		kind: "instant-win", what: "with an instant win", fits: func(f *threesFacts) bool {
			return f.score == threes.InstantWin
		},
		needs: "an {instant-win} other than none", possible: func(r threes.Rules) bool {
			return r.InstantWin != threes.NoInstantWin
		},
	},
	{kind: "tie", what: "with a tie", fits: func(f *threesFacts) bool { return f.ties > 0 }},
	{kind: "perfect", what: "won with a score of zero", fits: func(f *threesFacts) bool { return f.score == 0 }},
	{kind: "hallelujah", what: "with four 3s in one roll", fits: func(f *threesFacts) bool { return f.heard[calls.Hallelujah] }, watched: true},
	{
		kind: "forfeit", what: "with a forfeit", fits: func(f *threesFacts) bool { return f.heard[calls.SadnessRule] },
		watched: true,
		needs:   "{sadness}", possible: func(r threes.Rules) bool { return r.Sadness > 0 },
	},
	{
		kind: "disqualified", what: "with a disqualification",
		fits: func(f *threesFacts) bool { return f.heard[calls.ThatsThree] }, watched: true,
		needs: "{off-table}", possible: func(r threes.Rules) bool { return r.OffTable > 0 },
	},
	{kind: longest, what: "game with the most rolls", merit: func(f *threesFacts) int { return f.rolls }},
	{kind: "biggest-pot", what: "game with the biggest pot", merit: func(f *threesFacts) int { return f.pot }},
	{kind: "worst-win", what: "game with the highest winning score", merit: func(f *threesFacts) int { return int(f.score) }},
}

// ThreesKinds lists the kinds of Threes game that can be looked for.
func ThreesKinds() []string { return threesTargets.names() }

// threes returns the game that the search is for.
func (s search) threes(ctx context.Context, table threesTable) (uint64, error) {
	t, err := threesTargets.find(s.kind, table.Rules)
	if err != nil {
		return 0, err
	}
	if t.watched || !kernelsTell(table.Rules) {
		return t.lookFor(ctx, s, s.games, table.watchingScan)
	}
	lineups := make([]*kernel.Lineup, len(table.Orders))
	for i, players := range table.Orders {
		lineups[i] = s.kernels.Lineup(table.Rules, players)
		if s.kind == longest {
			lineups[i] = lineups[i].CountingRolls()
		}
	}
	return t.lookFor(ctx, s, s.games, func(engine *kernel.Engine) scan[*threesFacts] {
		return table.kernelScan(engine, lineups)
	})
}

// kernelsTell reports whether readFacts is right: it takes a game of one round to have an ante from each player.
func kernelsTell(rules threes.Rules) bool {
	return rules.CheckSolvable("a search") == nil
}

func (t threesTable) kernelScan(engine *kernel.Engine, lineups []*kernel.Lineup) scan[*threesFacts] {
	facts := make([]threesFacts, kernel.Batch)
	return func(games sim.Range, see func(uint64, *threesFacts)) error {
		for batch := range kernel.Batches(games) {
			for order, group := range t.group(batch, engine.Seed()) {
				played, err := engine.Threes(lineups[order], group)
				if err != nil {
					return err
				}
				readFacts(facts, played, t.Rules.Players)
				for i, game := range group {
					see(game, &facts[i])
				}
			}
		}
		return nil
	}
}

// group sorts games by which of the Orders plays them.
func (t threesTable) group(games []uint64, seed uint64) [][]uint64 {
	if len(t.Orders) == 1 {
		return [][]uint64{games}
	}
	groups := make([][]uint64, len(t.Orders))
	for _, game := range games {
		order := t.order(threes.Seeded(seed, game))
		groups[order] = append(groups[order], game)
	}
	return groups
}

func readFacts(facts []threesFacts, played *kernel.ThreesGames, players int) {
	for i := range played.Winners {
		facts[i] = threesFacts{score: played.Score(i), pot: players}
	}
	for i, rolls := range played.Rolls {
		facts[i].rolls = rolls
	}
	for _, o := range played.Overtime {
		facts[o.Game].ties, facts[o.Game].pot = o.Ties, o.Pot
	}
}

// watchingScan is for the kinds that turn on what happened within a game.
func (t threesTable) watchingScan(engine *kernel.Engine) scan[*threesFacts] {
	var facts threesFacts
	return func(games sim.Range, see func(uint64, *threesFacts)) error {
		for game := games.First; game < games.End; game++ {
			d := threes.Seeded(engine.Seed(), game)
			if err := facts.gather(threes.Table{Rules: t.Rules, Players: t.Orders[t.order(d)]}, d); err != nil {
				return err
			}
			see(game, &facts)
		}
		return nil
	}
}

// gather learns all the facts of a game, on the plain engine.
func (f *threesFacts) gather(table threes.Table, d threes.Dice) error {
	var beaten threes.Seats
	*f = threesFacts{}
	table.Watch = func(e threes.Event) {
		f.heard[calls.ForEvent(e, table.Rules.Tie)] = true
		if e.Kind == threes.Tied {
			beaten |= ^e.Seats
		}
	}
	outcome, err := table.Play(d)
	f.score, f.ties, f.rolls, f.comeback = outcome.Score, outcome.Ties, outcome.Rolls, beaten>>outcome.Winner&1 == 1
	for _, antes := range outcome.Antes {
		f.pot += antes
	}
	return err
}
