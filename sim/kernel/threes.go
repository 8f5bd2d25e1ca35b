package kernel

import (
	"iter"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
)

// Batch is the most games of Threes that one call plays.
const Batch = 2048

// Batches cuts a range into lists of game numbers. It reuses the list.
func Batches(games sim.Range) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		room := make([]uint64, min(games.Len(), Batch))
		for first := games.First; first < games.End; first += Batch {
			batch := room[:min(games.End-first, Batch)]
			numberFrom(first, batch)
			if !yield(batch) {
				return
			}
		}
	}
}

// numberFrom fills a list four at a time, which shows in the speed of the fastest games.
func numberFrom(game uint64, list []uint64) {
	for ; len(list) > 4; game, list = game+4, list[4:] {
		list[0], list[1], list[2], list[3] = game, game+1, game+2, game+3
	}
	for i := range list {
		list[i] = game + uint64(i)
	}
}

// ThreesGames are the outcomes of a batch, in the order that it listed them. A
// game without an Overtime took one round and one ante from each seat.
type ThreesGames struct {
	Winners  []uint8
	Overtime []Overtime // in no order
	// Only for a lineup that counts them:
	Rolls, Turns []int
	Events       [][]int // by kind, and then by game

	ranks []uint8
}

// A rank is a score plus one, so that an instant win fits in a byte.
func rankOf(score threes.Score) uint8 { return uint8(score + 1) }

// Score returns the winning score of a game in the batch.
func (g *ThreesGames) Score(game int) threes.Score { return threes.Score(g.ranks[game]) - 1 }

type threesEngine struct {
	games    ThreesGames
	round    round
	winners  column
	ranks    column
	overtime [Batch]Overtime
	antes    []int         // the room behind the overtimes'
	ties     [2]tiesBySize // for this round and the next
}

func (e *Engine) startThrees(lineup *Lineup, games []uint64) *threesEngine {
	if e.threes == nil {
		e.threes = new(threesEngine)
	}
	t, n := e.threes, len(games)
	t.games.Winners, t.games.ranks, t.games.Overtime = t.winners[:n], t.ranks[:n], t.overtime[:0]
	t.games.Rolls, t.games.Turns, t.games.Events = nil, nil, nil
	if lineup.counting != nil {
		t.round.counter.start(lineup.counting, &t.games)
	}
	if lineup.books == nil {
		e.run.use(sim.Plain)
		return t
	}
	e.run.use(e.run.loops[0].kernel)
	t.round.setTable(&e.run.loops[0], lineup, e.run.seed)
	t.round.begin(0, lineup.table.Rules.Players, games)
	return t
}

// Threes plays up to Batch games.
func (e *Engine) Threes(lineup *Lineup, games []uint64) (*ThreesGames, error) {
	t := e.startThrees(lineup, games)
	if lineup.books == nil || len(games) == 0 {
		return &t.games, t.playPlain(lineup, e.run.seed, games)
	}
	r := &t.round
	if err := r.play(); err != nil {
		return nil, err
	}
	copy(t.games.Winners, r.leader[:])
	copy(t.games.ranks, r.best[:])
	err := t.playOvertime(e.run.seed, games)
	if lineup.counting != nil {
		tied := lineup.counting.marks(threes.Event{Kind: threes.Tied})
		for i := range t.games.Overtime {
			r.counter.add(tied, t.overtime[i].Game, t.overtime[i].Ties)
		}
	}
	return &t.games, err
}

// FirstTurns plays seat 0's first turn of up to Batch games. Only Score is set.
func (e *Engine) FirstTurns(lineup *Lineup, games []uint64) (*ThreesGames, error) {
	t := e.startThrees(lineup, games)
	if lineup.books != nil {
		err := t.round.playTurns(0)
		copy(t.games.ranks, t.round.best[:])
		return &t.games, err
	}
	for i, game := range games {
		score, err := lineup.table.FirstTurn(threes.Seeded(e.run.seed, game))
		if err != nil {
			return nil, err
		}
		t.ranks[i] = rankOf(score)
	}
	return &t.games, nil
}

func (t *threesEngine) playPlain(lineup *Lineup, seed uint64, games []uint64) error {
	table, i := lineup.table, 0
	if len(t.games.Events) > 0 {
		table.Watch = func(e threes.Event) { t.round.counter.add(lineup.counting.marks(e), i, 1) }
	}
	for i = range games {
		outcome, err := table.Play(threes.Seeded(seed, games[i]))
		if err != nil {
			return err
		}
		t.winners[i], t.ranks[i] = uint8(outcome.Winner), rankOf(outcome.Score)
		if t.games.Rolls != nil {
			t.games.Rolls[i] = outcome.Rolls
		}
		if outcome.Rounds == 1 {
			continue
		}
		o := Overtime{Game: i, Rounds: outcome.Rounds, Ties: outcome.Ties, antes: outcome.Antes}
		for seat, antes := range outcome.Antes {
			o.Pot += antes
			o.Anted |= threes.Seats(min(antes-1, 1)) << seat
			o.Narrowed = o.Narrowed || antes > 1 && antes <= o.Ties
		}
		t.games.Overtime = append(t.games.Overtime, o)
	}
	return nil
}

// CountWins adds one to the count of every game in the batch that a seat won.
func (g *ThreesGames) CountWins(seat int, counts []uint8) {
	winners := g.Winners
	for ; len(winners) >= 8; winners, counts = winners[8:], counts[8:] {
		store(counts, load(counts)+(above(load(winners)^uint64(seat)*ones, 0)^tops)>>7)
	}
	for i, winner := range winners {
		if int(winner) == seat {
			counts[i]++
		}
	}
}
