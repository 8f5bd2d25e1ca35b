package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/thumb"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Tune asks for the best rules that a person can remember, at a table of Against.
// It searches ladders with up to two clauses about the score to beat, one about a
// low roll and one about the re-roll, and scores each exactly. The answer's Files
// are the rules as scripts.
type Tune struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
}

func init() { register[Tune]() }

func (Tune) command() string { return "threes tune" }

func (q Tune) settings() ([]setting, error) {
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	return threesSettings(q.Tables)
}

// The solved strategies that the rules are set beside.
const (
	tuneMinScore = iota
	tuneOptimal
	tuneResponse
)

var tuneYardsticks = []strategy.Plan{tuneMinScore: strategy.MinScore(), tuneOptimal: strategy.Optimal(), tuneResponse: strategy.BestResponse()}

type tuneSolution struct {
	Tried      int            `json:"tried"`
	Best       []thumb.Scored `json:"best"`    // by length
	Ladders    []thumb.Scored `json:"ladders"` // the same, among rules without a clause
	Yardsticks threesOdds     `json:"yardsticks"`
}

func (q Tune) solver(w *workshop, table int, _ Method) (*solver, error) {
	c := challenge{q.Tables[table], tuneYardsticks, q.Against}
	seated, err := c.seat(w, q.Against, 0)
	if err != nil {
		return nil, err
	}
	return solving(float64(c.rules.Players), func(progress func(float64)) (s tuneSolution, err error) {
		all, err := thumb.Search{Rules: c.rules, Field: seated[0], Workers: w.options.Workers, Progress: progress}.Run(w.ctx)
		if err != nil {
			return s, err
		}
		s.Tried, s.Best = len(all), thumb.Frontier(all)
		s.Ladders = thumb.Frontier(slices.DeleteFunc(all, func(s thumb.Scored) bool { return !s.Rule.IsLadder() }))
		s.Yardsticks, err = c.solve(w, func(float64) {})
		return s, err
	}), nil
}

// A tuning is one table's part of the answer.
type tuning struct {
	part
	Tune
	tuneSolution
	ev *evidence
}

func (q Tune) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: the best simple rules against a table of " + q.Against.Name()}
	tunings := each(ev.parts, func(p part) tuning { return tuning{p, q, solved[tuneSolution](p), ev} })
	for _, t := range tunings {
		a.Sections = append(a.Sections, t.section())
		a.Rows = append(a.Rows, t.rows()...)
		a.Files = append(a.Files, each(t.listed(), t.file)...)
	}
	a.note("A rule's length is its number of sentences. Where two disagree, the later one holds. %s", thumb.Fallback)
	a.note("Every rule takes each seat in turn and is scored exactly. The search tries every ladder (a rule that goes only by the dice in hand) "+
		"that grows no choosier as the dice run out, then adds and changes special cases until no small change helps.%s",
		either(slices.ContainsFunc(q.Tables, hasMishaps), "", " “Gives up” is in points of win rate, from the best response to this field."))
	a.note("threes tune --write DIR saves each rule as a strategy file.")
	a.warnOfMishaps(q.Tables, append([]strategy.Plan{q.Against}, tuneYardsticks...)...)
	a.plot("trade", tuneFigure(tunings))
	return a
}

// listed returns the best rules, and then the best ladders that are not among them.
func (t tuning) listed() []thumb.Scored {
	listed := slices.Clone(t.Best)
	for _, ladder := range t.Ladders {
		listed = appendNew(listed, ladder)
	}
	return listed
}

func (t tuning) name(s thumb.Scored) string {
	name := either(slices.Contains(t.Best, s), "rule-", "ladder-") + strconv.Itoa(s.Rule.Length())
	return either(len(t.ev.parts) > 1, fmt.Sprintf("table-%d-%s", t.index+1, name), name)
}

func (t tuning) file(s thumb.Scored) File {
	return File{t.name(s) + ".star", fmt.Sprintf("# Wins %s of games against a table of %q, under\n# %s\n#\n%s",
		digits.Percent.Full(stats.Exact(s.WinRate)), t.Against.Name(), t.rules, s.Rule.Script())}
}

// givesUp returns the gap to the best response, where that is a ceiling.
func (t tuning) givesUp(rate float64) (gap float64, known bool) {
	gap = t.Yardsticks.Wins[tuneResponse] - rate
	return either(gap > verdict.Tolerance, gap, 0), !hasMishaps(t.Tables[t.index])
}

func (t tuning) rows() (rows []Row) {
	add := func(name, family string, length int, rate, net float64, rule string) {
		gap, known := t.givesUp(rate)
		rows = append(rows, t.row(Exact, text("strategy", name), text("against", t.Against.Name()), text("family", family),
			whole("length", length).onlyIf(length > 0), headline("win_rate", stats.Exact(rate)), number("net", net),
			number("gives_up", gap).onlyIf(known), text("rule", rule)))
	}
	for _, s := range t.listed() {
		add(t.name(s)+".star", either(s.Rule.IsLadder(), "ladder", "clauses"), s.Rule.Length(), s.WinRate, s.Net,
			strings.Join(append(s.Rule.Sentences(), thumb.Fallback), " "))
	}
	for i, plan := range tuneYardsticks {
		add(plan.Name(), "solved", 0, t.Yardsticks.Wins[i], t.Yardsticks.Net[i], "")
	}
	return rows
}

func (t tuning) section() Section {
	percent := func(rate float64) string { return digits.Percent.Full(stats.Exact(rate)) }
	s, longest := Section{Heading: t.heading()}, t.Best[len(t.Best)-1]
	s.Findings = []string{
		fmt.Sprintf("The best of %s tried wins %s of games against %s. It takes %s: %s",
			words.Plural(t.Tried, "simple rule"), cardRate(longest.WinRate), t.ev.opponents(t.players, t.Against), sentenceCount(longest.Rule.Length()), recite(longest.Rule)),
		fmt.Sprintf("The best single sentence wins %s, optimal play wins %s, and a fair share is %s.",
			cardRate(t.Best[0].WinRate), cardRate(t.Yardsticks.Wins[tuneOptimal]), digits.Share(1/float64(t.players))),
	}
	s.textColumns("Name")
	s.numberColumns("Win rate")
	_, known := t.givesUp(0)
	if known {
		s.numberColumns("Gives up")
	}
	s.textColumns("Rule")
	add := func(name string, rate float64, sentences ...string) {
		gap, _ := t.givesUp(rate)
		figures := []string{name, percent(rate), digits.Points.Unsigned().Full(stats.Exact(gap))}[:len(s.Columns)-1]
		s.addRow(append(figures, strings.Join(sentences, " "))...)
	}
	for _, scored := range t.listed() {
		add(t.name(scored), scored.WinRate, scored.Rule.Sentences()...)
	}
	for i, plan := range tuneYardsticks {
		add(plan.Name(), t.Yardsticks.Wins[i], "Solved by computer.")
	}
	return s
}

// recite quotes a rule with all that a reader needs to play it.
func recite(rule thumb.Rule) string {
	return "“" + strings.Join(rule.Sentences(), " ") + "” " +
		either(rule.Length() > 1, "A later sentence overrules an earlier one. ", "") + thumb.Fallback
}

func sentenceCount(n int) string {
	return words.Cardinal(n) + either(n == 1, " sentence", " sentences")
}
