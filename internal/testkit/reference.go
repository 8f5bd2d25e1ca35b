package testkit

import (
	"embed"
	"encoding"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/lcr"
)

//go:embed testdata/*.csv
var references embed.FS

// LCRReference is a row of testdata/lcr.csv.
type LCRReference struct {
	Rules                        lcr.Rules
	Wins                         []float64
	Rolls, Turns, Pot, Comebacks float64
}

// LCRReferences returns the exact figures for LCR.
func LCRReferences(tb testing.TB) []LCRReference {
	tb.Helper()
	var all []LCRReference
	for _, row := range rows(tb, "lcr.csv") {
		means := numbers(tb, row[4:])
		ref := LCRReference{
			Wins:  numbers(tb, strings.Fields(row[3])),
			Rolls: means[0], Turns: means[1], Pot: means[2], Comebacks: means[3],
		}
		for _, chips := range numbers(tb, strings.Split(row[0], ",")) {
			ref.Rules.Chips = append(ref.Rules.Chips, int(chips))
		}
		read(tb, &ref.Rules.MaxDice, row[1])
		read(tb, &ref.Rules.Faces, row[2])
		all = append(all, ref)
	}
	return all
}

// HouseReference is a row of testdata/lcr-house-rules.csv.
type HouseReference struct {
	Rules        lcr.Rules
	Wins         []float64
	Rolls, Deals float64
}

// HouseReferences returns the exact figures for LCR under house rules.
func HouseReferences(tb testing.TB) []HouseReference {
	tb.Helper()
	var all []HouseReference
	for _, row := range rows(tb, "lcr-house-rules.csv") {
		means := numbers(tb, row[7:])
		ref := HouseReference{Wins: numbers(tb, strings.Fields(row[6])), Rolls: means[0], Deals: means[1]}
		var options []string
		for column, name := range []string{"chips", "faces", "finish", "knock-out", "three-wilds", "steal"} {
			options = append(options, name+"="+strings.ReplaceAll(row[column], " ", ","))
		}
		ref.Rules = LCR(tb, len(ref.Wins), strings.Join(options, " "))
		all = append(all, ref)
	}
	return all
}

func rows(tb testing.TB, name string) [][]string {
	tb.Helper()
	file, err := references.Open("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	all, err := csv.NewReader(file).ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	return all[1:]
}

func numbers(tb testing.TB, texts []string) []float64 {
	tb.Helper()
	values := make([]float64, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = strconv.ParseFloat(text, 64); err != nil {
			tb.Fatal(err)
		}
	}
	return values
}

func read(tb testing.TB, into encoding.TextUnmarshaler, text string) {
	tb.Helper()
	if err := into.UnmarshalText([]byte(text)); err != nil {
		tb.Fatal(err)
	}
}
