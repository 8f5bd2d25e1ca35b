package kernel

import (
	"bytes"
	"math"
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/lcr"
)

// An ending is what stops a game in its lane.
type ending uint8

const (
	lastHolder     ending = iota // the roller holds every chip in play
	fewChips                     // or the endgame is reached
	allDots                      // the roller keeps every chip in play through a throw
	fewChipsOrDots               // or the endgame is reached, as it is by a dead deal
)

// A group is the games that share a word of dice, and so must share a vector.
const (
	groupSize = stream.GamesPerWord
	allGroups = Batch / groupSize
)

// An lcrBatch is many games in lock-step: the same seat is to roll in all of them,
// and one call of a loop plays that turn everywhere. A group whose games have all
// stopped is moved behind the others, out of the loop's way.
type lcrBatch struct {
	// These are by lane. They come first, to be aligned as the batch is.
	inPlay       column // chips not in the pot
	stoppedAt    column // 0, or the seat from 1 at whose turn the game stopped
	rolls        column // in this stretch: a run of turns short enough to count in a byte
	lastRoll     column // the stretch's last turn with a roll, from 1
	chipSeats    [endgame.MostChips]column
	inPlayBefore column           // as the turn began; only from allDots on
	wilds        column           // that the roller has still to play
	picks        column           // under robPicked, how many could be robbed, and then which of them is
	choosing     [Batch / 8]uint8 // a bit for each lane whose picks are more than one
	enterBelow   column           // the chips in play below which a deal that is played on enters its endgame
	outside      column           // zero if it has just done so

	// These are by group, in the order of the lanes.
	counters [2]counterRow // two to each row in turn, as a vector packs them
	groups   [allGroups]uint16
	stopped  [allGroups / 8]uint8 // a bit each

	seats   []lcrSeat
	columns []*groupColumn // all that move with a group
	lanes   int            // in use: during play, those of the groups not set aside

	// What to play.
	LCRTable
	seed, first uint64 // first is the number of the batch's first game
	starters    column // the chair that rolls first, by game
	ending      ending
	endgame     int       // under fewChips, the most chips in play there
	die         lcr.Faces // sorted
	faceMoves   [16]uint8 // by face less one, for the vector loops
	portable    lcrTables

	wild    bool
	thieves []thief // by seat
	playsOn bool    // through its endgames, which are entered in positions and later
	endgames

	deadDeals [Batch]int // by game

	// These are kept only if more is wanted than the winners.
	counting bool
	outcomes *[Batch]lcr.Outcome
	stretch  int        // the turn with which it began
	unplayed [Batch]int // by game, the turns from the end of a dead deal to the next lap

	// The turn to play.
	right, roller, left *lcrSeat
	thief               thief
	turn, maxDice       int
	place               uint64 // the key of its first three dice, before it is mixed
	turnKey, retryKey   uint64 // that key and the next to try, folded
	unusual             bool   // there is more to it than to throw three dice and pay
	// Each of these is repeated in eight lanes.
	seat, stretchTurn uint64 // from 1
	firstDice         uint64 // the cap on the first three
	stopChips         uint64 // under fewChips, a game with no more in play stops
}

// A counterRow has room for the vector loops to hash two vectors past the end.
type counterRow [(Batch + 2*maxWidth) / 8]uint64

type lcrSeat struct {
	chips    column
	wasBroke column // not zero if so
	// A load waits for a recent store whose address has the same low 12 bits.
	_ [5 * maxWidth]byte
}

// A face's move has room to be summed over three dice: chips to the left in
// bits 0-1, to the right in bits 2-3, given up in bits 4-5, and wilds in bits 6-7.
var faceMoves = [...]uint8{lcr.Dot: 0, lcr.Left: 0x11, lcr.Right: 0x14, lcr.Center: 0x10, lcr.Wild: 0x40}

func (b *lcrBatch) prepare(until ending, outcomes *[Batch]lcr.Outcome) {
	b.ending, b.endgame, b.outcomes, b.counting = until, endgame.Chips(b.Rules), outcomes, outcomes != nil
	if players := b.Rules.Players(); cap(b.seats) < players {
		b.seats = make([]lcrSeat, players)
	} else {
		b.seats = b.seats[:players]
	}
	b.columns = append(b.columns[:0], b.inPlay.byGroup(), b.stoppedAt.byGroup())
	for seat := range b.seats {
		b.columns = append(b.columns, b.seats[seat].chips.byGroup())
		if b.counting {
			b.columns = append(b.columns, b.seats[seat].wasBroke.byGroup())
		}
	}
	if b.counting {
		b.columns = append(b.columns, b.rolls.byGroup(), b.lastRoll.byGroup())
	}
	b.wild, b.playsOn = b.Rules.Faces.HasWild(), false
	if b.wild {
		b.columns, b.thieves = append(b.columns, b.enterBelow.byGroup()), list.Times(len(b.seats), b.thiefAt)
	}
	clear(b.deadDeals[:])
	b.die = b.Rules.Faces.Sorted()
	for i, mark := range b.die {
		b.faceMoves[i] = faceMoves[mark]
	}
}

// deal starts the games of a span, and the rest of their groups.
func (b *lcrBatch) deal(first uint64, games span) {
	groups := (games.to+groupSize-1)/groupSize - games.from/groupSize
	b.first, b.lanes = first, groups*groupSize
	for i := range uint(min(groups, allGroups)) {
		group := uint64(games.from)/groupSize + uint64(i)
		b.groups[i], *b.counter(i) = uint16(group), stream.Counter(first/groupSize+group)
	}
	for _, c := range b.columns {
		clear(c[:])
	}
	b.inPlay.fill(b.Rules.TotalChips())
	if b.playsOn {
		b.enterBelow.fill(b.endgame + 1)
	}
	for seat, chips := range b.Rules.Chips {
		b.seats[seat].chips.fill(chips)
		if chips == 0 {
			b.seats[seat].wasBroke.fill(1)
		}
	}
	if b.ByChair && slices.Min(b.Rules.Chips) != slices.Max(b.Rules.Chips) {
		for lane := range b.lanes {
			b.dealLane(lane)
		}
	}
	if b.ending == allDots {
		clear(b.deadDeals[:])
	}
	if b.counting {
		clear(b.outcomes[:])
		clear(b.unplayed[:])
	}
}

// dealLane gives seat 0 the chips of the starter's chair, and so on round.
func (b *lcrBatch) dealLane(lane int) {
	total, chair := 0, int(b.starters[b.game(lane)])
	for seat := range b.seats {
		chips := b.Rules.Chips[chair]
		b.seats[seat].chips[lane], b.seats[seat].wasBroke[lane] = uint8(chips), uint8(isZero(uint64(chips)))
		total, chair = total+chips, chair+1
		if chair == len(b.seats) {
			chair = 0
		}
	}
	b.inPlay[lane] = uint8(total)
}

func (b *lcrBatch) counter(i uint) *uint64 { return &b.counters[i>>1&1][(i>>1&^1|i&1)%(allGroups/2)] }

// game returns which game of the batch is in a lane.
func (b *lcrBatch) game(lane int) int {
	return int(b.groups[uint(lane)/groupSize])*groupSize + lane&(groupSize-1)
}

// play plays the games of a span until each has stopped.
func (b *lcrBatch) play(k *loops, first uint64, games span) {
	b.deal(first, games)
	dealt, root := b.lanes, stream.Root(b.seed, stream.LCRRolls)
	b.roller, b.left, b.turn, b.stretch = &b.seats[len(b.seats)-1], &b.seats[0], 0, 0
	for b.lanes > 0 {
		b.startLap()
		for seat := 1; seat <= len(b.seats) && b.lanes > 0; seat++ {
			b.right, b.roller, b.left = b.roller, b.left, &b.seats[0]
			if seat < len(b.seats) {
				b.left = &b.seats[seat]
			}
			b.place = root.Unmixed(stream.LCRPlace(b.turn, 0))
			key := stream.Key(stream.Mix(b.place))
			b.turnKey, b.retryKey = stream.Fold(uint64(key)), stream.Fold(uint64(key.Retry()))
			b.seat, b.stretchTurn = uint64(seat)*ones, uint64(b.turn-b.stretch+1)*ones
			k.playTurn(b)
			if b.wild {
				b.playWilds(k, seat-1)
			}
			b.turn++
			if b.turn-b.stretch == math.MaxUint8 {
				b.endStretch(dealt)
			}
			if b.turn%4 == 0 {
				k.markStopped(b)
				b.setAside()
			}
		}
	}
	b.lanes = dealt
}

func (b *lcrBatch) startLap() {
	b.maxDice, b.stopChips = b.Rules.MaxDice.Dice(math.MaxUint8, b.turn == 0), uint64(b.endgame)*ones
	if b.playsOn || b.turn == 0 && b.Rules.MaxDice == lcr.FirstLap {
		b.stopChips = 0 // a first lap has another cap than the endgame's chances are for
	}
	b.firstDice = uint64(min(b.maxDice, 3)) * ones
	b.unusual = b.maxDice > 3 || b.counting || b.ending >= allDots || b.wild
	if b.ending == allDots {
		b.dealAgain()
	}
}

// dealAgain starts a new deal in each game that has no chip in play.
func (b *lcrBatch) dealAgain() {
	for lane := b.find(&b.inPlay, 0, 0); lane >= 0; lane = b.find(&b.inPlay, 0, lane+1) {
		b.dealLane(lane)
		b.deadDeals[b.game(lane)]++
		if b.counting {
			b.countDeadDeal(lane)
		}
	}
}

// find returns the first lane in use, from one on, that has a value in a column, or -1.
func (b *lcrBatch) find(c *column, value uint8, from int) int {
	ahead := bytes.IndexByte(c[from:b.lanes], value)
	if ahead < 0 {
		return -1
	}
	return from + ahead
}

// setAside moves the groups that are marked as stopped behind the others. It takes
// the last first, so that what fills a gap is a group that still plays.
func (b *lcrBatch) setAside() {
	groups := b.lanes / groupSize
	for first := (groups - 1) &^ 63; first >= 0; first -= 64 {
		marks := load(b.stopped[first/8:]) & (1<<min(groups-first, 64) - 1)
		for marks != 0 {
			last := bits.Len64(marks) - 1
			marks, groups = marks^1<<(last&63), groups-1
			b.swap(uint(first+last), uint(groups))
		}
	}
	b.lanes = groups * groupSize
}

func (b *lcrBatch) swap(i, j uint) {
	i, j = i%allGroups, j%allGroups // to spare bounds checks
	b.groups[i], b.groups[j], *b.counter(i) = b.groups[j], b.groups[i], *b.counter(j)
	for _, c := range b.columns {
		c[i], c[j] = c[j], c[i]
	}
}
