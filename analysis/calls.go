package analysis

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/calls"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Calls asks how often each of the Atlas calls is heard at a table of Threes.
type Calls struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        Lineup         `json:"lineup"`
	GamesPerNight int            `json:"games_per_night"`
}

func init() { register[Calls]() }

// A ratio's interval needs the spread of its top, its bottom and their difference.
const (
	callsHeard     measure = "heard"
	turnsPlayed    measure = "turns"
	turnsLessCalls measure = "turns_less_heard"
)

func (m measure) ofCall(c calls.Call) measure { return m + measure("/"+c.Key()) }

func (Calls) command() string { return "threes calls" }

func (q Calls) settings() ([]setting, error) {
	if q.GamesPerNight < 1 {
		return nil, option.Errorf("{games-per-night} must be at least 1, not %d", q.GamesPerNight)
	}
	return q.Lineup.settings(q.Tables)
}

func (q Calls) seat(w *workshop, table int) (threes.Table, error) {
	rules := q.Tables[table]
	players, err := w.coach.Seat(rules, q.Lineup.at(rules))
	return threes.Table{Rules: rules, Players: players}, err
}

func (q Calls) trials(table int) []trial {
	return []trial{{unit: 1, plays: 1, prepare: func(w *workshop) (observer, error) {
		seated, err := q.seat(w, table)
		return listener(seated), err
	}}}
}

func listener(table threes.Table) observer {
	possible := calls.Possible(table.Rules)
	return func(engine *kernel.Engine, games sim.Range, into tally) error {
		byCall := func(m measure) []*stats.Histogram {
			return each(possible, func(c calls.Call) *stats.Histogram { return into.count(m.ofCall(c)) })
		}
		played, heard, rest := into.count(turnsPlayed), byCall(callsHeard), byCall(turnsLessCalls)
		return calls.Listen(table, engine.Seed(), games, func(g *calls.Game) {
			played.Add(g.Turns)
			for i, c := range possible {
				heard[i].Add(g.Heard[c])
				rest[i].Add(g.Turns - g.Heard[c])
			}
		})
	}
}

func (q Calls) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	seated, err := q.seat(w, table)
	if err != nil {
		return nil, err
	}
	return solving(threesSeconds(seated.Rules), func(progress func(float64)) (calls.Means, error) {
		return calls.Solve(w.ctx, seated, progress)
	}), calls.Check(seated)
}

// A callRate is how often a call is heard, by one method.
type callRate struct {
	call                       calls.Call
	perTurn, perGame, perNight stats.Estimate
}

func (q Calls) read(ev *evidence, p part, c calls.Call, method Method) callRate {
	r := callRate{call: c}
	if method == Exact {
		means := solved[calls.Means](p)
		r.perTurn, r.perGame = stats.Exact(means.Heard[c]/means.Turns), stats.Exact(means.Heard[c])
	} else {
		seen := p.samples[0].seen
		r.perTurn = ev.looks.Share(seen(callsHeard.ofCall(c)), seen(turnsLessCalls.ofCall(c)), seen(turnsPlayed))
		r.perTurn.High = max(r.perTurn.High, r.perTurn.Value) // a game or two can hold more calls than turns
		r.perGame = ev.looks.Mean(seen(callsHeard.ofCall(c)))
		r.perGame.Low = max(r.perGame.Low, 0)
		ev.watch(r.perTurn)
	}
	r.perNight = r.perGame.Times(float64(q.GamesPerNight))
	return r
}

func (q Calls) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: how often each Atlas call is heard"}
	var sections []Section
	var surest [][]callRate
	for i, p := range ev.parts {
		s, rates := q.section(a, ev, p, calls.Possible(q.Tables[i]))
		sections, surest = append(sections, s), append(surest, rates)
		if q.Tables[i].OffTable == 0 || q.Tables[i].Sadness == 0 {
			a.note("That's one!, two! and three! need --off-table, and the Sadness Rule needs --sadness.")
		}
		if q.Tables[i].Preset != threes.AtlasPreset {
			a.note("The classic rules have no calls; their figures are for a table that borrows them.")
		}
	}
	a.addSections(ev, sections)
	a.note("A turn is one player's go, and a call about a roll can come more than once in it. A night is %s with the seats as listed.", words.Plural(q.GamesPerNight, "game"))
	a.note("%s", q.Lineup.describe(ev))
	a.note("%s", ev.provenance("", margins))
	a.warnOfMishaps(q.Tables, q.Lineup...)
	a.plot("calls", q.figure(ev, surest))
	return a
}

// section also adds the table's rows to the answer, and returns its surest rates, commonest first.
func (q Calls) section(a *Answer, ev *evidence, p part, possible []calls.Call) (s Section, surest []callRate) {
	s.textColumns("Call", "For")
	s.numberColumns("Turns", "Per 100 turns", "Per night")
	for _, c := range possible {
		rates := each(p.methods, func(m Method) callRate { return q.read(ev, p, c, m) })
		ev.crossCheck(p, c.Key()+" per turn", each(rates, func(r callRate) stats.Estimate { return r.perTurn }))
		for j, r := range rates {
			s.addRow(p.headings(c.String())[j], c.When(), digits.OneIn(r.perTurn), digits.Amount.Full(r.perTurn.Times(100)), digits.Amount.Full(r.perNight))
			a.Rows = append(a.Rows, p.row(p.methods[j], text("call", c.String()), headline("per_turn", r.perTurn),
				number("one_in", 1/r.perTurn.Value).onlyIf(r.perTurn.Value > 0), estimate("per_game", r.perGame),
				estimate("per_night", r.perNight), whole("games_per_night", q.GamesPerNight)))
		}
		surest = append(surest, rates[len(rates)-1])
	}
	slices.SortStableFunc(surest, func(a, b callRate) int { return cmp.Compare(b.perTurn.Value, a.perTurn.Value) })
	s.find("In an average night of %s, “%v” is heard %s times and “%v” %s times.", words.Plural(q.GamesPerNight, "game"),
		surest[0].call, digits.Amount.Prose(surest[0].perNight), surest[len(surest)-1].call, digits.Amount.Prose(surest[len(surest)-1].perNight))
	return s, surest
}
