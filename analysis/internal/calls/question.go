package calls

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Question asks how often each of the Atlas calls is heard at a table of Threes.
type Question struct {
	Tables        []threes.Rules
	Lineup        setup.Lineup
	GamesPerNight int
}

// A ratio's interval needs the spread of its top, its bottom and their difference.
const (
	callsHeard     run.Measure = "heard"
	turnsPlayed    run.Measure = "turns"
	turnsLessCalls run.Measure = "turns_less_heard"
)

func ofCall(m run.Measure, c Call) run.Measure { return m + run.Measure("/"+c.Key()) }

func (q Question) Settings() ([]run.Setting, error) {
	if q.GamesPerNight < 1 {
		return nil, option.Errorf("{games-per-night} must be at least 1, not %d", q.GamesPerNight)
	}
	return q.Lineup.Settings(q.Tables)
}

func (q Question) seat(w *run.Tools, table int) (threes.Table, error) {
	rules := q.Tables[table]
	players, err := w.Coach.Seat(rules, q.Lineup.At(rules))
	return threes.Table{Rules: rules, Players: players}, err
}

func (q Question) Trials(table int) []run.Trial {
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(w *run.Tools) (run.Observer, error) {
		seated, err := q.seat(w, table)
		if err != nil {
			return nil, err
		}
		return listen(w.Kernels, seated), nil
	}}}
}

func (q Question) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	seated, err := q.seat(w, table)
	if err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(seated.Rules), func(progress func(float64)) (Means, error) {
		return Solve(w.Ctx, seated, progress)
	}), Check(seated)
}

// A callRate is how often a call is heard, by one method.
type callRate struct {
	call                       Call
	perTurn, perGame, perNight stats.Estimate
}

func (q Question) read(ev *answer.Evidence, p answer.Part, c Call, method run.Method) callRate {
	r := callRate{call: c}
	if method == run.Exact {
		means := answer.Solved[Means](p)
		r.perTurn, r.perGame = stats.Exact(means.Heard[c]/means.Turns), stats.Exact(means.Heard[c])
	} else {
		seen := p.Samples[0].Seen
		r.perTurn = ev.Looks.Share(seen(ofCall(callsHeard, c)), seen(ofCall(turnsLessCalls, c)), seen(turnsPlayed))
		r.perTurn.High = max(r.perTurn.High, r.perTurn.Value) // a game or two can hold more calls than turns
		r.perGame = ev.Looks.Mean(seen(ofCall(callsHeard, c)))
		r.perGame.Low = max(r.perGame.Low, 0)
		ev.Watch(r.perTurn)
	}
	r.perNight = r.perGame.Times(float64(q.GamesPerNight))
	return r
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how often each Atlas call is heard"}
	var sections []answer.Section
	var surest [][]callRate
	for i, p := range ev.Parts {
		s, rates := q.section(a, ev, p, Possible(q.Tables[i]))
		sections, surest = append(sections, s), append(surest, rates)
		if q.Tables[i].OffTable == 0 || q.Tables[i].Sadness == 0 {
			a.Note("That's one!, two! and three! need --off-table, and the Sadness Rule needs --sadness.")
		}
		if q.Tables[i].Preset != threes.AtlasPreset {
			a.Note("The classic rules have no calls; their figures are for a table that borrows them.")
		}
	}
	a.AddSections(ev, sections)
	a.Note("A turn is one player's go, and a call about a roll can come more than once in it. A night is %s with the seats as listed.", words.Plural(q.GamesPerNight, "game"))
	a.Note("%s", q.Lineup.Describe(ev))
	a.Note("%s", ev.Provenance("", answer.Margins))
	setup.WarnOfMishaps(a, q.Tables, q.Lineup...)
	a.Plot("calls", answer.Finding{}, q.figure(ev, surest))
	return a
}

// section also adds the table's rows to the answer, and returns its surest rates, commonest first.
func (q Question) section(a *answer.Answer, ev *answer.Evidence, p answer.Part, possible []Call) (s answer.Section, surest []callRate) {
	s.TextColumns("Call", "For")
	s.NumberColumns("Turns", "Per 100 turns", "Per night")
	for _, c := range possible {
		rates := list.Map(p.Methods, func(m run.Method) callRate { return q.read(ev, p, c, m) })
		ev.CrossCheck(p.Quantity("%s", c.Key()+" per turn"), list.Map(rates, func(r callRate) stats.Estimate { return r.perTurn }))
		for j, r := range rates {
			s.AddRow(p.Headings(c.String())[j], c.When(), digits.OneIn(r.perTurn), digits.Amount.Full(r.perTurn.Times(100)), digits.Amount.Full(r.perNight))
			a.Rows = append(a.Rows, p.Row(p.Methods[j], cell.Text("call", c.String()), cell.Headline("per_turn", r.perTurn),
				cell.Number("one_in", 1/r.perTurn.Value).OnlyIf(r.perTurn.Value > 0), cell.Estimate("per_game", r.perGame),
				cell.Estimate("per_night", r.perNight), cell.Whole("games_per_night", q.GamesPerNight)))
		}
		surest = append(surest, rates[len(rates)-1])
	}
	slices.SortStableFunc(surest, func(a, b callRate) int { return cmp.Compare(b.perTurn.Value, a.perTurn.Value) })
	s.Add(answer.Say(finding.Other, "In an average night of %s, “%v” is heard %s times and “%v” %s times.", words.Plural(q.GamesPerNight, "game"),
		surest[0].call, digits.Amount.Prose(surest[0].perNight), surest[len(surest)-1].call, digits.Amount.Prose(surest[len(surest)-1].perNight)))
	return s, surest
}
