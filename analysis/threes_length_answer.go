package analysis

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// threesGameLength is one table's figures by one method. A quantity's
// distribution is nil where the exact method has none.
type threesGameLength struct {
	rolls, rounds, pot     quantity
	score                  quantity       // of the games won on points
	scores                 distribution   // of all games
	tied, instant          stats.Estimate // shares of rounds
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
		pot:   quantity{either[distribution](s.Pot == nil, nil, exactDistribution(s.Pot)), pot, stats.Exact(s.MeanPot)},
		score: quantity{exactDistribution(onPoints), score, stats.Exact(mean)}, scores: exactDistribution(s.Scores),
		tied: stats.Exact(s.MeanTies / s.MeanRounds), instant: stats.Exact(s.Instant / s.MeanRounds), instantGames: stats.Exact(s.Instant),
		pushAdds: stats.Exact(s.PushAdds), sadnessSaves: stats.Exact(s.SadnessSaves),
	}
}

func sampledThreesLength(ev *evidence, games sample) threesGameLength {
	sampled := func(m measure) quantity {
		d := ev.distribution(games, m)
		return quantity{d, m, d.mean()}
	}
	ofRounds := func(part, rest measure) stats.Estimate {
		return ev.watch(ev.looks.Share(games.seen(part), games.seen(rest), games.seen(gameRounds)))
	}
	onPoints := sampledDistribution{seen: new(stats.Histogram), evidence: ev}
	for points, n := range games.seen(score).All() {
		if threes.Score(points) != threes.InstantWin {
			onPoints.seen.AddMany(points, n)
			onPoints.n += n
		}
	}
	return threesGameLength{
		rolls: sampled(rolls), rounds: sampled(gameRounds), pot: sampled(pot),
		score: quantity{onPoints, score, onPoints.mean()}, scores: ev.distribution(games, score),
		tied: ofRounds(tiedRounds, untiedRounds), instant: ofRounds(instantRounds, steadyRounds), instantGames: sampled(instantRounds).chance(1, 1),
		pushAdds: sampled(pushAdds).mean, sadnessSaves: sampled(sadnessSaves).mean,
	}
}

// A lengthTable is one table's part of the answer.
type lengthTable struct {
	part
	threesGameLength // the surest
	ev               *evidence
	rules            threes.Rules
	comparesPush     bool
	byMethod         []threesGameLength
}

func (q ThreesLength) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: how long a game lasts"}
	tables := each(ev.parts, func(p part) lengthTable {
		t := lengthTable{part: p, ev: ev, rules: q.Tables[p.index]}
		_, t.comparesPush = q.rolledOff(t.rules)
		for _, method := range p.methods {
			if method == Exact {
				t.threesGameLength = solved[threesLengthSolution](p).figures()
			} else {
				t.threesGameLength = sampledThreesLength(ev, p.samples[0])
			}
			t.byMethod = append(t.byMethod, t.threesGameLength)
			a.Rows = append(a.Rows, either(q.Distribution, t.chanceRows, t.summaryRows)(method)...)
		}
		return t
	})
	a.addSections(ev, each(tables, lengthTable.section))
	a.note("%s", q.Lineup.describe(ev))
	a.note("A game is one pot, ties included. Rolls count re-rolls, but not throws off the table. The winning score is from the last round, and leaves out instant wins.")
	if slices.ContainsFunc(tables, func(t lengthTable) bool { return t.surest() == Exact }) {
		a.note("The exact method gives only the mean of rolls and of rounds; their percentiles take simulation.")
	}
	if slices.ContainsFunc(tables, func(t lengthTable) bool { return t.pot.distribution == nil }) {
		a.note("Ties are so common here that the exact method gives only the mean of the pot.")
	}
	a.note("%s", ev.provenance("", margins))
	a.warnOfMishaps(q.Tables, q.Lineup...)
	a.plotThreesLengths(tables, q.Lineup.describe(ev))
	return a
}

// tiedGames returns the share of games with a tie, which are those whose pot grew.
func (t lengthTable) tiedGames() (share stats.Estimate, known bool) {
	if t.pot.distribution == nil {
		return share, false
	}
	return t.pot.chance(t.players, t.players).Times(-1).Plus(1), true
}

func (t lengthTable) summaryRows(method Method) []Row {
	var means, spreads Row
	for _, q := range t.quantities() {
		means = append(means, estimate("mean_"+string(q.measure), q.mean)...)
		for _, percentile := range percentiles {
			at, known := q.percentile(percentile.q)
			spreads = append(spreads, estimate(fmt.Sprint(percentile.column, "_", q.measure), at).onlyIf(known)...)
		}
	}
	tiedGames, known := t.tiedGames()
	return []Row{t.row(method, means, estimate("tie_rate", t.tied), estimate("instant_rate", t.instant),
		estimate("tied_game_rate", tiedGames).onlyIf(known), estimate("instant_game_rate", t.instantGames),
		estimate("push_adds_pot", t.pushAdds).onlyIf(t.comparesPush), estimate("sadness_saves_rolls", t.sadnessSaves).onlyIf(t.rules.Sadness > 0), spreads)}
}

// percentile is quantile, for a quantity whose distribution may not be known.
func (q quantity) percentile(share float64) (at stats.Estimate, known bool) {
	if q.distribution == nil {
		return at, false
	}
	return q.quantile(share), true
}

func (t lengthTable) chanceRows(method Method) (rows []Row) {
	add := func(m measure, value string, chance stats.Estimate) {
		if chance.Value > 0 {
			rows = append(rows, t.row(method, text("quantity", string(m)), text("value", value), headline("probability", chance)))
		}
	}
	for _, q := range []quantity{t.rolls, t.rounds, t.pot} {
		most, known := q.percentile(1)
		for value := 0; known && value <= int(most.Value); value++ {
			add(q.measure, strconv.Itoa(value), q.chance(value, value))
		}
	}
	add(score, threes.InstantWin.String(), t.instantGames)
	for points := range int(threes.WorstScore) + 1 {
		add(score, strconv.Itoa(points), t.scores.chance(points, points))
	}
	return rows
}

// both writes the surest estimate of a figure, with the simulated one after it
// if there are two, and sets them against each other.
func (t lengthTable) both(what string, style digits.Style, unit string, of func(threesGameLength) stats.Estimate) string {
	byMethod := each(t.byMethod, of)
	t.ev.crossCheck(t.part, what, byMethod)
	return style.Prose(of(t.threesGameLength)) + unit + either(len(byMethod) > 1, " (simulated: "+style.Prose(byMethod[0])+")", "")
}

func (t lengthTable) section() Section {
	var s Section
	s.find("A game takes %s rolls and %s rounds on average.", digits.Amount.Prose(t.rolls.mean), digits.Amount.Prose(t.rounds.mean))
	tied := t.both("the tie rate", digits.Percent, " of rounds", func(l threesGameLength) stats.Estimate { return l.tied })
	if t.rules.InstantWin == threes.NoInstantWin {
		s.find("Ties end %s.", tied)
	} else {
		s.find("Ties end %s, and instant wins %s.", tied,
			t.both("the instant wins", digits.Percent, "", func(l threesGameLength) stats.Estimate { return l.instant }))
	}
	s.Findings = append(s.Findings, t.tiesAndThePot())
	if t.rules.Sadness > 0 {
		s.Findings = append(s.Findings, t.timeSaved())
	}
	s.textColumns("Per game")
	s.numberColumns("Mean")
	for _, percentile := range percentiles {
		s.numberColumns(percentile.heading)
	}
	for i, name := range []string{"Rolls", "Rounds", "Pot", "Winning score"} {
		byMethod := each(t.byMethod, func(l threesGameLength) quantity { return l.quantities()[i] })
		t.ev.crossCheck(t.part, "mean "+string(byMethod[0].measure), each(byMethod, func(q quantity) stats.Estimate { return q.mean }))
		for j, heading := range t.headings(name) {
			cells := []string{heading, digits.Amount.Full(byMethod[j].mean)}
			for _, percentile := range percentiles {
				at, known := byMethod[j].percentile(percentile.q)
				cells = append(cells, either(known, digits.Whole(at), ""))
			}
			s.addRow(cells...)
		}
	}
	return s
}

func (t lengthTable) stake() string { return either(sippy(t.rules), "sip", "ante") }

func (t lengthTable) tiesAndThePot() string {
	said := fmt.Sprintf("%s raise the average pot from %s to %s.",
		either(t.rules.Tie == threes.Push, "Pushes", "Roll-offs"), words.Plural(t.players, t.stake()), digits.Amount.Prose(t.pot.mean))
	if !t.comparesPush {
		return said
	}
	less := t.pushAdds.Value < 0
	return fmt.Sprintf("%s That is %s %s than with roll-offs.", said, t.both("what the push adds", digits.Amount, " "+t.stake()+"s",
		func(l threesGameLength) stats.Estimate { return l.pushAdds.Times(either(less, -1.0, 1)) }), either(less, "less", "more"))
}

func (t lengthTable) timeSaved() string {
	direction := either(t.sadnessSaves.Value < 0, -1.0, 1)
	said := fmt.Sprintf("The Sadness Rule %s %s", either(direction < 0, "adds", "saves"), t.both("what the Sadness Rule saves", digits.Amount, " rolls a game",
		func(l threesGameLength) stats.Estimate { return l.sadnessSaves.Times(direction) }))
	if sign(t.sadnessSaves) == 0 {
		return said + ": no clear difference."
	}
	share := t.sadnessSaves.Times(direction / (t.rolls.mean.Value + t.sadnessSaves.Value))
	return said + ", about " + digits.Percent.Rough(share) + " of a game without it."
}
