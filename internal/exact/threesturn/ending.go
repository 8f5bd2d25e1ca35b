package threesturn

import (
	"slices"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Keeps is one turn's play as a table, such as a playbook.Page or a Solution.
// A nil Keeps is the random player.
type Keeps interface {
	At(spot playbook.Spot, rank int) (threes.Keep, bool)
}

// An Ending holds the chance of each way that a turn can end.
type Ending struct {
	Total                          [threes.NoScore + 1]float64 // zero at NoScore
	Instant, Forfeit, Disqualified float64
	// Above[s] is the chance of a total above s, or of no score at all.
	Above [threes.NoScore + 1]float64
	Rolls float64 // the mean number that land on the table
}

// Follow works out how a turn ends. first says that the player is the round's
// first roller, whom the Sadness Rule binds.
func Follow(rules threes.Rules, keeps Keeps, first bool) *Ending {
	e := new(Ending)
	e.follow(rules, keeps, first, func(playbook.Spot, float64) {})
	return e
}

// A Stop is a spot, and the chance that a turn has a roll land there.
type Stop struct {
	Spot   playbook.Spot
	Chance float64
}

// Stops lists the spots at which a turn may roll, in the order of playbook.Spots.
func Stops(rules threes.Rules, keeps Keeps, first bool) (stops []Stop) {
	new(Ending).follow(rules, keeps, first, func(spot playbook.Spot, chance float64) {
		stops = append(stops, Stop{spot, chance})
	})
	return stops
}

// byStrikes splits a chance by how many throws have left the table so far. One
// more than it can hold disqualifies.
type byStrikes [3]float64

func (b *byStrikes) sum() float64 { return b[0] + b[1] + b[2] }

func (b *byStrikes) add(from *byStrikes, chance float64) {
	b[0] += float64(from[0] * chance)
	b[1] += float64(from[1] * chance)
	b[2] += float64(from[2] * chance)
}

// throw returns the chances that a roll lands, and the chance that none does.
func (b *byStrikes) throw(offTable float64) (landed byStrikes, out float64) {
	for strikes, chance := range b {
		chance += out
		landed[strikes], out = float64(chance*(1-offTable)), float64(chance*offTable)
	}
	return landed, out
}

func (e *Ending) follow(rules threes.Rules, keeps Keeps, first bool, stop func(playbook.Spot, float64)) {
	var reach [cells]byStrikes
	reach[cellOf(playbook.Start)][0] = 1
	for _, spot := range playbook.Spots() {
		here := &reach[cellOf(spot)]
		switch {
		case here.sum() == 0:
		case first && rules.Sadness > 0 && spot.Points >= rules.Sadness:
			e.Forfeit += here.sum()
		default:
			landed, out := here.throw(rules.OffTable)
			e.Disqualified += out
			e.Rolls += landed.sum()
			stop(spot, landed.sum())
			instant := spread(rules, keeps, spot, &landed, reach[spot.Points:])
			e.Instant += float64(instant * landed.sum())
		}
	}
	for points := range int(threes.WorstScore) + 1 {
		if rules.Final(points) == threes.InstantWin {
			e.Instant += reach[points].sum()
		} else {
			e.Total[points] = reach[points].sum()
		}
	}
	above := e.Forfeit + e.Disqualified
	for score, chance := range slices.Backward(e.Total[:]) {
		e.Above[score] = above
		above += chance
	}
}

// spread passes a spot's chance on to where its keeps lead, and returns the
// share of its rolls that win at once.
func spread(rules threes.Rules, keeps Keeps, spot playbook.Spot, landed *byStrikes, ahead []byStrikes) (instant float64) {
	rolls := throws()[spot.Dice]
	for rank := range rolls {
		t := &rolls[rank]
		switch {
		case spot.Dice == threes.Hand && rules.WinsAtOnce(t.Roll, spot.Rerolled):
			instant += t.Chance
		case keeps != nil:
			keep, _ := keeps.At(spot, rank)
			ahead[t.to[keep]].add(landed, t.Chance)
		default:
			sets := t.to[1 : 1<<spot.Dice]
			for _, to := range sets {
				ahead[to].add(landed, t.Chance/float64(len(sets)))
			}
		}
	}
	return instant
}
