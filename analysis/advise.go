package analysis

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/advice"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesbest"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Advise asks what to keep of one roll, at a table of Against and with the best
// play afterwards.
type Advise struct {
	Tables []threes.Rules `json:"tables"`
	Roll   threes.Roll    `json:"roll"`
	// Points is what the dice kept earlier in the turn count.
	Points int `json:"points"`
	// ToBeat is the lowest score so far, or nil while nobody has one.
	ToBeat *threes.Score `json:"to_beat"`
	// Tied is how many players hold ToBeat. Zero stands for one.
	Tied int `json:"tied"`
	// After is how many players roll later. If it is nil you roll last when
	// there is a score to beat, and first when there is none.
	After *int `json:"after"`
	// MustKeep is 2 after a re-roll. Zero stands for one.
	MustKeep int           `json:"must_keep"`
	Against  strategy.Plan `json:"against"`
}

func init() { register[Advise]() }

func (Advise) command() string { return "threes advise" }

func (q Advise) settings() ([]setting, error) {
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	if q.ToBeat != nil && *q.ToBeat > threes.WorstScore {
		return nil, option.Errorf("{to-beat} must be a score from 0 to %v", threes.WorstScore)
	}
	settings, err := threesSettings(q.Tables)
	for i := 0; err == nil && i < len(q.Tables); i++ {
		err = advice.Check(q.Tables[i], q.turn(q.Tables[i]))
	}
	return settings, err
}

// turn fills in what the question leaves unsaid.
func (q Advise) turn(rules threes.Rules) threes.Turn {
	table := threes.Standing{ToBeat: threes.NoScore, Tied: q.Tied, After: rules.Players - 1}
	if q.ToBeat != nil {
		table = threes.Standing{ToBeat: *q.ToBeat, Tied: either(q.Tied == 0, 1, q.Tied)}
	}
	if q.After != nil {
		table.After = *q.After
	}
	turn := rules.Turn(table, q.Roll, q.Points, q.MustKeep > 1)
	turn.MustKeep = either(q.MustKeep == 0, 1, q.MustKeep)
	return turn
}

// adviser returns the best play against a table of field. It does no work yet.
func (w *workshop) adviser(rules threes.Rules, field strategy.Plan) (*threesbest.Solver, error) {
	if field.Equal(strategy.Optimal()) {
		return threesbest.Optimal(w.ctx, rules), nil // it is its own best response
	}
	seated, err := w.coach.Seat(rules, Lineup{field}.at(rules))
	if err != nil {
		return nil, err
	}
	return threesbest.Against(w.ctx, rules, seated[0]), nil
}

func (q Advise) solver(w *workshop, table int, _ Method) (*solver, error) {
	rules := q.Tables[table]
	best, err := w.adviser(rules, q.Against)
	return solving(threesSeconds(rules), func(func(float64)) ([]advice.Option, error) {
		return advice.Options(rules, best, q.turn(rules))
	}), err
}

// A counsel is one table's part of the answer.
type counsel struct {
	part
	table threes.Rules
	turn  threes.Turn
	// options are the keeps to choose from, and forfeiting those that the
	// Sadness Rule ends the turn on. Each list has the best first.
	options, forfeiting []advice.Option
}

func (q Advise) counsel(p part) counsel {
	c := counsel{part: p, table: q.Tables[p.index], turn: q.turn(q.Tables[p.index])}
	for _, o := range solved[[]advice.Option](p) {
		if o.Kept.Len() < c.turn.Roll.Len() && advice.Forfeits(c.table, c.turn.Standing, c.turn.Points+o.Kept.Points()) {
			c.forfeiting = append(c.forfeiting, o)
		} else {
			c.options = append(c.options, o)
		}
	}
	return c
}

func (q Advise) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: what to keep from " + q.Roll.String()}
	var tables []counsel
	for _, p := range ev.parts {
		c := q.counsel(p)
		tables = append(tables, c)
		a.Rows = append(a.Rows, c.rows(q.Against)...)
		if c.forfeiting != nil {
			a.note("You roll first, so a keep that brings you to %s or more with dice still to roll forfeits. Such keeps come last, without figures.",
				words.Plural(c.table.Sadness, "point"))
		}
	}
	a.addSections(ev, each(tables, counsel.section))
	for _, c := range tables {
		a.note("Assumed: %s", c.assumed())
	}
	if q.After == nil {
		a.note("With no --after, you are taken to roll %s.", either(q.ToBeat == nil, "first", "last"))
	}
	a.note("Everyone else plays %s, and you play your best from here on, in any roll-off or replay too.", ev.quoted(q.Against))
	a.note("Exact figures. “Gives up” is in percentage points. The mean score is of your whole turn, played to win; an instant win counts what its dice show.")
	a.warnOfMishapsLeftOut(q.Tables)
	a.plot("keeps", q.figure(ev, tables))
	return a
}

// warnOfMishapsLeftOut is for figures that come straight from a solver's payoffs.
func (a *Answer) warnOfMishapsLeftOut(tables []threes.Rules) {
	if slices.ContainsFunc(tables, hasMishaps) {
		a.warn("These figures ignore throws off the table and the Sadness Rule: they are for a game in which nobody is disqualified or forfeits from here on.")
	}
}

func (c counsel) rows(field strategy.Plan) []Row {
	return each(slices.Concat(c.options, c.forfeiting), func(o advice.Option) Row {
		figures := slices.Concat(headline("win_rate", stats.Exact(o.Win)), number("mean_score", o.Mean), number("gives_up", c.givesUp(o)))
		return c.row(Exact, text("keep", keepName(o)), figures.onlyIf(slices.Contains(c.options, o)),
			text("roll", c.turn.Roll.String()), whole("points", c.turn.Points),
			whole("to_beat", int(c.turn.ToBeat)).onlyIf(c.turn.ToBeat != threes.NoScore), whole("tied", c.turn.Tied),
			whole("after", c.turn.After), whole("must_keep", c.turn.MustKeep), text("against", field.Name()))
	})
}

func (c counsel) givesUp(o advice.Option) float64 {
	return either(o.AsGood(c.options[0]), 0, c.options[0].Win-o.Win)
}

func (c counsel) section() Section {
	s := Section{Findings: c.whatToDo()}
	s.textColumns("Keep")
	s.numberColumns("Chance to win", "Gives up", "Mean score")
	for i, o := range c.options {
		s.addRow(keepName(o), digits.Percent.Full(stats.Exact(o.Win)),
			either(i == 0, "", digits.Points.Unsigned().Full(stats.Exact(c.givesUp(o)))), digits.Amount.Full(stats.Exact(o.Mean)))
	}
	for _, o := range c.forfeiting {
		s.addRow(keepName(o), "forfeits", "", "")
	}
	return s
}

func keepName(o advice.Option) string { return either(o.Kept.Len() == 0, "re-roll", o.Kept.String()) }
