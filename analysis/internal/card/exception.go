package card

import "slices"

// A tip may bound after, left and position, which have few rungs, and one of the
// measures in points. The last rung of each stands for no condition.
const (
	rungs      = 4
	pointRungs = top + 1
)

// discount makes a tip with one more condition earn its length, and bars a fourth.
var discount = [...]float64{0, 1, 0.9, 0.5, 0}

// savings holds what a choice would save, by the rungs of after, left, position
// and a measure in points.
type savings [rungs * rungs * rungs * pointRungs]float64

// The distance in savings from one rung to the next.
const (
	positionStride = pointRungs
	leftStride     = rungs * positionStride
	afterStride    = rungs * leftStride
)

func (s *savings) add(r *reading, m Measure, saved float64) {
	s[int(r[after])*afterStride+min(int(r[left]), rungs-1)*leftStride+int(r[position])*positionStride+int(r[m])] += saved
}

// accumulate turns the saving at each rung into the saving up to it, which is
// what a tip with those bounds saves.
func (s *savings) accumulate() {
	strides := [...]int{1, positionStride, leftStride, afterStride, len(s)}
	for axis, stride := range strides[:len(strides)-1] {
		for start := 0; start < len(s); start += strides[axis+1] {
			for i := start + stride; i < start+strides[axis+1]; i++ {
				s[i] += s[i-stride]
			}
		}
	}
}

// conditions appends the bounds that an index of savings stands for.
func conditions(to []Condition, index int, m Measure) []Condition {
	for _, c := range [...]Condition{{after, index / afterStride}, {left, index / leftStride % rungs}, {position, index / positionStride % rungs}} {
		if c.Bound < rungs-1 {
			to = append(to, c)
		}
	}
	if rung := index % pointRungs; rung < top {
		to = append(to, Condition{m, m.rung(rung)})
	}
	return to
}

// appeal is the share of its saving that a tip is credited with: less for each
// thing that makes it harder to read, and nothing if it makes no sense.
func appeal(tip Tip) float64 {
	const wordy = 0.9
	share := discount[len(tip.If)]
	for _, c := range tip.If {
		switch {
		case tip.Choice.rerolls() && (c.Measure == left || c.Measure == extra), c.Measure == lowest && c.Bound > everyDie:
			return 0
		case c == Condition{position, under}, c.Measure == room, c == Condition{left, 0}:
			share *= wordy
		}
	}
	return share
}

// bestException tries every choice with every set of bounds, for a place between
// two runs of tips. Its merit is what it saves, times its appeal.
func (s sample) bestException(earlier, later Card, inHand int) (best Tip, merit float64) {
	const rounding = 1e-9 // so that among equals the first and simplest stays
	open := s.between(earlier, later, inHand)
	for i, choice := range choices {
		tip := Tip{InHand: inHand, Choice: choice, If: make([]Condition, 0, len(discount))}
		if tip.stops() && len(earlier) > 0 && !earlier[len(earlier)-1].stops() || !tip.stops() && later[0].stops() {
			continue // the reasons to stop stay together, at the top
		}
		var byMeasure [measures - total]savings
		for _, o := range open {
			saved := o.otherwise - o.loss[i]
			for m := total; m < measures && o.legal[i] && saved != 0; m++ {
				byMeasure[m-total].add(&o.readings[i], m, saved)
			}
		}
		for m := total; m < measures; m++ {
			byMeasure[m-total].accumulate()
			for index, saved := range &byMeasure[m-total] {
				if saved <= merit {
					continue
				}
				tip.If = conditions(tip.If[:0], index, m)
				if worth := saved * appeal(tip); worth > merit*(1+rounding) {
					best, merit = Tip{InHand: inHand, Choice: choice, If: slices.Clone(tip.If)}, worth
				}
			}
		}
	}
	return best, merit
}
