package playbook

import (
	"fmt"
	"sync"
	"sync/atomic"

	"dice.example/pipwise.git/sim/threes"
)

// Reads is the set of a standing's parts that a page was worked out from. The
// page also serves every standing that agrees in those parts.
type Reads uint8

// The parts of a standing.
const (
	ReadsToBeat Reads = 1 << iota // with Unscored, which tells the standings without a score apart
	ReadsTied
	ReadsAfter

	ReadsNothing Reads = 0
	ReadsAll           = ReadsToBeat | ReadsTied | ReadsAfter
)

// An Author writes the page for a standing. A book calls it from one goroutine
// at a time.
type Author func(threes.Standing) (Page, Reads, error)

// Ask returns the author that asks a strategy about every situation. reads is
// what the strategy is known to look at.
func Ask(rules threes.Rules, strategy threes.Strategy, reads Reads) Author {
	return ask(rules, reads, func(turn threes.Turn) (threes.Keep, error) { return strategy.Keep(turn), nil })
}

// AskTwice is Ask for a user's Go code. One that flips a coin would have its
// first flips written into the page, and played in every game.
func AskTwice(rules threes.Rules, strategy threes.Strategy) Author {
	return ask(rules, ReadsAll, func(turn threes.Turn) (threes.Keep, error) {
		keep, again := strategy.Keep(turn), strategy.Keep(turn)
		if first, second := turn.Roll.Kept(keep), turn.Roll.Kept(again); first != second {
			return 0, fmt.Errorf("must give the same keep when asked twice, but kept [%v] and then [%v]", first, second)
		}
		return keep, nil
	})
}

func ask(rules threes.Rules, reads Reads, choose func(threes.Turn) (threes.Keep, error)) Author {
	guarded := func(turn threes.Turn) (keep threes.Keep, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panics (%v)", cause)
			}
		}()
		return choose(turn)
	}
	return func(table threes.Standing) (Page, Reads, error) {
		page, err := Fill(rules, table, guarded)
		return page, reads, err
	}
}

// A Book is one strategy's pages under one set of rules. It is a threes.Player,
// and is safe to share between goroutines.
type Book struct {
	name    string
	players int
	author  Author

	pages Directory[entry]
	only  atomic.Pointer[entry]

	writing sync.Mutex
	written map[scope]*entry
}

// An entry remembers a failure too, so that a slow one is met only once.
type entry struct {
	page Page
	err  error
}

// A scope is the standings that one page serves.
type scope struct {
	reads Reads
	table threes.Standing
}

func newScope(table threes.Standing, reads Reads) scope {
	s := scope{reads: reads}
	if reads&ReadsToBeat != 0 {
		s.table.ToBeat = table.ToBeat
		s.table.Unscored = table.Unscored
	}
	if reads&ReadsTied != 0 {
		s.table.Tied = table.Tied
	}
	if reads&ReadsAfter != 0 {
		s.table.After = table.After
	}
	return s
}

// Check returns an error for rules under which a page might lack a keep that a
// game needs.
func Check(rules threes.Rules) error {
	return rules.CheckSolvable("a table of keeps")
}

// New returns an empty book for a table of rules.Players, its roll-offs
// included. Errors are reported under its name.
func New(name string, rules threes.Rules, author Author) *Book {
	if refusal := Check(rules); refusal != nil {
		author = func(threes.Standing) (Page, Reads, error) { return Page{}, ReadsAll, refusal }
	}
	return &Book{name: name, players: rules.Players, author: author, written: map[scope]*entry{}}
}

// Page returns the page for a standing, writing it first if need be.
func (b *Book) Page(table threes.Standing) (Page, error) {
	slot := b.pages.Slot(table, b.players)
	e := slot.Load()
	if e == nil {
		e = b.write(table)
		slot.Store(e)
	}
	return e.page, e.err
}

// Only returns the page for every standing, once it is known that the strategy
// ignores the other players. The first call of Page finds that out.
func (b *Book) Only() (Page, bool) {
	if e := b.only.Load(); e != nil {
		return e.page, true
	}
	return Page{}, false
}

// StartTurn opens the book at the page for the round.
func (b *Book) StartTurn(round threes.Round) (threes.Strategy, error) {
	return b.Page(round.Standing)
}

func (b *Book) write(table threes.Standing) *entry {
	b.writing.Lock()
	defer b.writing.Unlock()
	for reads := range ReadsAll + 1 {
		if e := b.written[newScope(table, reads)]; e != nil {
			return e
		}
	}
	page, reads, err := b.author(table)
	e := &entry{page: page}
	if err != nil {
		// The message describes this very standing, so it serves no other.
		e.err, reads = fmt.Errorf("strategy %s: %w", b.name, err), ReadsAll
	}
	b.written[newScope(table, reads)] = e
	if reads == ReadsNothing {
		b.only.Store(e)
	}
	return e
}
