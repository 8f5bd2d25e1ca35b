package kernel

import (
	"slices"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Lineup is a table of Threes made ready for the engines of a run.
type Lineup struct {
	table    threes.Table
	books    []*book // by seat; nil if only the plain engine can play this table
	uniform  bool
	counting *counting // nil unless it counts what happens
}

// Lineup prepares a table. Options that the lanes do not play, and players
// without a playbook, are left to the plain engine.
func (r *Run) Lineup(rules threes.Rules, players []threes.Player) *Lineup {
	l := &Lineup{table: threes.Table{Rules: rules, Players: players}}
	if len(r.loops) == 0 || !lanesPlayThrees(rules) {
		return l
	}
	books := make([]*book, len(players))
	for seat, player := range players {
		source, ok := player.(*playbook.Book)
		if !ok {
			return l
		}
		books[seat] = r.book(source, rules)
	}
	l.books = books
	l.uniform = !slices.ContainsFunc(books, func(b *book) bool { return b != books[0] })
	return l
}

type bookKey struct {
	source *playbook.Book
	rules  threes.Rules
}

type pageKey struct {
	page    playbook.Page
	instant threes.InstantRule
}

// A book is a playbook with its pages compiled to moves.
type book struct {
	bookKey
	run   *Run
	pages playbook.Directory[moves]
}

func (r *Run) book(source *playbook.Book, rules threes.Rules) *book {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := bookKey{source, rules}
	if r.books[key] == nil {
		r.books[key] = &book{bookKey: key, run: r}
	}
	return r.books[key]
}

// idle is the page for a lane whose game is over. A strategy must not be asked
// about it, or an error might come of a turn that nobody played.
var idle moves

func (b *book) moves(table threes.Standing) (*moves, error) {
	slot := b.pages.Slot(table, b.rules.Players)
	if m := slot.Load(); m != nil {
		return m, nil
	}
	if table.ToBeat == threes.NoScore && table.Tied > 0 { // see shelfScore
		slot.Store(&idle)
		return &idle, nil
	}
	page, err := b.source.Page(table)
	if err != nil {
		return nil, err
	}
	b.run.mu.Lock()
	defer b.run.mu.Unlock()
	key := pageKey{page, b.rules.InstantWin}
	if b.run.compiled[key] == nil {
		b.run.compiled[key] = compile(page, b.rules)
	}
	slot.Store(b.run.compiled[key])
	return slot.Load(), nil
}

// choosePages finds the page that each lane plays its turn from. If one serves
// them all it is returned, and otherwise they are left in r.pages.
func (r *round) choosePages(position int) (shared *moves, err error) {
	after := r.size - 1 - position
	if r.rollOff && !r.lineup.uniform {
		for lane := 0; lane < r.lanes && err == nil; lane++ {
			err = r.openPage(r.lineup.books[r.seatAt(uint8(position), lane)], lane, after)
		}
		return nil, err
	}
	b := r.lineup.books[position]
	if _, only := b.source.Only(); only || position == 0 {
		return b.moves(threes.Standing{ToBeat: threes.NoScore, After: after})
	}
	shelf := b.pages.Shelf(after, r.rules.Players)
	for lane := r.loops.findPages(r, shelf, r.lanes); lane < r.lanes && err == nil; lane++ {
		err = r.openPage(b, lane, after)
	}
	return nil, err
}

// shelfScore returns the score that a lane's page is shelved under. After an
// instant win it wraps to no score, which no real standing has with somebody holding it.
func shelfScore(best uint8) threes.Score { return threes.Score(best-1) & threes.NoScore }

// openPage never leaves a lane without a page, not even on an error: a later
// batch may use the lane to fill up a vector, and the loops do not check for nil.
func (r *round) openPage(b *book, lane, after int) error {
	page, err := b.moves(threes.Standing{ToBeat: shelfScore(r.best[lane]), Tied: int(r.tied[lane]), After: after})
	if err == nil {
		r.pages[lane] = page
	}
	return err
}
