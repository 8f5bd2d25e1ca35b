package tune

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question asks for the best rules that a person can remember, at a table of Against.
// It searches ladders with up to two clauses about the score to beat, one about a
// low roll and one about the re-roll, and scores each exactly. The answer's Files
// are the rules as scripts.
type Question struct {
	Tables  []threes.Rules
	Against strategy.Plan
}

func (q Question) Settings() ([]run.Setting, error) {
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

// The solved strategies that the rules are set beside.
const (
	tuneMinScore = iota
	tuneOptimal
	tuneResponse
)

var tuneYardsticks = []strategy.Plan{tuneMinScore: strategy.MinScore(), tuneOptimal: strategy.Optimal(), tuneResponse: strategy.BestResponse()}

type tuneSolution struct {
	Tried      int              `json:"tried"`
	Best       []Scored         `json:"best"`    // by length
	Ladders    []Scored         `json:"ladders"` // the same, among rules without a clause
	Yardsticks setup.ThreesOdds `json:"yardsticks"`
}

func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	c := contest.Challenge{Rules: q.Tables[table], Candidates: tuneYardsticks, Field: q.Against}
	seated, err := c.Seat(w, q.Against, 0)
	if err != nil {
		return nil, err
	}
	return run.Solving(float64(c.Rules.Players), func(progress func(float64)) (s tuneSolution, err error) {
		all, err := Search{Rules: c.Rules, Field: seated[0], Workers: w.Options.Workers, Progress: progress}.Run(w.Ctx)
		if err != nil {
			return s, err
		}
		s.Tried, s.Best = len(all), Frontier(all)
		s.Ladders = Frontier(slices.DeleteFunc(all, func(s Scored) bool { return !s.Rule.IsLadder() }))
		s.Yardsticks, err = c.Solve(w, func(float64) {})
		return s, err
	}), nil
}

// A tuning is one table's part of the answer.
type tuning struct {
	answer.Part
	Question
	tuneSolution
	ev *answer.Evidence
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the best simple rules against a table of " + q.Against.Name()}
	tunings := list.Map(ev.Parts, func(p answer.Part) tuning { return tuning{p, q, answer.Solved[tuneSolution](p), ev} })
	for _, t := range tunings {
		a.Sections = append(a.Sections, t.section())
		a.Rows = append(a.Rows, t.rows()...)
		a.Files = append(a.Files, list.Map(t.listed(), t.file)...)
	}
	a.Note("A rule's length is its number of sentences. Where two disagree, the later one holds. %s", Fallback)
	a.Note("Every rule takes each seat in turn and is scored exactly. The search tries every ladder (a rule that goes only by the dice in hand) "+
		"that grows no choosier as the dice run out, then adds and changes special cases until no small change helps.%s",
		words.Either(slices.ContainsFunc(q.Tables, setup.HasMishaps), "", " “Gives up” is in points of win rate, from the best response to this field."))
	a.Note("threes tune --write DIR saves each rule as a strategy file.")
	setup.WarnOfMishaps(a, q.Tables, append([]strategy.Plan{q.Against}, tuneYardsticks...)...)
	a.Plot("trade", answer.Finding{}, tuneFigure(tunings))
	return a
}

// listed returns the best rules, and then the best ladders that are not among them.
func (t tuning) listed() []Scored {
	listed := slices.Clone(t.Best)
	for _, ladder := range t.Ladders {
		listed = list.AppendNew(listed, ladder)
	}
	return listed
}

func (t tuning) name(s Scored) string {
	name := words.Either(slices.Contains(t.Best, s), "rule-", "ladder-") + strconv.Itoa(s.Rule.Length())
	return words.Either(len(t.ev.Parts) > 1, fmt.Sprintf("table-%d-%s", t.Index+1, name), name)
}

func (t tuning) file(s Scored) answer.File {
	return answer.File{Name: t.name(s) + ".star", Text: fmt.Sprintf("# Wins %s of games against a table of %q, under\n# %s\n#\n%s",
		digits.Percent.Full(stats.Exact(s.WinRate)), t.Against.Name(), t.Rules, s.Rule.Script())}
}

// givesUp returns the gap to the best response, where that is a ceiling.
func (t tuning) givesUp(rate float64) (gap float64, known bool) {
	gap = t.Yardsticks.Wins[tuneResponse] - rate
	return words.Either(gap > verdict.Tolerance, gap, 0), !setup.HasMishaps(t.Tables[t.Index])
}

func (t tuning) rows() (rows []cell.Row) {
	add := func(name, family string, length int, rate, net float64, rule string) {
		gap, known := t.givesUp(rate)
		rows = append(rows, t.Row(run.Exact, cell.Text("strategy", name), cell.Text("against", t.Against.Name()), cell.Text("family", family),
			cell.Whole("length", length).OnlyIf(length > 0), cell.Headline("win_rate", stats.Exact(rate)), cell.Number("net", net),
			cell.Number("gives_up", gap).OnlyIf(known), cell.Text("rule", rule)))
	}
	for _, s := range t.listed() {
		add(t.name(s)+".star", words.Either(s.Rule.IsLadder(), "ladder", "clauses"), s.Rule.Length(), s.WinRate, s.Net,
			strings.Join(append(s.Rule.Sentences(), Fallback), " "))
	}
	for i, plan := range tuneYardsticks {
		add(plan.Name(), "solved", 0, t.Yardsticks.Wins[i], t.Yardsticks.Net[i], "")
	}
	return rows
}

func (t tuning) section() answer.Section {
	percent := func(rate float64) string { return digits.Percent.Full(stats.Exact(rate)) }
	s, longest := answer.Section{Heading: t.Heading()}, t.Best[len(t.Best)-1]
	s.Findings = answer.Unsorted(
		fmt.Sprintf("The best of %s tried wins %s of games against %s. It takes %s: %s",
			words.Plural(t.Tried, "simple rule"), digits.ExactRate(longest.WinRate), t.ev.Opponents(t.Players, t.Against), sentenceCount(longest.Rule.Length()), recite(longest.Rule)),
		fmt.Sprintf("The best single sentence wins %s, optimal play wins %s, and a fair share is %s.",
			digits.ExactRate(t.Best[0].WinRate), digits.ExactRate(t.Yardsticks.Wins[tuneOptimal]), digits.Share(1/float64(t.Players))),
	)
	s.TextColumns("Name")
	s.NumberColumns("Win rate")
	_, known := t.givesUp(0)
	if known {
		s.NumberColumns("Gives up")
	}
	s.TextColumns("Rule")
	add := func(name string, rate float64, sentences ...string) {
		gap, _ := t.givesUp(rate)
		figures := []string{name, percent(rate), digits.Points.Unsigned().Full(stats.Exact(gap))}[:len(s.Columns)-1]
		s.AddRow(append(figures, strings.Join(sentences, " "))...)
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
func recite(rule Rule) string {
	return "“" + strings.Join(rule.Sentences(), " ") + "” " +
		words.Either(rule.Length() > 1, "A later sentence overrules an earlier one. ", "") + Fallback
}

func sentenceCount(n int) string {
	return words.Cardinal(n) + words.Either(n == 1, " sentence", " sentences")
}
