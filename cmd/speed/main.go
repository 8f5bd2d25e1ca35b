// Speed builds pipwise, times it on this machine beside package baseline, and
// prints the tables of docs/speed.md. It takes about five minutes.
//
//	go run ./cmd/speed -release path/to/an/older/pipwise
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dice.example/pipwise.git/cmd/speed/internal/baseline"
)

var (
	release = flag.String("release", "", "the `path` of another pipwise, to time beside this one")
	sample  = flag.Duration("sample", 400*time.Millisecond, "how long to play for one measurement")
	rounds  = flag.Int("rounds", 3, "measurements of each figure; the median is given")
	only    = flag.String("only", "", "measure just the rows whose name holds this `text`")

	game    = flag.String("baseline", "", "only play the baseline's `game`, lcr or threes, for one sample")
	players = flag.Int("players", 4, "at the baseline's table")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	switch {
	case *rounds < 1 || *sample <= 0 || *players < 2:
		log.Fatal("it takes at least one round, a sample longer than zero, and two players")
	case *game == "lcr":
		playBaseline(baseline.LCR(*players, 1))
	case *game == "threes":
		playBaseline(baseline.Threes(*players, 1))
	case *game != "":
		log.Fatalf("there is no baseline for %q", *game)
	default:
		if err := measure(); err != nil {
			log.Fatal(err)
		}
	}
}

func measure() error {
	folder, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b := bench{built: filepath.Join(folder, "pipwise.exe"), release: *release}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	if said, err := exec.Command("go", "build", "-o", b.built,
		"dice.example/pipwise.git/cmd/pipwise").CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build pipwise: %w\n%s", err, said)
	}
	if b.release != "" {
		if _, err := run(b.release, "version"); err != nil {
			return err
		}
	}
	for _, table := range []func() error{b.printAnswers, b.printKernels, b.printSolves} {
		if err := table(); err != nil {
			return err
		}
	}
	return nil
}

// A bench has the paths of the programs to time. There may be no release.
type bench struct{ self, built, release string }

func printHead(first string, numbers ...string) {
	fmt.Printf("\n| %s | %s |\n| --- |%s\n", first, strings.Join(numbers, " | "), strings.Repeat(" ---: |", len(numbers)))
}

// printRow takes turns between all that a row compares, so that a machine whose
// speed drifts treats them alike. A round gives zero for a figure that it lacks.
func printRow(name string, formats []func(float64) string, round func() ([]float64, error)) error {
	byColumn := make([][]float64, len(formats))
	for range *rounds {
		figures, err := round()
		if err != nil {
			return err
		}
		for i, figure := range figures {
			byColumn[i] = append(byColumn[i], figure)
		}
	}
	cells := []string{name}
	for i, values := range byColumn {
		if median := slices.Sorted(slices.Values(values))[len(values)/2]; median != 0 {
			cells = append(cells, formats[i](median))
		} else {
			cells = append(cells, "–")
		}
	}
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
	return nil
}

func times(ratio float64) string {
	if ratio >= 100 {
		return fmt.Sprintf("%.0f×", ratio)
	}
	return fmt.Sprintf("%.3g×", ratio)
}

func millions(n float64) string { return fmt.Sprintf("%.3gM", n/1e6) }

func duration(seconds float64) string {
	switch {
	case seconds < 120:
		return fmt.Sprintf("%.3g s", seconds)
	case seconds < 120*60:
		return fmt.Sprintf("%.0f min", seconds/60)
	default:
		return fmt.Sprintf("%.1f h", seconds/3600)
	}
}
