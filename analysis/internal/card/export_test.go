package card

import (
	"pgregory.net/rapid"

	"dice.example/pipwise.git/sim/threes"
)

var (
	Print     = Card.print
	PlainText = plainText
)

// Draw makes up a card of the shape that fit gives.
func Draw(t *rapid.T) (c Card) {
	exceptions := func(inHand int, from []Choice) {
		for range rapid.IntRange(0, 2-min(inHand, 1)).Draw(t, "exceptions") {
			tip := Tip{InHand: inHand, Choice: rapid.SampledFrom(from).Draw(t, "choice")}
			m := total + Measure(rapid.IntRange(0, int(measures-total)-1).Draw(t, "measure"))
			for _, small := range []Measure{after, left, position} {
				if rapid.IntRange(0, 2).Draw(t, "bounded") == 0 {
					tip.If = append(tip.If, Condition{small, rapid.IntRange(0, rungs-2).Draw(t, "rung")})
				}
			}
			if bound := rapid.IntRange(-1, 6).Draw(t, "points"); len(tip.If) < 3 && (bound > 0 || bound == 0 && m < lowest) {
				tip.If = append(tip.If, Condition{m, bound})
			}
			if appeal(tip) > 0 {
				c = append(c, tip)
			}
		}
	}
	exceptions(AnyHand, choices[:1])
	exceptions(AnyHand, choices[1:])
	for inHand := threes.Hand; inHand > 1; inHand-- {
		exceptions(inHand, choices[:])
		c = append(c, Tip{InHand: inHand, Choice: rapid.SampledFrom(choices[:len(choices)-1]).Draw(t, "plain")})
	}
	return c
}
