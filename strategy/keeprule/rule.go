// Package keeprule has the strategies of Threes that are short enough to remember.
// A rule can be played, put in words, and written as a script.
package keeprule

import (
	"slices"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Rule is a ladder with some clauses. The zero value of a clause leaves it out.
// A player's room is the score to beat less the points kept so far. Rules are
// saved with results.
type Rule struct {
	Ladder Ladder `json:"ladder"`
	Sweep  Sweep  `json:"sweep,omitzero"`
	Stand  Stand  `json:"stand,omitzero"`
	Tight  Tight  `json:"tight,omitzero"`
	Loose  Loose  `json:"loose,omitzero"`
	Brake  Brake  `json:"brake,omitzero"`
	Reroll Reroll `json:"reroll,omitzero"`
}

// A Ladder is the most points worth keeping with five, four, three and two dice in hand.
type Ladder [threes.Hand - 1]int

// Least is a limit below that of any die, so that only what must be kept is.
const Least = -1

// Sweep keeps a whole roll in which no die counts more than Limit.
type Sweep struct {
	Limit int `json:"limit"`
}

// Stand keeps a whole roll that beats the score, if the player is among the Last
// so many to roll.
type Stand struct {
	Last int `json:"last"`
}

// Tight keeps only threes when the room is at most Room.
type Tight struct {
	Room int `json:"room"`
}

// Loose keeps all dice of up to Limit points when the room is at least Room.
type Loose struct {
	Room  int `json:"room"`
	Limit int `json:"limit"`
}

// A Brake leaves the dice that would use up the room.
type Brake string

// The brakes.
const (
	StayUnder Brake = "stay-under" // stop short of the score to beat
	StayLevel Brake = "stay-level" // a tie will do
)

// Reroll takes the re-roll of at least Dice dice if each counts at least Points.
type Reroll struct {
	Dice   int `json:"dice"`
	Points int `json:"points"`
}

// ScoreClauses counts the clauses about the score to beat.
func (r Rule) ScoreClauses() int {
	return count(r.Stand != Stand{}, r.Tight != Tight{}, r.Loose != Loose{}, r.Brake != "")
}

// Length counts the things to remember: the ladder's steps, and the clauses.
func (r Rule) Length() int {
	return len(slices.Compact(r.Ladder[:])) + r.ScoreClauses() + count(r.Sweep != Sweep{}, r.Reroll != Reroll{})
}

// IsLadder reports whether the rule has no clause at all.
func (r Rule) IsLadder() bool { return r == Rule{Ladder: r.Ladder} }

func count(facts ...bool) (n int) {
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}

// Keep plays the rule. Sentences and Script must say the same.
func (r *Rule) Keep(turn threes.Turn) threes.Keep {
	roll, chasing, room := &turn.Roll, turn.ToBeat != threes.NoScore, int(turn.ToBeat)-turn.Points
	if chasing && turn.After < r.Stand.Last && roll.Points() < room {
		return threes.Lowest(roll.Len())
	}
	if r.Reroll != (Reroll{}) && turn.MayReroll && roll.Len() >= r.Reroll.Dice &&
		threes.Points(roll.Face(0)) >= r.Reroll.Points {
		return threes.Reroll
	}
	limit, spare := r.Ladder[min(threes.Hand-roll.Len(), len(r.Ladder)-1)], int(threes.WorstScore)
	if r.Sweep != (Sweep{}) && threes.Points(roll.Face(roll.Len()-1)) <= r.Sweep.Limit {
		limit = max(limit, r.Sweep.Limit)
	}
	if chasing && r.Loose != (Loose{}) && room >= r.Loose.Room {
		limit = max(limit, r.Loose.Limit)
	}
	if chasing && r.Tight != (Tight{}) && room <= r.Tight.Room {
		limit = 0
	}
	if chasing && r.Brake == StayLevel {
		spare = max(room, 0)
	}
	if chasing && r.Brake == StayUnder {
		spare = max(room-1, 0)
	}
	n := 0
	for ; n < roll.Len(); n++ {
		points := threes.Points(roll.Face(n))
		spare -= points
		if points > limit || spare < 0 {
			break
		}
	}
	return threes.Lowest(max(n, turn.MustKeep))
}

// Book compiles the rule, writing one page for all the standings that it plays alike.
func (r Rule) Book(rules threes.Rules) *playbook.Book {
	if r.ScoreClauses() == 0 {
		return playbook.New("rule", rules, playbook.Ask(rules, &r, playbook.ReadsNothing))
	}
	write, pages := playbook.Ask(rules, &r, playbook.ReadsAll), map[threes.Standing]playbook.Page{}
	return playbook.New("rule", rules, func(table threes.Standing) (_ playbook.Page, _ playbook.Reads, err error) {
		like := threes.Standing{ToBeat: table.ToBeat}
		if table.After >= r.Stand.Last {
			like.After = r.Stand.Last
		}
		if _, written := pages[like]; !written {
			pages[like], _, err = write(like)
		}
		return pages[like], playbook.ReadsToBeat | playbook.ReadsAfter, err
	})
}
