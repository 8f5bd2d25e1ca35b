package strategy

import (
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A kind is a family of plans. The built-in ones come in the order of builtIns.
type kind uint8

const (
	unset kind = iota
	keepAll
	keepOne
	threesOnly
	threshold
	ladder
	random
	minScore
	beatTarget
	optimal
	bestResponse
	scripted
	own
)

// Info describes a built-in strategy.
type Info struct {
	Name  string // as Parse takes it, with capitals standing for numbers
	Label string // for a reader
	Rule  string // one sentence
}

var builtIns = [...]Info{
	keepAll:    {"keep-all", "Keep all five", "Keeps the whole first roll, whatever it shows."},
	keepOne:    {"keep-one", "Keep one die", "Sets aside one die from each roll, the one with the fewest points."},
	threesOnly: {"threes-only", "Keep only 3s", "Keeps all the threes, or the lowest die if the roll has no three."},
	threshold:  {"threshold:K", "Keep low dice", "Keeps all dice of K points or fewer, or the lowest die if there are none."},
	ladder: {
		"ladder:A/B/C/D", "Ladder",
		"Plays a threshold of A points with five dice in hand, B with four, C with three and D with two.",
	},
	random:   {"random", "Keep at random", "Keeps at least one die, giving each possible set of dice the same chance."},
	minScore: {"min-score", "Lowest mean score", "Aims for the lowest score on average, and pays no heed to the other players."},
	beatTarget: {
		"beat-target", "Beat the score",
		"Aims to get under the score to beat, with half credit for a tie, and plays min-score until there is one.",
	},
	optimal:      {"optimal", "Optimal play", "Wins as often as possible at a table where everyone else plays this way too."},
	bestResponse: {"best-response", "Best response", "Wins as often as possible against the very strategies in the other seats."},
}

// BuiltIns describes the strategies that Parse knows by name, simplest first.
func BuiltIns() []Info { return append([]Info(nil), builtIns[keepAll:]...) }

// rungs are the most points worth keeping with five, four, three and two dice in hand.
type rungs [threes.Hand - 1]int

// Keep keeps the dice within the limit, and always the lowest.
func (r rungs) Keep(turn threes.Turn) threes.Keep {
	limit := r[min(threes.Hand-turn.Roll.Len(), len(r)-1)]
	return threes.Lowest(1) | turn.Roll.Where(func(face dice.Face) bool { return threes.Points(face) <= limit })
}

func level(limit int) rungs { return rungs{limit, limit, limit, limit} }

// maxPoints is what the highest face counts.
const maxPoints = 6

// fixedRungs are the built-ins that are ladders under another name.
var fixedRungs = map[kind]rungs{keepAll: level(maxPoints), keepOne: level(-1), threesOnly: level(0)}

// thresholdLabels are by the limit. No face counts three points.
var thresholdLabels = [maxPoints + 1]string{
	"Keep dice worth 0", "Keep 3s and 1s", "Keep 3s, 1s and 2s", "Keep dice worth up to 3",
	"Keep all but 5s and 6s", "Keep all but 6s", "Keep dice worth up to 6",
}
