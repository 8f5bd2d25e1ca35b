package lcr

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/dice"
)

func house(chips []int, changes ...func(*Rules)) Rules {
	rules := withChips(3, chips...)
	for _, change := range changes {
		change(&rules)
	}
	return rules
}

func dots(r *Rules)     { r.Finish = AllDots }
func wildsWin(r *Rules) { r.ThreeWilds = WildsWin }

// wild numbers the die so: 1 and 2 are dots, 3 is L, 4 is C, 5 is R and 6 is wild.
func wild(r *Rules) { r.Faces = Wilds(0).Faces }

func out(missed int) func(*Rules) { return func(r *Rules) { r.KnockOut = OutAfter(missed) } }

func stealing(rules ...Steal) func(*Rules) { return func(r *Rules) { r.Steal = rules } }

// The outcomes are worked out on paper from docs/rules.md.
func TestHouseRules(t *testing.T) {
	firstLap := func(r *Rules) { r.MaxDice = FirstLap }
	for name, c := range map[string]struct {
		rules Rules
		rolls string
		want  Outcome
		end   End
	}{
		"the only holder must throw dots": {
			house([]int{1, 2}, dots), "5 41 5 1", Outcome{Winner: 1, Rolls: 4, Turns: 4, Pot: 2}, WonWithDots,
		},
		"dots do not win while another has chips": {
			house([]int{1, 1}, dots), "1 5 2", Outcome{Rolls: 3, Turns: 3, Pot: 1}, WonWithDots,
		},
		"a dead deal is bought again, and forgets who was broke": {
			house([]int{1, 1, 0}, dots), "5 5 1 5 3", Outcome{Rolls: 5, Turns: 6, Pot: 3, DeadDeals: 1}, WonWithDots,
		},
		"each deal has a first lap": {
			house([]int{4, 1}, dots, firstLap), "555 5 5 111 5 1111", Outcome{Rolls: 6, Turns: 6, Pot: 6, DeadDeals: 1}, WonWithDots,
		},
		"chips pass over a seat that is out": {
			house([]int{1, 1, 2}, out(0)), "5 6", Outcome{Winner: 2, Rolls: 2, Turns: 2, Pot: 1}, WonAsLastHolder,
		},
		"an empty seat is out from the start, and its turns count": {
			house([]int{0, 1, 1}, out(0)), "1 4", Outcome{Winner: 1, Rolls: 2, Turns: 3}, WonAsLastHolder,
		},
		"a chip can come back until the turns are missed": {
			house([]int{1, 0, 1}, out(2)), "1 1 4 1 5", Outcome{Winner: 1, Rolls: 5, Turns: 6, Pot: 1, Comeback: true}, WonAsLastHolder,
		},
		"but not after": {
			house([]int{1, 0, 1}, out(1)), "1 1 4", Outcome{Winner: 2, Rolls: 3, Turns: 4}, WonAsLastHolder,
		},
		"the last player in wins on a missed turn": {
			house([]int{1, 2}, dots, out(1)), "5 51", Outcome{Winner: 1, Rolls: 2, Turns: 3, Pot: 2}, WonAsLastIn,
		},
		"a dead deal brings everyone back in": {
			house([]int{1, 0, 1}, dots, out(1)), "5 5 4 1 5 1", Outcome{Winner: 1, Rolls: 6, Turns: 8, Pot: 3, Comeback: true, DeadDeals: 1}, WonWithDots,
		},
		"a theft can end the game": {
			house([]int{1, 1}, wild), "6", Outcome{Rolls: 1, Turns: 1}, WonAsLastHolder,
		},
		"a wild takes back a chip just passed": {
			house([]int{3, 1}, wild), "663", Outcome{Rolls: 1, Turns: 1}, WonAsLastHolder,
		},
		"a wild is not a dot": {
			house([]int{1, 1}, wild, dots), "6 61 12", Outcome{Rolls: 3, Turns: 5}, WonWithDots,
		},
		"three wilds take the centre, and rob nobody": {
			house([]int{1, 3, 1}, wild), "4 666 4", Outcome{Winner: 1, Rolls: 3, Turns: 3, Pot: 1}, WonAsLastHolder,
		},
		"or they win": {
			house([]int{1, 3, 1}, wild, wildsWin), "4 666", Outcome{Winner: 1, Rolls: 2, Turns: 2, Pot: 1}, WonWithWilds,
		},
		"being robbed of the last chip knocks out": {
			house([]int{1, 1, 1}, wild, out(0)), "6 5", Outcome{Rolls: 2, Turns: 3}, WonAsLastHolder,
		},
		"a chip received and stolen does not clear the missed turns": {
			house([]int{0, 2, 2}, wild, out(2), stealing(RobPoorest())), "11 36 11 33", Outcome{Winner: 1, Rolls: 4, Turns: 6}, WonAsLastHolder,
		},
	} {
		t.Run(name, func(t *testing.T) {
			var end End
			got, err := Table{Rules: c.rules, Watch: func(turn Turn) { end = turn.End }}.Play(script(t, c.rolls))
			if got != c.want || end != c.end || err != nil {
				t.Errorf("got %+v by %d, %v; want %+v by %d", got, end, err, c.want, c.end)
			}
		})
	}
}

func firstTurn(t *testing.T, rules Rules, choose func(theft, n int) int, marks ...Mark) (Turn, error) {
	t.Helper()
	deal, err := NewDeal(rules)
	if err != nil {
		return Turn{}, err
	}
	return deal.Play(marks, choose)
}

func TestWhomTwoWildsRob(t *testing.T) {
	chips := []int{2, 0, 2, 4, 1, 4, 1, 3, 0}
	for steal, want := range map[Steal][]int{
		RobRichest(): {3, 5}, RobPoorest(): {4, 6}, RobNext(): {2, 2}, RobPrevious(): {7, 7}, RobAtRandom(): {4, 6},
	} {
		turn, err := firstTurn(t, house(chips, wild, stealing(steal)), func(theft, _ int) int { return 2 + theft }, Wild, Wild)
		if err != nil || !slices.Equal(turn.Robbed, want) {
			t.Errorf("%v robs %v, %v; want %v", steal, turn.Robbed, err, want)
		}
	}
}

func TestATurnTellsWhatHappened(t *testing.T) {
	var seen []string
	spy := NewSteal("spy", StealFunc(func(theft Theft) int {
		seen = append(seen, fmt.Sprint(theft))
		clear(theft.Chips) // must not reach the table
		return 3
	}))
	turn, err := firstTurn(t, house([]int{3, 0, 2, 1, 0}, wild, out(0), stealing(spy)), nil, Wild, Left, Center)
	want := Turn{
		Marks: []Mark{Wild, Left, Center}, Chips: []int{2, 0, 3, 0, 0}, Pot: 1, Left: 2, Right: 3,
		Robbed: []int{3}, KnockedOut: []int{3}, Out: []bool{false, true, false, true, true},
	}
	if fmt.Sprint(turn) != fmt.Sprint(want) || err != nil {
		t.Errorf("got %+v, %v; want %+v", turn, err, want)
	}
	if want := "{[1 0 3 1 0] [false true false false true] 1 1}"; !slices.Equal(seen, []string{want, want}) {
		t.Errorf("the thief saw %v, want %s twice", seen, want)
	}
}

func TestABadStealRuleIsAnError(t *testing.T) {
	asked := 0
	for want, steal := range map[string]Steal{
		"must name the same victim when asked twice": NewSteal("coin", StealFunc(func(Theft) int { asked++; return 2 + asked%2 })),
		"names 1, which is not":                      NewSteal("broke", StealFunc(func(Theft) int { return 1 })),
		"names 4, which is not":                      NewSteal("far", StealFunc(func(Theft) int { return 4 })),
		"steal rule wrong panics":                    NewSteal("wrong", StealFunc(func(theft Theft) int { return theft.Chips[9] })),
		"was not given":                              NewSteal("loaded", nil),
		"needs StealDice":                            RobAtRandom(),
	} {
		if _, err := firstTurn(t, house([]int{1, 0, 1, 1}, wild, stealing(steal)), nil, Wild); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", steal, err, want)
		}
	}
}

type turnLog struct {
	Dice
	turns []int
}

func (l *turnLog) Roll(turn int, faces []dice.Face) {
	l.turns = append(l.turns, turn)
	l.Dice.Roll(turn, faces)
}

func TestANewDealTakesItsDiceFromTheNextLap(t *testing.T) {
	d := &turnLog{Dice: script(t, "5 5 1 5 1")}
	_, err := Table{Rules: house([]int{1, 1, 0}, dots)}.Play(d)
	if want := []int{0, 1, 3, 4, 6}; err != nil || !slices.Equal(d.turns, want) {
		t.Errorf("the dice of turns %v were thrown, %v; want %v", d.turns, err, want)
	}
}

func TestNetsCoverEveryDeal(t *testing.T) {
	rules, o := withChips(3, 4, 0, 1), Outcome{Winner: 2, DeadDeals: 2}
	if got := []int{o.Net(rules, 0), o.Net(rules, 1), o.Net(rules, 2)}; !slices.Equal(got, []int{-12, 0, 12}) {
		t.Errorf("got %v", got)
	}
}

func TestListsByChairTurnWithTheTable(t *testing.T) {
	rules := house([]int{1, 2, 3}, wild, stealing(RobNext(), RobPoorest(), RobAtRandom()))
	if got := rules.StartingAt(2).String(); !strings.Contains(got, "chips=3,1,2") || !strings.Contains(got, "steal=random,next,poorest") {
		t.Errorf("got %s", got)
	}
}

func TestBadHouseRules(t *testing.T) {
	chips := []int{3, 3, 3}
	for want, rules := range map[string]Rules{
		"finish dots needs a dot":        house(chips, dots, func(r *Rules) { r.Faces = Faces{Left, Left, Center, Center, Right, Wild} }),
		"only one W":                     house(chips, wild, func(r *Rules) { r.Faces[0] = Wild }),
		"from 0 to 9 missed turns":       house(chips, out(MaxMissed+1)),
		"not -1":                         house(chips, out(-1)),
		"each of the 3 seats, not 2":     house(chips, wild, stealing(RobNext(), RobNext())),
		"max-dice must be from 1 to 3":   house(chips, wild, func(r *Rules) { r.MaxDice = FirstLap }),
		"at most 150 at the table":       house([]int{100, 51}, wild),
		"finish must be":                 house(chips, func(r *Rules) { r.Finish = AllDots + 1 }),
		"three-wilds must be pot or win": house(chips, wild, func(r *Rules) { r.ThreeWilds = WildsWin + 1 }),
	} {
		if err := rules.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", rules, err, want)
		}
	}
}

func TestWhatWildsDoNeedsAWildAtSomeTable(t *testing.T) {
	plain, withWild := house([]int{3, 3}, wildsWin), house([]int{3, 3}, wildsWin, wild)
	if err := Options.CheckUsed([]Rules{plain, withWild}, "steal"); err != nil || plain.String() != Standard(2).String() {
		t.Errorf("beside a table with a wild, %v gives %v", plain, err)
	}
	for want, err := range map[string]error{
		"three-wilds needs a die with a wild": Options.CheckUsed([]Rules{plain}),
		"steal needs a die with a wild":       Options.CheckUsed([]Rules{Standard(2)}, "steal"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestHouseRulesAreSavedOnlyWhenSet(t *testing.T) {
	const released = `{"chips":[1,1],"max_dice":"3","faces":"LCR..."`
	mine := NewSteal("my rule, 2", StealFunc(nil))
	for want, rules := range map[string]Rules{
		released + `}`: house([]int{1, 1}, stealing(RobRichest(), RobRichest())),
		released + `,"finish":"dots","knock_out":"0"}`: house([]int{1, 1}, dots, out(0)),
		`{"chips":[1,1],"max_dice":"3","faces":"LCRW..","three_wilds":"win","steal":[{"name":"next"},{"name":"my rule, 2","go":true}]}`: house([]int{1, 1}, wild, wildsWin, stealing(RobNext(), mine)),
	} {
		var loaded Rules
		saved, err := json.Marshal(rules)
		if err == nil {
			err = json.Unmarshal(saved, &loaded)
		}
		if err != nil || string(saved) != want || loaded.String() != rules.String() || !loaded.Steal.At(1).Equal(rules.Steal.At(1)) {
			t.Errorf("%v is saved as %s and loaded as %v: %v", rules, saved, loaded, err)
		}
	}
}
