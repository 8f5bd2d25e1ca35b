package lcrodds

import (
	"bytes"
	"context"
	"hash/maphash"

	"dice.example/pipwise.git/sim/lcr"
)

// A chain is one deal as a Markov chain: every position that play can reach,
// and the chance of going from one to another in a turn. It is made by putting
// every throw to the plain engine's lcr.Deal, so it knows no rule of its own.
//
// The states below start are the ways for the deal to end: first the wins, by
// the winner's offset from the next seat and then by the pot, and last a dead deal.
type chain struct {
	ctx            context.Context
	players, chips int
	start          int

	first  []int32 // each state's first move, and the end of the last state's
	to     []int32 // by move
	chance []float64
	terms  []int32 // the moves that lead to each state

	throws []bool // by state: the seat to play has dice
	empty  []bool // by state, then by offset from that seat: no chips

	roundings int // that lie between a state's chance and one term of the next turn's
	meter     meter
	room      []float64
}

func (c *chain) states() int { return len(c.terms) }

func (c *chain) dead() int { return c.start - 1 }

func endStates(players, chips int) int { return players*(chips+1) + 1 }

// newChain explores a deal. It returns the context's error, or that of a steal rule.
func newChain(ctx context.Context, rules lcr.Rules, p plan, options Options) (*chain, error) {
	deal, err := lcr.NewExplorer(rules)
	if err != nil {
		return nil, err
	}
	players, chips := rules.Players(), rules.TotalChips()
	start := endStates(players, chips)
	// Room for all that the plan allows spares the copies of growing. What is not used is never touched.
	states, moves := start+int(p.States), int(p.Moves)
	c := &chain{
		ctx: ctx, players: players, chips: chips, start: start,
		first: make([]int32, start+1, states+1), to: make([]int32, 0, moves), chance: make([]float64, 0, moves),
		terms: make([]int32, start, states), throws: make([]bool, start, states),
		empty:     make([]bool, start*players, states*players),
		roundings: 3*rules.MaxDice.Dice(chips, false) + 4,
		meter:     meter{tell: options.Progress, planned: p.operations},
	}
	e := explorer{chain: c, deal: deal, seen: newPositions(len(deal.AppendPosition(nil)), int(p.States))}
	e.find()
	const statesBetweenChecks = 64
	for state := start; state < c.states(); state++ {
		if err := deal.EachTurn(e.seen.at(state-start), e.addMove); err != nil {
			return nil, err
		}
		c.first = append(c.first, int32(len(c.to)))
		c.meter.spent += float64(c.first[state+1]-c.first[state]) * exploreOperations(rules)
		if (state-start)%statesBetweenChecks == 0 {
			c.meter.report()
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	c.meter.revise(float64(p.runs) * followOperations(rules, float64(c.states()), float64(len(c.to))))
	return c, nil
}

type explorer struct {
	*chain
	deal     *lcr.Explorer
	seen     *positions
	position []byte
}

// find returns the state of the deal as it stands, which it adds if need be.
func (e *explorer) find() int {
	e.position = e.deal.AppendPosition(e.position[:0])
	state := e.start + e.seen.number(e.position)
	if state == e.states() {
		e.terms, e.throws = append(e.terms, 0), append(e.throws, e.deal.Dice() > 0)
		for offset := range e.players {
			e.empty = append(e.empty, e.deal.Held(offset) == 0)
		}
	}
	return state
}

func (e *explorer) addMove(turn lcr.Turn, chance float64) {
	var to int
	switch turn.End {
	case lcr.PlayGoesOn:
		to = e.find()
	case lcr.DeadDeal:
		to = e.dead()
	default:
		offset := (turn.Winner - turn.Seat - 1 + e.players) % e.players
		to = offset*(e.chips+1) + turn.Pot
	}
	e.to, e.chance = append(e.to, int32(to)), append(e.chance, chance)
	e.terms[to]++
}

// positions numbers strings of one length in the order that it meets them. A
// map would take thrice the memory, in amounts that cannot be planned.
type positions struct {
	size  int
	all   []byte
	slots []int32 // a hash table of numbers plus one
	seed  maphash.Seed
}

func newPositions(size, most int) *positions {
	return &positions{size, make([]byte, 0, size*most), make([]int32, 2*most), maphash.MakeSeed()}
}

func (p *positions) at(number int) []byte { return p.all[number*p.size:][:p.size] }

func (p *positions) number(position []byte) int {
	for slot := maphash.Bytes(p.seed, position); ; slot++ {
		entry := &p.slots[slot%uint64(len(p.slots))]
		if *entry == 0 {
			p.all = append(p.all, position...)
			*entry = int32(len(p.all) / p.size)
		}
		if number := int(*entry) - 1; bytes.Equal(p.at(number), position) {
			return number
		}
	}
}
