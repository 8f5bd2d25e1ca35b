package kernel

import (
	"iter"

	"dice.example/pipwise.git/internal/stream"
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
			for i := range batch {
				batch[i] = first + uint64(i)
			}
			if !yield(batch) {
				return
			}
		}
	}
}

// ThreesGames are the outcomes of a batch, in the order that it listed them. A
// game without an Overtime took one round and one ante from each seat.
type ThreesGames struct {
	Winners  []uint8
	Overtime []Overtime
	Rolls    []int // only for a lineup that counts them

	ranks []uint8
}

// An Overtime is a game that its first round did not decide.
type Overtime struct {
	Game         int // in the batch
	Rounds, Ties int
	Pot          int
	Antes        []int        // by seat
	Anted        threes.Seats // who paid more than once

	seats threes.Seats // in the next round
}

// Net returns the antes that a seat won, less those that it paid.
func (o *Overtime) Net(seat, winner int) int {
	pot := 0
	if seat == winner {
		pot = o.Pot
	}
	return pot - o.Antes[seat]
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
	rolls    [Batch]int
	overtime [Batch]Overtime
	antes    []int // the room behind each overtime's
	order    orderRoll
	// Indexes into overtime: those still tied, those in the round being played,
	// and those that it ties again.
	open, playing, again []uint16
}

func (e *Engine) startThrees(lineup *Lineup, games []uint64) *threesEngine {
	if e.threes == nil {
		e.threes = new(threesEngine)
	}
	t, n := e.threes, len(games)
	t.games.Winners, t.games.ranks, t.games.Overtime, t.games.Rolls = t.winners[:n], t.ranks[:n], t.overtime[:0], nil
	if lineup.countRolls {
		t.games.Rolls = t.rolls[:n]
	}
	if lineup.books == nil {
		e.run.use(sim.Plain)
		return t
	}
	e.run.use(e.run.loops[0].kernel)
	t.round.setTable(&e.run.loops[0], lineup, e.run.seed)
	counters := t.round.counters[:n]
	for lane, game := range games {
		counters[lane] = stream.Counter(game)
	}
	return t
}

// Threes plays up to Batch games.
func (e *Engine) Threes(lineup *Lineup, games []uint64) (*ThreesGames, error) {
	t := e.startThrees(lineup, games)
	if lineup.books == nil || len(games) == 0 {
		return &t.games, t.playPlain(lineup.table, e.run.seed, games)
	}
	r := &t.round
	if err := r.play(0, lineup.table.Rules.Players, len(games)); err != nil {
		return nil, err
	}
	copy(t.games.Winners, r.leader[:])
	copy(t.games.ranks, r.best[:])
	copy(t.games.Rolls, r.rolls[:])
	return &t.games, t.playOvertime(e.run.seed, games)
}

// FirstTurns plays seat 0's first turn of up to Batch games. Only Score is set.
func (e *Engine) FirstTurns(lineup *Lineup, games []uint64) (*ThreesGames, error) {
	t := e.startThrees(lineup, games)
	if lineup.books != nil {
		t.round.begin(0, lineup.table.Rules.Players, len(games))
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

func (t *threesEngine) playPlain(table threes.Table, seed uint64, games []uint64) error {
	for i, game := range games {
		outcome, err := table.Play(threes.Seeded(seed, game))
		if err != nil {
			return err
		}
		t.winners[i], t.ranks[i], t.rolls[i] = uint8(outcome.Winner), rankOf(outcome.Score), outcome.Rolls
		if outcome.Rounds == 1 {
			continue
		}
		o := Overtime{Game: i, Rounds: outcome.Rounds, Ties: outcome.Ties, Antes: outcome.Antes}
		for seat, antes := range outcome.Antes {
			o.Pot += antes
			o.Anted |= threes.Seats(min(antes-1, 1)) << seat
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
