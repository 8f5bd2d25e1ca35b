package playbook

import "dice.example/pipwise.git/sim/threes"

// A Spot is where a player stands within a turn, about to throw.
type Spot struct {
	Dice      int // in hand
	Points    int // kept so far
	Rerolled  bool
	ThrownOff int // throws that have left the table so far
}

// Start is where every turn begins.
var Start = Spot{Dice: threes.Hand}

// SpotOf returns the spot at which a turn's roll landed.
func SpotOf(turn threes.Turn) Spot {
	return Spot{Dice: turn.Roll.Len(), Points: turn.Points, Rerolled: turn.MustKeep > 1, ThrownOff: turn.ThrownOff}
}

// After returns where a keep leads. The turn is over when no dice are left.
func (s Spot) After(roll threes.Roll, keep threes.Keep) Spot {
	kept := roll.Kept(keep)
	return Spot{s.Dice - kept.Len(), s.Points + kept.Points(), keep == threes.Reroll, s.ThrownOff}
}

// OffTable returns where a throw off the table leads. It reports false if that disqualifies.
func (s Spot) OffTable() (Spot, bool) {
	s.ThrownOff++
	return s, s.ThrownOff <= threes.MaxThrownOff
}

// MaxLayers is the most that Layers returns.
const MaxLayers = threes.MaxThrownOff + 1

// Layers returns how many values a spot's ThrownOff can take under rules.
func Layers(rules threes.Rules) int {
	if rules.OffTable > 0 {
		return MaxLayers
	}
	return 1
}

// Spots lists every spot with dice in hand, each before all that it can lead to.
// The list is shared: do not change it.
func Spots(rules threes.Rules) []Spot { return spots[:Layers(rules)*len(spots)/MaxLayers] }

// TableSize returns the length of a table with a keep for every roll at every spot.
func TableSize(rules threes.Rules) int { return Layers(rules) * layerSize }

// Offset returns where the spot's rolls begin in such a table.
func (s Spot) Offset() int {
	if s.Rerolled {
		return offsets[s.ThrownOff][s.Dice][s.Points][1]
	}
	return offsets[s.ThrownOff][s.Dice][s.Points][0]
}

var spots, offsets, layerSize = func() (all []Spot, offsets [MaxLayers][threes.Hand + 1][25][2]int, size int) {
	for thrownOff := range MaxLayers {
		for dice := threes.Hand; dice > 0; dice-- {
			for points := 0; points <= 6*(threes.Hand-dice); points++ {
				for reroll := range min(dice, 2) {
					all = append(all, Spot{dice, points, reroll == 1, thrownOff})
					offsets[thrownOff][dice][points][reroll] = size
					size += distinct[dice]
				}
			}
		}
	}
	return all, offsets, size / MaxLayers
}()
