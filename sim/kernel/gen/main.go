// Gen writes the AVX2 and AVX-512 loops of package kernel from one description.
// It is a module of its own so that users of pipwise do not depend on avo.
package main

import (
	"flag"
	"log"
	"os"
	"regexp"

	asm "github.com/mmcloughlin/avo/build"
	"golang.org/x/tools/go/packages"
)

const kernelPath = "dice.example/pipwise.git/sim/kernel"

// games says which loops go in each game's file.
var games = map[string]func(machine){"lcr": machine.lcrLoops, "threes": machine.threesLoops}

func main() {
	// The kernel is loaded from its own module, which knows its dependencies.
	if err := os.Chdir(".."); err != nil {
		log.Fatal(err)
	}
	game := flag.String("game", "", "whose loops to write: lcr or threes")
	flag.Parse()
	writeLoops, known := games[*game]
	if !known {
		log.Fatalf("no game %q", *game)
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, kernelPath)
	if err != nil {
		log.Fatal(err)
	}
	asm.Package(kernelPath)
	asm.ConstraintExpr("!purego")
	shared := declarations{loaded[0].Types.Scope()}
	for _, m := range []machine{{shared, "AVX2", 32}, {shared, "AVX512", 64}} {
		writeLoops(m)
	}
	asm.Generate()

	// avo hands out registers that AVX2 lacks, and only a processor without
	// AVX-512 would notice.
	written, err := os.ReadFile(flag.Lookup("out").Value.String())
	if err != nil {
		log.Fatal(err)
	}
	if regexp.MustCompile(`\bY(1[6-9]|[23]\d)\b`).Match(written) {
		log.Fatal("an AVX2 loop needs more than 16 registers")
	}
}
