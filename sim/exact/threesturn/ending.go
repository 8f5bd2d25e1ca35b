package threesturn

import (
	"slices"

	"dice.example/pipwise.git/sim/playbook"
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

func (e *Ending) follow(rules threes.Rules, keeps Keeps, first bool, stop func(playbook.Spot, float64)) {
	var reach [cells]float64
	reach[cellOf(playbook.Start)] = 1
	for _, spot := range playbook.Spots(rules) {
		here := reach[cellOf(spot)]
		if here == 0 {
			continue
		}
		if rules.Forfeits(first, spot.Points) {
			e.Forfeit += here
			continue
		}
		if again, allowed := spot.OffTable(); allowed {
			reach[cellOf(again)] += float64(here * rules.OffTable)
		} else {
			e.Disqualified += float64(here * rules.OffTable)
		}
		landed := float64(here * (1 - rules.OffTable))
		e.Rolls += landed
		stop(spot, landed)
		instant := spread(rules, keeps, spot, landed, reach[origin(spot):])
		e.Instant += float64(instant * landed)
	}
	for thrownOff := range playbook.Layers(rules) {
		for points, chance := range reach[thrownOff*layer:][:threes.WorstScore+1] {
			if rules.Final(points) == threes.InstantWin {
				e.Instant += chance
			} else {
				e.Total[points] += chance
			}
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
func spread(rules threes.Rules, keeps Keeps, spot playbook.Spot, landed float64, ahead []float64) (instant float64) {
	rolls := throws()[spot.Dice]
	for rank := range rolls {
		t := &rolls[rank]
		switch {
		case spot.Dice == threes.Hand && rules.WinsAtOnce(t.Roll, spot.Rerolled):
			instant += t.Chance
		case keeps != nil:
			keep, _ := keeps.At(spot, rank)
			ahead[t.to[keep]] += float64(landed * t.Chance)
		default:
			sets := t.to[1 : 1<<spot.Dice]
			for _, to := range sets {
				ahead[to] += float64(landed * (t.Chance / float64(len(sets))))
			}
		}
	}
	return instant
}
