package kernel

import (
	"math"
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/lcr"
)

// A houseTable plays the house rules that do not suit lanes, since neighbours and
// victims differ from game to game. It plays one game at a time, and a turn
// without a wild or a knock-out takes no branch that depends on the dice.
type houseTable struct {
	moves      [256][4]houseMove // by draw, and dice thrown
	beforeWild [256]uint8        // by draw, the dice before its first wild
	chairs     []housePlayer
	rules      lcr.Rules
	dice       houseDice
	thefts     stream.Key

	maxDice, missedLimit, total int
	// Play stops with stopChips in play or fewer. Three wilds set it back to endgame. Both are -1 for a whole game.
	stopChips, endgame int

	// The game under way.
	game  uint64
	count houseCount
	turn  int // the next to play
	end   int // the turn after the last that mattered
	in    int // players not knocked out
}

type housePlayer struct {
	left, right *housePlayer // the nearest who are in
	gap         int          // turns from this player's to left's
	chips       int
	broke       int // negative once the chips have been gone
	missed      int

	chair int
	// The player robs whoever has most appeal, and among equals the first listed.
	others []*housePlayer
	appeal *[256]uint8 // by chips held; nil for a random choice
}

// A houseCount holds the rolls so far above the chips that are not in the
// centre, so that one addition keeps both.
type houseCount int64

const oneRoll houseCount = 1 << 32

func (c houseCount) inPlay() int { return int(int32(c)) }

// A houseMove is what a throw does.
type houseMove struct {
	count             houseCount
	left, right, gone uint8 // chips
	wilds             uint8
	missed            int8 // all ones for the move of no dice
	allDots           bool
}

var appeals = func() (by struct{ most, fewest, any [256]uint8 }) {
	for chips := 1; chips < len(by.any); chips++ {
		by.most[chips], by.fewest[chips], by.any[chips] = uint8(chips), uint8(-chips), 1
	}
	return by
}()

// newHouseTable returns nil for rules that it cannot play.
func newHouseTable(rules lcr.Rules, seed uint64) *houseTable {
	refusal := lcr.Options.Only("a kernel", rules, "rules", "chips", "max-dice", "faces", "finish", "knock-out",
		"three-wilds", "steal")
	if refusal != nil || rules.MaxDice < 1 || rules.MaxDice > 3 {
		return nil
	}
	h := &houseTable{
		chairs: make([]housePlayer, rules.Players()), rules: rules,
		dice: houseDice{key: stream.Root(seed, stream.LCRRolls)}, thefts: stream.Root(seed, stream.LCRSteal),
		maxDice: int(rules.MaxDice), missedLimit: math.MaxInt, total: rules.TotalChips(), stopChips: -1, endgame: -1,
	}
	if missed, on := rules.KnockOut.Missed(); on {
		h.missedLimit = missed
	}
	for chair := range h.chairs {
		h.chairs[chair].chair = chair
		if rules.Faces.HasWild() && !h.teachStealing(&h.chairs[chair]) {
			return nil
		}
	}
	h.tabulate(rules.Faces.Sorted())
	return h
}

func (h *houseTable) teachStealing(p *housePlayer) (understood bool) {
	for place := 1; place < len(h.chairs); place++ {
		p.others = append(p.others, &h.chairs[(p.chair+place)%len(h.chairs)])
	}
	switch h.rules.Steal.At(p.chair) {
	case lcr.RobRichest():
		p.appeal = &appeals.most
	case lcr.RobPoorest():
		p.appeal = &appeals.fewest
	case lcr.RobNext():
		p.appeal = &appeals.any
	case lcr.RobPrevious():
		p.appeal = &appeals.any
		slices.Reverse(p.others)
	case lcr.RobAtRandom():
	default:
		return false
	}
	return true
}

func (h *houseTable) tabulate(die lcr.Faces) {
	for draw := range uint16(216) {
		var faces [3]uint8
		var shown [lcr.Wild + 1]uint8
		stream.Unpack(faces[:], draw)
		h.moves[draw][0].missed = -1
		for i, face := range faces {
			shown[die[face-1]]++
			if shown[lcr.Wild] == 0 {
				h.beforeWild[draw]++
			}
			h.moves[draw][i+1] = houseMove{
				count: oneRoll - houseCount(shown[lcr.Center]),
				left:  shown[lcr.Left], right: shown[lcr.Right],
				gone:  shown[lcr.Left] + shown[lcr.Center] + shown[lcr.Right],
				wilds: shown[lcr.Wild], allDots: int(shown[lcr.Dot]) == i+1,
			}
		}
	}
}

// play plays a game that the chair first starts. Its winner is a seat.
func (h *houseTable) play(game uint64, first int) (o lcr.Outcome) {
	n := len(h.chairs)
	h.game = game
	h.dice.open(game / stream.GamesPerWord)
	for start := 0; ; o.DeadDeals++ {
		winner := h.playDeal(h.buyIn(first, start))
		o.Rolls += int(h.count / oneRoll)
		o.Turns += h.end - start
		o.Pot += h.total - h.count.inPlay()
		if winner.chips > 0 {
			o.Winner, o.Comeback = winner.chair-first, winner.broke < 0
			if o.Winner < 0 {
				o.Winner += n
			}
			return o
		}
		start = (h.end + n - 1) / n * n
	}
}

// buyIn starts a deal at a turn, and returns the first player who is in.
func (h *houseTable) buyIn(first, turn int) *housePlayer {
	h.count, h.turn, h.in = houseCount(h.total), turn, len(h.chairs)
	right := &h.chairs[len(h.chairs)-1]
	for chair, chips := range h.rules.Chips {
		p := &h.chairs[chair]
		p.right, right.left, right = right, p, p
		p.gap, p.chips, p.broke, p.missed = 1, chips, chips-1, 0
	}
	starter := &h.chairs[first]
	if h.missedLimit > 0 {
		return starter
	}
	for ; starter.chips == 0; starter = starter.left {
		h.turn++
	}
	for chair := range h.chairs {
		if p := &h.chairs[chair]; p.chips == 0 {
			h.knockOut(p)
		}
	}
	return starter
}

// A houseStop is why playTurns stopped.
type houseStop uint8

const (
	needsDice houseStop = iota
	dealIsOver
	robsAtRandom
)

// playDeal returns the winner, or anyone if the deal dies, or the next to play if it reaches stopChips.
func (h *houseTable) playDeal(p *housePlayer) *housePlayer {
	for {
		var stop houseStop
		var wilds uint8
		switch p, stop, wilds = h.playTurns(p); stop {
		case needsDice:
			h.dice.extend()
		case dealIsOver:
			return p
		case robsAtRandom:
			for theft := 0; theft < int(wilds) && p.chips < h.count.inPlay(); theft++ {
				h.rob(p, p.anyHolder(h.thefts.At(stream.LCRPlace(h.turn, theft)), h.game))
			}
			p, h.turn = p.left, h.turn+p.gap
		}
	}
}

// playTurns leaves whatever needs a call to its caller, so that its variables
// stay in registers. It sees the end only when the dice come to a player who has
// all the chips in play, which saves counting the holders.
//
//nolint:gocognit // split up, it would make those calls
func (h *houseTable) playTurns(p *housePlayer) (_ *housePlayer, stop houseStop, wilds uint8) {
	count, turn := h.count, h.turn
	draws := h.dice.draws[h.game%stream.GamesPerWord*2:]
turns:
	for ; uint(turn*8) < uint(len(draws)); p, turn = p.left, turn+p.gap {
		if count.inPlay() <= h.stopChips {
			stop = dealIsOver
			break
		}
		held := p.chips
		dice := (held - positive(held-h.maxDice)) & 3
		m := &h.moves[draws[turn*8]][dice]
		if held == count.inPlay() {
			if held == 0 || h.in == 1 || h.rules.Finish == lcr.LastHolder {
				stop = dealIsOver
				break
			}
			if m.allDots {
				stop, count, h.end = dealIsOver, count+oneRoll, turn+1
				break
			}
		}
		end := h.end
		if held > 0 {
			end = turn + 1
		}
		h.end = end
		count += m.count
		p.left.chips += int(m.left)
		p.right.chips += int(m.right)
		held -= int(m.gone)
		missed := (p.missed + 1) & int(m.missed)
		p.chips, p.missed = held, missed
		p.broke |= held - 1
		switch {
		case dice <= int(h.beforeWild[draws[turn*8]]): // known sooner than m.wilds, so a wrong guess costs less
			// Whoever has missed a turn has no chips, so this serves a limit of 0 too.
			if missed-held >= h.missedLimit {
				h.knockOut(p)
				if h.rules.Finish == lcr.AllDots {
					h.end = turn + 1
				}
			}
		case m.wilds == 3 && h.rules.ThreeWilds == lcr.WildsWin:
			stop = dealIsOver
			break turns
		case m.wilds == 3:
			pot := h.total - count.inPlay()
			p.chips += pot
			count += houseCount(pot)
			h.stopChips = h.endgame
		case p.appeal == nil:
			stop, wilds = robsAtRandom, m.wilds
			break turns
		default:
			for left := m.wilds; left > 0 && p.chips < count.inPlay(); left-- {
				h.rob(p, p.mostAppealing())
			}
		}
	}
	h.count, h.turn = count, turn
	return p, stop, wilds
}

func (h *houseTable) knockOut(p *housePlayer) {
	p.left.right, p.right.left = p.right, p.left
	p.right.gap += p.gap
	h.in--
}

func (h *houseTable) rob(thief, victim *housePlayer) {
	thief.chips++
	victim.chips--
	victim.broke |= victim.chips - 1
	if victim.chips|h.missedLimit == 0 {
		h.knockOut(victim)
	}
}

func (p *housePlayer) mostAppealing() *housePlayer {
	best, appeal := 0, p.appeal
	for place, other := range p.others {
		best += positive(int(appeal[uint8(other.chips)])<<8 - place - best)
	}
	return p.others[uint8(-best)]
}

func (p *housePlayer) anyHolder(key stream.Key, game uint64) *housePlayer {
	var holders [256]uint8
	var n uint8
	for place, other := range p.others {
		holders[n] = uint8(place)
		n += uint8(min(other.chips, 1))
	}
	return p.others[holders[key.Below(game, uint64(n))]]
}

// positive is max(n, 0), which Go compiles to a branch when an address depends on it.
func positive(n int) int { return n &^ (n >> 63) }
