package replay

import (
	"context"
	"slices"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// lcrFacts are what a search knows of a game.
type lcrFacts struct {
	lcr.Outcome
	inHand int // the winner's chips at the end
	// The rest are only known to the plain engine.
	knockOut, theft, threeWilds bool
}

var lcrTargets = targets[*lcrFacts, lcr.Rules]{
	{
		kind: "comeback", what: "won by a player who had been out of chips", fits: func(f *lcrFacts) bool {
			return f.Comeback
		},
		needs: "a {knock-out} other than 0, under which nobody comes back", possible: func(r lcr.Rules) bool {
			return r.KnockOut != lcr.OutAfter(0)
		},
	},
	{kind: "longest", what: "game with the most rolls", merit: func(f *lcrFacts) int { return f.Rolls }},
	{kind: "shortest", what: "game with the fewest rolls", merit: func(f *lcrFacts) int { return -f.Rolls }},
	{kind: landslide, what: "game whose winner ends with the most chips in hand", merit: func(f *lcrFacts) int { return f.inHand }},
	{
		kind: "dead-deal", what: "with a dead deal", fits: func(f *lcrFacts) bool { return f.DeadDeals > 0 },
		needs: "{finish} dots", possible: needsDots,
	},
	{
		kind: "most-deals", what: "game with the most deals", merit: func(f *lcrFacts) int { return f.DeadDeals },
		needs: "{finish} dots", possible: needsDots,
	},
	{
		kind: "knock-out", what: "in which a player is knocked out", fits: func(f *lcrFacts) bool { return f.knockOut },
		watched: true,
		needs:   "{knock-out}", possible: func(r lcr.Rules) bool { return r.KnockOut != lcr.KnockOut{} },
	},
	{
		kind: "theft", what: "with a theft", fits: func(f *lcrFacts) bool { return f.theft }, watched: true,
		needs: "a die with a wild: use {rules} wild", possible: func(r lcr.Rules) bool { return r.Faces.HasWild() },
	},
	{
		kind: "three-wilds", what: "with a throw of three wilds", fits: func(f *lcrFacts) bool { return f.threeWilds },
		watched: true,
		needs:   "three dice with a wild: use {rules} wild", possible: func(r lcr.Rules) bool {
			return r.Faces.HasWild() && r.MaxDice >= 3
		},
	},
}

const landslide Kind = "landslide"

func needsDots(r lcr.Rules) bool { return r.Finish == lcr.AllDots }

// LCRKinds lists the kinds of LCR game that can be looked for.
func LCRKinds() []string { return lcrTargets.names() }

// lcr returns the game that the search is for.
func (s search) lcr(ctx context.Context, table kernel.LCRTable) (uint64, error) {
	t, err := lcrTargets.find(s.kind, table.Rules)
	if err != nil {
		return 0, err
	}
	scanWith := kernelScanLCR
	if t.watched || !outcomesTell(s.kind, table.Rules) {
		scanWith = watchingScanLCR
	}
	return t.lookFor(ctx, s, s.games, func(engine *kernel.Engine) scan[*lcrFacts] { return scanWith(engine, table) })
}

// outcomesTell reports whether kernelScanLCR's facts serve a kind. It takes the
// winner to hold every chip that is not in the pot.
func outcomesTell(kind Kind, rules lcr.Rules) bool {
	understood := []option.Name{"rules", "chips", "max-dice", "faces", "finish", "knock-out", "steal"}
	if kind != landslide {
		understood = append(understood, "three-wilds") // which can win while others hold chips
	}
	return lcr.Options.Only("a search", rules, understood...) == nil
}

func kernelScanLCR(engine *kernel.Engine, table kernel.LCRTable) scan[*lcrFacts] {
	var facts lcrFacts
	chips := table.Rules.TotalChips()
	return func(games sim.Range, see func(uint64, *lcrFacts)) error {
		game := games.First
		return engine.LCRGames(table, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				facts.Outcome, facts.inHand = outcomes[i], chips*outcomes[i].Deals()-outcomes[i].Pot
				see(game, &facts)
				game++
			}
		})
	}
}

// watchingScanLCR is for the kinds that turn on what happened within a game.
func watchingScanLCR(engine *kernel.Engine, at kernel.LCRTable) scan[*lcrFacts] {
	var facts lcrFacts
	return func(games sim.Range, see func(uint64, *lcrFacts)) (err error) {
		for game := games.First; game < games.End; game++ {
			d, table := lcr.Seeded(engine.Seed(), game), lcr.Table{Rules: at.Rules, Watch: facts.watch}
			if at.ByChair {
				table.Rules = at.Rules.StartingAt(table.Opening(d))
			}
			facts = lcrFacts{}
			if facts.Outcome, err = table.Play(d); err != nil {
				return err
			}
			see(game, &facts)
		}
		return nil
	}
}

func (f *lcrFacts) watch(turn lcr.Turn) {
	f.knockOut = f.knockOut || len(turn.KnockedOut) > 0
	f.theft = f.theft || len(turn.Robbed) > 0
	f.threeWilds = f.threeWilds || slices.Equal(turn.Marks, []lcr.Mark{lcr.Wild, lcr.Wild, lcr.Wild})
	if turn.End != lcr.PlayGoesOn && turn.End != lcr.DeadDeal {
		f.inHand = turn.Chips[turn.Winner]
	}
}
