package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Lineup is a table of Threes made ready for the engines of a run.
type Lineup struct {
	table      threes.Table
	books      []*book // by seat; nil if only the plain engine can play this table
	uniform    bool
	countRolls bool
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

// CountingRolls returns the lineup with ThreesGames.Rolls turned on, which costs speed.
func (l Lineup) CountingRolls() *Lineup {
	l.countRolls = true
	return &l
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

func (b *book) moves(table threes.Standing) (*moves, error) {
	slot := b.pages.Slot(table, b.rules.Players)
	if m := slot.Load(); m != nil {
		return m, nil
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

// openBooks finds the page that each lane plays its turn from. If one serves
// them all it is returned, and otherwise they are left in r.pages.
func (r *round) openBooks(position int) (shared *moves, rerolls bool, err error) {
	after := r.size - 1 - position
	if r.rollOff && !r.lineup.uniform {
		for lane := 0; lane < r.lanes && err == nil; lane++ {
			r.pages[lane], err = r.page(r.lineup.books[r.seats[position][lane]], lane, after)
		}
		return nil, r.rules.Reroll, err
	}
	b := r.lineup.books[position]
	if _, only := b.source.Only(); only || position == 0 {
		if shared, err = b.moves(threes.Standing{ToBeat: threes.NoScore, After: after}); err != nil {
			return nil, false, err
		}
		return shared, shared.rerolls, nil
	}
	shelf := b.pages.Shelf(after, r.rules.Players)
	for lane := r.turnTo(shelf, 0); lane < r.lanes; lane = r.turnTo(shelf, lane+1) {
		if r.pages[lane], err = r.page(b, lane, after); err != nil {
			return nil, false, err
		}
	}
	return nil, r.rules.Reroll, nil
}

// turnTo finds the pages of the lanes from first on, and returns the first lane
// whose page is not on the shelf.
func (r *round) turnTo(shelf playbook.Shelf[moves], first int) int {
	for lane := uint(first); lane < min(uint(r.lanes), Batch); lane++ {
		// After an instant win this wraps to no score with someone holding it, an empty slot.
		page := shelf[r.tied[lane]][(r.best[lane]-1)&uint8(threes.NoScore)].Load()
		if page == nil {
			return int(lane)
		}
		r.pages[lane] = page
	}
	return r.lanes
}

// idle is the page for a lane whose game is over. A strategy must not be asked
// about it, or an error might come of a turn that nobody played.
var idle moves

func (r *round) page(b *book, lane, after int) (*moves, error) {
	toBeat := threes.Score(r.best[lane]) - 1
	if toBeat == threes.InstantWin {
		return &idle, nil
	}
	return b.moves(threes.Standing{ToBeat: toBeat, Tied: int(r.tied[lane]), After: after})
}
