package length

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// threesGameLength is one table's figures by one method. A quantity's
// distribution is nil where the exact method has none.
type threesGameLength struct {
	rolls, rounds, pot     quantity
	score                  quantity            // of the games won on points
	scores                 answer.Distribution // of all games
	tied, instant          stats.Estimate      // shares of rounds
	instantGames           stats.Estimate
	pushAdds, sadnessSaves stats.Estimate
}

func (l threesGameLength) quantities() []quantity {
	return []quantity{l.rolls, l.rounds, l.pot, l.score}
}

func (s threesLengthSolution) figures() threesGameLength {
	onPoints, mean := slices.Clone(s.Scores), 0.0
	for points := range onPoints {
		onPoints[points] /= 1 - s.Instant
		mean += float64(points) * onPoints[points]
	}
	return threesGameLength{
		rolls: quantity{nil, rolls, stats.Exact(s.MeanRolls)}, rounds: quantity{nil, gameRounds, stats.Exact(s.MeanRounds)},
		pot:   quantity{words.Either[answer.Distribution](s.Pot == nil, nil, answer.ExactDistribution(s.Pot)), pot, stats.Exact(s.MeanPot)},
		score: quantity{answer.ExactDistribution(onPoints), setup.Score, stats.Exact(mean)}, scores: answer.ExactDistribution(s.Scores),
		tied: stats.Exact(s.MeanTies / s.MeanRounds), instant: stats.Exact(s.Instant / s.MeanRounds), instantGames: stats.Exact(s.Instant),
		pushAdds: stats.Exact(s.PushAdds), sadnessSaves: stats.Exact(s.SadnessSaves),
	}
}

func sampledThreesLength(ev *answer.Evidence, games answer.Sample) threesGameLength {
	sampled := func(m run.Measure) quantity {
		d := ev.Distribution(games, m)
		return quantity{d, m, d.Mean()}
	}
	ofRounds := func(part, rest run.Measure) stats.Estimate {
		return ev.Watch(ev.Looks.Share(games.Seen(part), games.Seen(rest), games.Seen(gameRounds)))
	}
	onPoints := answer.SampledDistribution{Seen: new(stats.Histogram), Evidence: ev}
	for points, n := range games.Seen(setup.Score).All() {
		if threes.Score(points) != threes.InstantWin {
			onPoints.Seen.AddMany(points, n)
			onPoints.N += n
		}
	}
	return threesGameLength{
		rolls: sampled(rolls), rounds: sampled(gameRounds), pot: sampled(pot),
		score: quantity{onPoints, setup.Score, onPoints.Mean()}, scores: ev.Distribution(games, setup.Score),
		tied: ofRounds(tiedRounds, untiedRounds), instant: ofRounds(instantRounds, steadyRounds), instantGames: sampled(instantRounds).Chance(1, 1),
		pushAdds: sampled(pushAdds).mean, sadnessSaves: sampled(sadnessSaves).mean,
	}
}

// A lengthTable is one table's part of the answer.
type lengthTable struct {
	answer.Part
	threesGameLength // the surest
	ev               *answer.Evidence
	rules            threes.Rules
	comparesPush     bool
	byMethod         []threesGameLength
}

func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how long a game lasts"}
	tables := list.Map(ev.Parts, func(p answer.Part) lengthTable {
		t := lengthTable{Part: p, ev: ev, rules: q.Tables[p.Index]}
		_, t.comparesPush = q.rolledOff(t.rules)
		for _, method := range p.Methods {
			if method == run.Exact {
				t.threesGameLength = answer.Solved[threesLengthSolution](p).figures()
			} else {
				t.threesGameLength = sampledThreesLength(ev, p.Samples[0])
			}
			t.byMethod = append(t.byMethod, t.threesGameLength)
			a.Rows = append(a.Rows, words.Either(q.Distribution, t.chanceRows, t.summaryRows)(method)...)
		}
		return t
	})
	a.AddSections(ev, list.Map(tables, lengthTable.section))
	a.Note("%s", q.Lineup.Describe(ev))
	a.Note("A game is one pot, ties included. Rolls count re-rolls, but not throws off the table. The winning score is from the last round, and leaves out instant wins.")
	if slices.ContainsFunc(tables, func(t lengthTable) bool { return t.Surest() == run.Exact }) {
		a.Note("The exact method gives only the mean of rolls and of rounds; their percentiles take simulation.")
	}
	if slices.ContainsFunc(tables, func(t lengthTable) bool { return t.pot.Distribution == nil }) {
		a.Note("Ties are so common here that the exact method gives only the mean of the pot.")
	}
	a.Note("%s", ev.Provenance("", answer.Margins))
	setup.WarnOfMishaps(a, q.Tables, q.Lineup...)
	plotThreesLengths(a, tables, q.Lineup.Describe(ev))
	return a
}

// tiedGames returns the share of games with a tie, which are those whose pot grew.
func (t lengthTable) tiedGames() (share stats.Estimate, known bool) {
	if t.pot.Distribution == nil {
		return share, false
	}
	return t.pot.Chance(t.Players, t.Players).Times(-1).Plus(1), true
}

func (t lengthTable) summaryRows(method run.Method) []cell.Row {
	var means, spreads cell.Row
	for _, q := range t.quantities() {
		means = append(means, cell.Estimate("mean_"+string(q.measure), q.mean)...)
		for _, percentile := range percentiles {
			at, known := q.percentile(percentile.q)
			spreads = append(spreads, cell.Estimate(fmt.Sprint(percentile.column, "_", q.measure), at).OnlyIf(known)...)
		}
	}
	tiedGames, known := t.tiedGames()
	return []cell.Row{t.Row(method, means, cell.Estimate("tie_rate", t.tied), cell.Estimate("instant_rate", t.instant),
		cell.Estimate("tied_game_rate", tiedGames).OnlyIf(known), cell.Estimate("instant_game_rate", t.instantGames),
		cell.Estimate("push_adds_pot", t.pushAdds).OnlyIf(t.comparesPush), cell.Estimate("sadness_saves_rolls", t.sadnessSaves).OnlyIf(t.rules.Sadness > 0), spreads)}
}

// percentile is quantile, for a quantity whose distribution may not be known.
func (q quantity) percentile(share float64) (at stats.Estimate, known bool) {
	if q.Distribution == nil {
		return at, false
	}
	return q.Quantile(share), true
}

func (t lengthTable) chanceRows(method run.Method) (rows []cell.Row) {
	add := func(m run.Measure, value string, chance stats.Estimate) {
		if chance.Value > 0 {
			rows = append(rows, t.Row(method, cell.Text("quantity", string(m)), cell.Text("value", value), cell.Headline("probability", chance)))
		}
	}
	for _, q := range []quantity{t.rolls, t.rounds, t.pot} {
		most, known := q.percentile(1)
		for value := 0; known && value <= int(most.Value); value++ {
			add(q.measure, strconv.Itoa(value), q.Chance(value, value))
		}
	}
	add(setup.Score, threes.InstantWin.String(), t.instantGames)
	for points := range int(threes.WorstScore) + 1 {
		add(setup.Score, strconv.Itoa(points), t.scores.Chance(points, points))
	}
	return rows
}

// both writes the surest estimate of a figure, with the simulated one after it
// if there are two, and sets them against each other.
func (t lengthTable) both(what string, style digits.Style, unit string, of func(threesGameLength) stats.Estimate) string {
	byMethod := list.Map(t.byMethod, of)
	t.ev.CrossCheck(t.Part.Quantity("%s", what), byMethod)
	return style.Prose(of(t.threesGameLength)) + unit + words.Either(len(byMethod) > 1, " (simulated: "+style.Prose(byMethod[0])+")", "")
}

func (t lengthTable) section() answer.Section {
	var s answer.Section
	s.Add(answer.Say(finding.Other, "A game takes %s rolls and %s rounds on average.", digits.Amount.Prose(t.rolls.mean), digits.Amount.Prose(t.rounds.mean)))
	tied := t.both("the tie rate", digits.Percent, " of rounds", func(l threesGameLength) stats.Estimate { return l.tied })
	if t.rules.InstantWin == threes.NoInstantWin {
		s.Add(answer.Say(finding.Other, "Ties end %s.", tied))
	} else {
		s.Add(answer.Say(finding.Other, "Ties end %s, and instant wins %s.", tied,
			t.both("the instant wins", digits.Percent, "", func(l threesGameLength) stats.Estimate { return l.instant })))
	}
	s.Add(answer.Unsorted(t.tiesAndThePot())...)
	if t.rules.Sadness > 0 {
		s.Add(answer.Unsorted(t.timeSaved())...)
	}
	s.TextColumns("Per game")
	s.NumberColumns("Mean")
	for _, percentile := range percentiles {
		s.NumberColumns(percentile.heading)
	}
	for i, name := range []string{"Rolls", "Rounds", "Pot", "Winning score"} {
		byMethod := list.Map(t.byMethod, func(l threesGameLength) quantity { return l.quantities()[i] })
		t.ev.CrossCheck(t.Part.Quantity("%s", "mean "+string(byMethod[0].measure)), list.Map(byMethod, func(q quantity) stats.Estimate { return q.mean }))
		for j, heading := range t.Headings(name) {
			cells := []string{heading, digits.Amount.Full(byMethod[j].mean)}
			for _, percentile := range percentiles {
				at, known := byMethod[j].percentile(percentile.q)
				cells = append(cells, words.Either(known, digits.Whole(at), ""))
			}
			s.AddRow(cells...)
		}
	}
	return s
}

func (t lengthTable) stake() string { return words.Either(setup.Sippy(t.rules), "sip", "ante") }

func (t lengthTable) tiesAndThePot() string {
	said := fmt.Sprintf("%s raise the average pot from %s to %s.",
		words.Either(t.rules.Tie == threes.Push, "Pushes", "Roll-offs"), words.Plural(t.Players, t.stake()), digits.Amount.Prose(t.pot.mean))
	if !t.comparesPush {
		return said
	}
	less := t.pushAdds.Value < 0
	return fmt.Sprintf("%s That is %s %s than with roll-offs.", said, t.both("what the push adds", digits.Amount, " "+t.stake()+"s",
		func(l threesGameLength) stats.Estimate { return l.pushAdds.Times(words.Either(less, -1.0, 1)) }), words.Either(less, "less", "more"))
}

func (t lengthTable) timeSaved() string {
	direction := words.Either(t.sadnessSaves.Value < 0, -1.0, 1)
	said := fmt.Sprintf("The Sadness Rule %s %s", words.Either(direction < 0, "adds", "saves"), t.both("what the Sadness Rule saves", digits.Amount, " rolls a game",
		func(l threesGameLength) stats.Estimate { return l.sadnessSaves.Times(direction) }))
	if verdict.Sign(t.sadnessSaves) == 0 {
		return said + ": no clear difference."
	}
	share := t.sadnessSaves.Times(direction / (t.rolls.mean.Value + t.sadnessSaves.Value))
	return said + ", about " + digits.Percent.Rough(share) + " of a game without it."
}
