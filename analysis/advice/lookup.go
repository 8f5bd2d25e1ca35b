package advice

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A builder fills an advisor, and stores once what its tables share.
type builder struct {
	*figure.Advisor
	outdated bool           // the payoffs were solved without throws off the table or the Sadness Rule
	outlooks map[string]int // their places
	play     threesturn.Solution
}

func (b *builder) addTable(name string, rules threes.Rules, payoffs []payoff) {
	rolls := rollsOf(rules)
	table := figure.AdvisorTable{
		Name: name, Rolls: slices.IndexFunc(b.Rolls, func(r figure.Rolls) bool { return reflect.DeepEqual(r, rolls) }),
	}
	if table.Rolls < 0 {
		table.Rolls, b.Rolls = len(b.Rolls), append(b.Rolls, rolls)
	}
	solvedUnder := rules
	if b.outdated {
		solvedUnder.OffTable, solvedUnder.Sadness = 0, 0
	}
	var layers [][]playbook.Spot
	for thrownOff := range playbook.Layers(solvedUnder) {
		layers = append(layers, spotsOf(rules, thrownOff))
	}
	for _, p := range payoffs {
		whole := p.whole(rules)
		b.play.Solve(solvedUnder, whole)
		toBeat := words.Either(p.ToBeat == threes.NoScore, "None yet", p.ToBeat.String())
		for thrownOff, spots := range layers {
			table.Situations = append(table.Situations, figure.Situation{
				ToBeat: toBeat, Tied: p.Tied, After: p.After, ThrownOff: thrownOff,
				Outlook: b.store(b.outlook(rules, whole.First, spots)),
			})
		}
	}
	b.Tables = append(b.Tables, table)
}

// store returns an outlook's place among the advisor's.
func (b *builder) store(outlook figure.Outlook) int {
	key := fmt.Sprint(outlook)
	if _, stored := b.outlooks[key]; !stored {
		b.outlooks[key], b.Outlooks = len(b.Outlooks), append(b.Outlooks, outlook)
	}
	return b.outlooks[key]
}

// wonAtOnce is the number of the spot that an instant win leads to.
const wonAtOnce = -1

func number(s playbook.Spot) int {
	const row = int(threes.WorstScore) + 1
	if s.Rerolled {
		s.Dice += threes.Hand
	}
	return s.Dice*row + s.Points
}

// spotsOf lists those that a turn can come to, finished turns included.
func spotsOf(rules threes.Rules, thrownOff int) (spots []playbook.Spot) {
	for dice := range threes.Hand + 1 {
		for _, kept := range playbook.Outcomes(threes.Hand - dice) {
			s := playbook.Spot{Dice: dice, Points: kept.Roll.Points(), ThrownOff: thrownOff}
			if slices.Contains(spots, s) {
				continue
			}
			spots = append(spots, s)
			if mayReroll(rules, dice) {
				spots = append(spots, playbook.Spot{Dice: dice, Points: s.Points, Rerolled: true, ThrownOff: thrownOff})
			}
		}
	}
	return spots
}

func mayReroll(rules threes.Rules, dice int) bool { return rules.Reroll && dice > 1 }

// outlook ranks the spots as threesturn ranks the keeps that lead to them.
func (b *builder) outlook(rules threes.Rules, first bool, spots []playbook.Spot) figure.Outlook {
	apart := func(x, y float64) int {
		if math.Abs(x-y) <= threesturn.Tolerance*max(x, y) {
			return 0
		}
		return cmp.Compare(x, y)
	}
	ranked := slices.SortedStableFunc(slices.Values(spots), func(s, t playbook.Spot) int {
		x, y := b.play.Worth(s), b.play.Worth(t)
		return cmp.Or(apart(y.Value, x.Value), apart(x.Mean, y.Mean), s.Points-t.Points, s.Dice-t.Dice)
	})
	o := figure.Outlook{Spots: []int{wonAtOnce}, Chances: []string{chance(1)}}
	var unweighed []int
	for _, s := range ranked {
		forfeits := s.Dice > 0 && rules.Forfeits(first, s.Points)
		if forfeits {
			o.Forfeits = append(o.Forfeits, number(s))
		}
		if forfeits && b.outdated {
			unweighed = append(unweighed, number(s))
			continue
		}
		o.Spots = append(o.Spots, number(s))
		o.Chances = append(o.Chances, chance(certain(b.play.Worth(s).Value)))
	}
	o.Spots = append(o.Spots, unweighed...)
	o.Chances = append(o.Chances, slices.Repeat([]string{"forfeits"}, len(unweighed))...)
	return o
}

func rollsOf(rules threes.Rules) figure.Rolls {
	rolls, play := figure.Rolls{}, threesturn.Solve(rules, threesturn.Payoff{}) // any play lists the legal keeps
	for dice := 1; dice <= threes.Hand; dice++ {
		for _, outcome := range playbook.Outcomes(dice) {
			key := strings.Join(slices.Sorted(strings.FieldsSeq(outcome.Roll.String())), "")
			rolls[key] = []figure.Roll{rollAt(rules, play, playbook.Spot{Dice: dice}, outcome.Roll)}
			if mayReroll(rules, dice) {
				rolls[key] = append(rolls[key],
					rollAt(rules, play, playbook.Spot{Dice: dice, Rerolled: true}, outcome.Roll))
			}
		}
	}
	return rolls
}

func rollAt(rules threes.Rules, play *threesturn.Solution, spot playbook.Spot, roll threes.Roll) figure.Roll {
	r := figure.Roll{Spot: number(spot)}
	for _, o := range play.Options(spot, roll) {
		keep := newKeep(roll, roll.Kept(o.Keep))
		keep.Spot = number(spot.After(roll, o.Keep))
		r.Keeps = append(r.Keeps, keep)
	}
	if rules.WinsAtOnce(roll, spot.Rerolled) {
		r.Keeps = []figure.Keep{instantWin(roll)}
	}
	return r
}

func newKeep(roll, kept threes.Roll) figure.Keep {
	keep := figure.Keep{Dice: kept.String(), Then: "finish", Points: kept.Points(), Left: roll.Len() - kept.Len()}
	switch {
	case kept.Len() == 0:
		keep.Dice, keep.Then = "", "take the re-roll"
	case keep.Left > 0:
		keep.Then = "roll the other " + words.Either(keep.Left == 1, "die", words.Cardinal(keep.Left))
	}
	return keep
}

func instantWin(roll threes.Roll) figure.Keep {
	return figure.Keep{Dice: roll.String(), Then: "win at once", Spot: wonAtOnce}
}

// keeps are the ways to go on with the turn.
func (a advice) keeps() []figure.Keep {
	return list.Map(a.options, func(o Option) figure.Keep {
		keep := newKeep(a.turn.Roll, o.Kept)
		switch {
		case a.winsAtOnce():
			keep = instantWin(a.turn.Roll)
		case a.forfeits(o):
			keep.Then, keep.Left = "forfeit", 0
		}
		keep.Chance = chance(o.Win)
		return keep
	})
}
