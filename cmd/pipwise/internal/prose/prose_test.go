package prose

import (
	"regexp"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func filler(t *testing.T) Filler {
	t.Helper()
	ask := func(q analysis.Question, options analysis.Options, wording analysis.Wording) Figure {
		result, err := analysis.Ask(t.Context(), q, options)
		if err != nil {
			t.Fatal(err)
		}
		a, err := result.Tell(wording)
		if err != nil {
			t.Fatal(err)
		}
		return Figure{Answer: a, Chart: "![alt](chart.svg)"}
	}
	exact, dots := analysis.Options{Method: analysis.Exact}, lcr.Standard(3)
	dots.Finish = lcr.AllDots
	four := analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(4)}, Ante: 1, Currency: "$"}
	keepOne, _ := strategy.Parse("keep-one")
	keeps := analysis.Compare{Tables: []threes.Rules{threes.Classic(2)}, Candidates: []strategy.Plan{strategy.MinScore(), keepOne}, Against: strategy.MinScore()}
	return Filler{Figures: map[string]Figure{
		"ring":  ask(four, analysis.Options{Method: analysis.Both, Games: 100}, analysis.Wording{Names: []string{"Ann", "Bo", "Cy", "*Di* <b>"}}),
		"few":   ask(four, analysis.Options{Games: 1000, Seed: 1}, analysis.Wording{}),
		"rules": ask(analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(3), dots}}, exact, analysis.Wording{}),
		"keeps": ask(keeps, exact, analysis.Wording{Labels: map[string]string{"keep-one": "Dave's way"}}),
	}}
}

func TestValuesAreWrittenForAReader(t *testing.T) {
	f := filler(t)
	for typed, want := range map[string]string{
		"{{ring.players}} {{ring.fair_share}} {{ring.win_rate seat=1}} {{ RING.Win-Rate Seat = ann digits=3 }}": "4 25% 23.9% 23.926%",
		"{{ring.place best}}, {{ring.net_money best}}, {{ring.name worst}}, {{ring.games_to_notice}}":           `on the starter's right, \$0.15, Ann, 13,000`,
		"{{ring.name best}} `{{ring.name best}}`":                                                               "\\*Di\\* \\<b\\> `*Di* <b>`",
		"{{rules.gap variant=“all dots to win”}} {{rules.gap variant=dots}} {{rules.variant seat=1 best}}":      "1.8 1.8 all dots to win",
		"{{keeps.name worst}} {{keeps.rank strategy=“Dave’s way”}} {{keeps.strategy best}}":                     "Dave's way 2 min-score",
		"{{ring.win\\_rate\nseat=1}} \\{{ring.players}}":                                                        "23.9% {{ring.players}}",
		"So.\n{{assert ring.win_rate seat=1 &lt; 25%}}\nAnd so. {{assert −$0.10 > ring.net_money seat=1}}\n":    "So.\nAnd so.\n",
		"See {{ring.chart}} here": "See\n\n![alt](chart.svg)\n\nhere",
		"{{keeps.say leader}}":    "“Lowest mean score” wins most, with 50.00% of games, where a fair share is 50%.",
	} {
		if got, err := f.Markdown(Text{Body: typed}); got != want || err != nil {
			t.Errorf("%s gives %q and %v, want %q", typed, got, err, want)
		}
	}
	if got, err := f.Plain(Text{Body: "{{few.win_rate seat=1 margin}}"}); !regexp.MustCompile(`^2\d% ±3$`).MatchString(got) {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	f := filler(t)
	for typed, c := range map[string]struct {
		want      string
		unsettled bool
	}{
		"{{rings.players}}":                                     {want: `no figure "rings"; did you mean "ring"`},
		"{{few.win_rat best}}":                                  {want: `did you mean "win_rate"`},
		"{{ring.win_rate}}":                                     {want: "differs from row to row: pick one, as with seat=1"},
		"{{ring.win_rate seat=Anne}}":                           {want: `no row has seat=Anne; choose 1, Ann, 2, Bo`},
		"{{rules.place best}}":                                  {want: "need one table"},
		"{{ring.win_rate first}}":                               {want: `"first" is not COLUMN=VALUE`},
		"{{ring.players} and\n\nmore}}":                         {want: "a value is written"},
		"{{ring.say best}}":                                     {want: "say takes one kind"},
		"{{ring.say pot}}":                                      {want: "no sentence is of that kind"},
		"{{assert ring.players <= 4}}":                          {want: "an assertion is A < B"},
		"{{assert ring.win_rate best < 27}}":                    {want: "write 27%"},
		"{{assert ring.players > 4}}":                           {want: "false, at 4 against 4"},
		"{{assert ring.win_rate seat=1 > ring.fair_share}}":     {want: "false, at 23.93% against 25.00%"},
		"{{assert few.win_rate best > few.shar}}":               {want: `no column "shar"`},
		"{{few.place best}}":                                    {"too close to call: if the gap is as it looks, about", true},
		"{{assert few.win_rate seat=2 < few.win_rate seat=3}}":  {"undecided, at 2", true},
		"{{assert few.win_rate seat=1 < ring.win_rate seat=1}}": {"games would settle it", true},
	} {
		text := Text{File: "a.md", Line: 1, Body: "One\n\nthree " + typed}
		f.Sample = false
		if _, err := f.Markdown(text); err == nil || !strings.HasPrefix(err.Error(), "a.md, line 3: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", typed, err, c.want)
		}
		f.Sample = true
		if _, err := f.Markdown(text); c.unsettled != (err == nil) {
			t.Errorf("on a sample, %s gives %v", typed, err)
		}
	}
}

func TestEndlessNestingIsRefused(t *testing.T) {
	if _, err := (Filler{}).Markdown(Text{"a.md", 1, "One\n" + strings.Repeat(">", MaxBytes)}); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Error(err)
	}
}

func TestAPageRunsNothingOfTheWriters(t *testing.T) {
	const text = "# *Fish* & chips\n\n<script>alert(1)</script>\n**bold** <!-- unseen --> <img src=x onerror=alert(1)>\n\n" +
		"[a](javascript:alert(1)) [b](appendix.md) ![c](chart.svg)"
	body, heading, err := Page{Pictures: map[string]string{"chart.svg": "<picture>"}, Links: map[string]string{"appendix.md": "appendix.html"}}.HTML(text)
	if err != nil || heading != "Fish & chips" || regexp.MustCompile(`<script|<img|javascript|unseen`).MatchString(body) {
		t.Errorf("%q, %v: %s", heading, err, body)
	}
	for _, want := range []string{"&lt;script&gt;", "<strong>bold", `href="appendix.html"`, "<picture>"} {
		if !strings.Contains(body, want) {
			t.Errorf("%s lacks %s", body, want)
		}
	}
}
