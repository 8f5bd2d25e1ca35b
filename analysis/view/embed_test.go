package view

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func embedOf(t *testing.T, c Chart, result *analysis.Result) string {
	t.Helper()
	var page bytes.Buffer
	if warnings, err := c.Write(&page, result, HTML); err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	return page.String()
}

func choicesOf(t *testing.T, page string) (choices []choice) {
	t.Helper()
	found := regexp.MustCompile(`<template id="packed">([^<]*)`).FindStringSubmatch(page)
	if found == nil {
		return nil
	}
	zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(html.UnescapeString(found[1]))))
	if err == nil {
		err = json.NewDecoder(zip).Decode(&choices)
	}
	if err != nil {
		t.Fatal(err)
	}
	return choices
}

func seatsOf(t *testing.T, tables ...lcr.Rules) *analysis.Result {
	t.Helper()
	return asktest.Ask(t, analysis.LCRSeats{Tables: tables}, analysis.Options{Games: 5000})
}

func TestEachChoiceIsItsTablesOwnChart(t *testing.T) {
	tables := asktest.LCRTables(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20)
	result := seatsOf(t, tables...)
	for _, c := range []Chart{{}, {Plot: "ring"}} {
		page := embedOf(t, c, result)
		choices := choicesOf(t, page)
		if len(page) > 400_000 || len(choices) != len(tables) || !strings.Contains(page, string(choices[0].Charts)) {
			t.Fatalf("%d bytes hold %d choices, of which the first must need no script", len(page), len(choices))
		}
		for _, i := range []int{0, 7, 17} {
			if alone := embedOf(t, c, seatsOf(t, tables[i])); !strings.Contains(alone, string(choices[i].Charts)) {
				t.Errorf("choice %v is not the chart of that table alone", choices[i].Picks)
			}
		}
	}
}

func TestATipHasItsUnit(t *testing.T) {
	night := asktest.Ask(t, analysis.LCRNight{Tables: asktest.LCRTables(3), GamesPerNight: 5}, analysis.Options{Games: 5000})
	for unit, page := range map[string]string{"%": embedOf(t, Chart{Plot: "heat"}, seatsOf(t, asktest.LCRTables(3, 4)...)), "chips": embedOf(t, Chart{}, night)} {
		if tip := regexp.MustCompile(`data-value="[^"]*"`).FindString(page); !strings.Contains(tip, unit) {
			t.Errorf("%s lacks %q", tip, unit)
		}
	}
}

func TestAPlotOfManyTablesStaysWhole(t *testing.T) {
	result := seatsOf(t, asktest.LCRTables(3, 4, 5)...)
	for _, plot := range []string{"heat", "edge", "gap"} {
		if page := embedOf(t, Chart{Plot: plot}, result); choicesOf(t, page) != nil || !strings.Contains(page, "data-value") {
			t.Errorf("%s has a picker, or no values", plot)
		}
	}
}

func TestAWritersWordsGoWhereTheyFit(t *testing.T) {
	const text = `</script><b id=mine>`
	rich := lcr.Standard(3)
	rich.Chips = []int{5, 5, 5}
	result := seatsOf(t, lcr.Standard(3), lcr.Standard(5), rich)
	c := Chart{
		Names: []string{"Ann", "Bo", "Cy", "Di", "Eve"}, Highlight: "Eve", Annotations: []Annotation{{Name: "4", Text: "Fourth"}},
		Note: text, Labels: map[string]string{"5 chips each": text},
	}
	page := embedOf(t, c, result)
	if strings.Contains(page, "<b id") || !strings.Contains(page, "&lt;b id=mine&gt;") || page != embedOf(t, c, result) {
		t.Error("the user's text is markup or is missing, or the page differs from one time to the next")
	}
	for _, choice := range choicesOf(t, page) {
		charts, large := string(choice.Charts), choice.Picks["players"] == "5"
		if strings.Contains(choice.Title, "Eve") != large || strings.Contains(charts, "Fourth") != large || !strings.Contains(charts, "Bo") || strings.Contains(charts, "<b id") {
			t.Errorf("%v has the wrong words, under the title %q", choice.Picks, choice.Title)
		}
	}
	if page := embedOf(t, Chart{Highlight: "chips=5"}, result); !strings.Contains(page, `value="5 chips each" checked`) {
		t.Error("the page does not open on the highlighted variant")
	}
	for _, bad := range []Chart{{Highlight: "6"}, {Annotations: []Annotation{{Name: "6", Text: "Sixth"}}}, {Plot: "none"}} {
		if _, err := bad.Write(new(bytes.Buffer), result, HTML); err == nil {
			t.Errorf("%+v fits no table, and was taken", bad)
		}
	}
}

func TestTheLargestAdvisorIsSmallEnough(t *testing.T) {
	var tables []threes.Rules
	for players := 2; players <= advice.MaxAdvisorPlayers; players++ {
		tables = append(tables, threes.Atlas(players)) // pushes and re-rolls
	}
	result := asktest.Ask(t, analysis.Advisor{Tables: tables, Against: strategy.Optimal()}, analysis.Options{})
	if page := embedOf(t, Chart{}, result); len(page) > 900_000 || !strings.Contains(page, `id="advisor"`) {
		t.Errorf("the page has %d bytes, or no advisor", len(page))
	}
}

func TestImageFormatOf(t *testing.T) {
	for path, want := range map[string]ImageFormat{"a.svg": SVG, "b.c/A.PNG": PNG, "a.b.pdf": PDF, "a.html": HTML} {
		if got, err := ImageFormatOf(path); got != want || err != nil {
			t.Errorf("ImageFormatOf(%q) = %v, %v", path, got, err)
		}
	}
	if _, err := ImageFormatOf("a.jpg"); err == nil || !strings.Contains(err.Error(), ".svg, .png, .pdf or .html") {
		t.Errorf("got %v", err)
	}
}
