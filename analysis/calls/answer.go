package calls

import (
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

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

// A tableCalls is one table's part of the answer.
type tableCalls struct {
	answer.Part
	rates []callRate // the surest, in the order of the calls
	// nightly are their times a night, with intervals that hold together at
	// all the tables, since the commonest is picked from many.
	nightly []stats.Estimate
	ranking verdict.Ranking
}

// Answer says how often each call is heard at each table.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how often each Atlas call is heard"}
	var sections []answer.Section
	var tables []tableCalls
	for i, p := range ev.Parts {
		s, t := q.tabulate(a, ev, p)
		most := t.heardMost()
		most.Text = fmt.Sprintf("%s in a night of %s.", words.Capital(most.Text), words.Plural(q.GamesPerNight, "game"))
		s.Add(most)
		sections, tables = append(sections, s), append(tables, t)
		if q.Tables[i].OffTable == 0 || q.Tables[i].Sadness == 0 {
			a.Note("“That's one!”, “two!” and “three!” are heard only where throws can go off the table, and “Sadness Rule” only where that rule is played.")
		}
		if q.Tables[i].Preset != threes.AtlasPreset {
			a.Note("The classic rules have no calls; their figures are for a table that borrows them.")
		}
	}
	a.AddSections(ev, sections)
	a.Note("A turn is one player's go, and a call about a roll can come more than once in it. A night is %s with the seats as listed.", words.Plural(q.GamesPerNight, "game"))
	a.Note("%s", q.Lineup.Describe(ev))
	a.Note("%s", ev.Provenance("", answer.Margins))
	q.plot(a, ev, tables)
	return a
}

// tabulate also adds the table's rows to the answer.
func (q Question) tabulate(a *answer.Answer, ev *answer.Evidence, p answer.Part) (answer.Section, tableCalls) {
	s, t := answer.Section{}, tableCalls{Part: p}
	s.TextColumns("Call", "For")
	s.NumberColumns("Turns", "Per 100 turns", "Per night")
	possible := Possible(q.Tables[p.Index])
	for _, c := range possible {
		byMethod := list.Map(p.Methods, func(m run.Method) callRate { return q.read(ev, p, c, m) })
		ev.CrossCheck(p.Quantity("%s per turn", c.Key()), list.Map(byMethod, func(r callRate) stats.Estimate { return r.perTurn }))
		for j, r := range byMethod {
			s.AddRow(p.Headings(c.String())[j], c.When(), digits.OneIn(r.perTurn), digits.Amount.Prose(r.perTurn.Times(100)), digits.Amount.Prose(r.perNight))
			a.Rows = append(a.Rows, p.Row(p.Methods[j], cell.Text("call", c.String()), cell.Headline("per_turn", r.perTurn),
				cell.Number("one_in", 1/r.perTurn.Value).OnlyIf(r.perTurn.Value > 0), cell.Estimate("per_game", r.perGame),
				cell.Estimate("per_night", r.perNight), cell.Whole("games_per_night", q.GamesPerNight)))
		}
		surest := byMethod[len(byMethod)-1]
		t.rates, t.nightly = append(t.rates, surest), append(t.nightly, verdict.Among(surest.perNight, len(possible)*len(ev.Parts)))
		ev.Record(t.quantity(len(t.rates)-1), surest.perNight)
	}
	t.ranking = verdict.ByIntervals(t.nightly)
	return s, t
}

func (t tableCalls) quantity(i int) answer.Quantity {
	return t.Quantity("%s per night", t.rates[i].call.Key())
}

func (t tableCalls) quoted(i int) string { return "“" + t.rates[i].call.String() + "”" }

// heard claims a call's times a night.
func (t tableCalls) heard(i int) (times string, claim answer.Claim) {
	times = digits.Amount.Roughly(t.nightly[i])
	return times + words.Either(times == "1", " time", " times"), t.quantity(i).Within(t.nightly[i])
}

// heardMost is a clause that ends with the times that the commonest call is heard, for its caller to say in what.
func (t tableCalls) heardMost() answer.Finding {
	top, best := t.ranking.Order[0], t.ranking.Best()
	times, claim := t.heard(top)
	var f answer.Finding
	switch {
	case len(best) == 1:
		f = answer.Say(finding.Calls, "%s is the call heard most: %s", t.quoted(top), times)
	case t.Surest() == run.Exact:
		f = answer.Say(finding.Calls, "%s are heard most: %s each", words.And(list.Map(best, t.quoted)), times)
	default:
		f = answer.Undecided(finding.Calls, "the games played cannot tell which call is heard most; %s comes %s", t.quoted(top), times)
	}
	return f.Claiming(claim).Claiming(answer.Ranked(t.ranking, t.quantity)...)
}
