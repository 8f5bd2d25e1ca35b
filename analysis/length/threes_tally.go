package length

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
)

type threesObserver struct {
	compared[kernel.Lineup]
	players int
}

func (o threesObserver) observe(engine *kernel.Engine, games sim.Range, into run.Tally) error {
	room := min(games.Len(), kernel.Batch)
	rolled, tieAntes := make([]int, room), make([]int, room)
	for batch := range kernel.Batches(games) {
		played, err := engine.Threes(o.asked, batch)
		if err != nil {
			return err
		}
		o.count(played, into)
		copy(rolled, played.Rolls)
		clear(tieAntes)
		o.addTieAntes(tieAntes, played, 1)
		if o.rolledOff != nil {
			if played, err = engine.Threes(o.rolledOff, batch); err != nil {
				return err
			}
			o.addTieAntes(tieAntes, played, -1)
			adds := into.Count(pushAdds)
			for _, antes := range tieAntes[:len(batch)] {
				adds.Add(antes)
			}
		}
		if o.noSadness != nil {
			if played, err = engine.Threes(o.noSadness, batch); err != nil {
				return err
			}
			saves := into.Count(sadnessSaves)
			for game, n := range played.Rolls {
				saves.Add(n - rolled[game])
			}
		}
	}
	return nil
}

func (o threesObserver) addTieAntes(byGame []int, played *kernel.ThreesGames, times int) {
	for _, game := range played.Overtime {
		byGame[game.Game] += times * (game.Pot - o.players)
	}
}

// count tallies a batch. Games of one round differ only in rolls and score.
func (o threesObserver) count(played *kernel.ThreesGames, into run.Tally) {
	rolled, scores, instant := into.Count(rolls), into.Count(score), uint64(0)
	for game, n := range played.Rolls {
		rolled.Add(n)
		scores.Add(int(played.Score(game)))
		instant += uint64(oneIf(played.Score(game) == threes.InstantWin))
	}
	all, ties, untied, pots := into.Count(rounds), into.Count(tiedRounds), into.Count(untiedRounds), into.Count(pot)
	instants, others := into.Count(instantRounds), into.Count(notInstant)
	add := func(game kernel.Overtime, instant int, n uint64) {
		all.AddMany(game.Rounds, n)
		ties.AddMany(game.Ties, n)
		untied.AddMany(game.Rounds-game.Ties, n)
		pots.AddMany(game.Pot, n)
		instants.AddMany(instant, n)
		others.AddMany(game.Rounds-instant, n)
	}
	for _, game := range played.Overtime {
		atOnce := oneIf(played.Score(game.Game) == threes.InstantWin)
		add(game, atOnce, 1)
		instant -= uint64(atOnce)
	}
	short := kernel.Overtime{Rounds: 1, Pot: o.players}
	add(short, 1, instant)
	add(short, 0, uint64(len(played.Winners)-len(played.Overtime))-instant)
}
