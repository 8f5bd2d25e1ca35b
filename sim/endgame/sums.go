package endgame

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
)

// Sums are all that is kept of many deals' credits: for each two seats, the sum
// of the products of their credits. They merge exactly, in any order.
//
// If a deal's credits add up to One, that also gives each seat's own total. If not,
// a further seat is credited One in every deal, and its products do.
type Sums struct {
	chips, players int
	products       [][]uint128 // [i][j] for j up to i
}

// A uint128 holds 1e15 times One squared, which is under 2^106.
type uint128 struct{ high, low uint64 }

func (a *uint128) add(b uint128) {
	var carry uint64
	a.low, carry = bits.Add64(a.low, b.low, 0)
	a.high += b.high + carry
}

func (a uint128) big() *big.Int {
	return new(big.Int).SetBytes(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, a.high), a.low))
}

// NewSums returns the sums of no deals at a table.
func NewSums(rules lcr.Rules) *Sums {
	s := &Sums{chips: Chips(rules), players: rules.Players()}
	for seat := 0; seat < s.players || seat == s.players && mayLeave(rules); seat++ {
		s.products = append(s.products, make([]uint128, seat+1))
	}
	return s
}

// Seats counts those that have sums, the further one included.
func (s *Sums) Seats() int { return len(s.products) }

// AddDeal adds one deal's credits, however large.
func (s *Sums) AddDeal(credits []uint64) {
	for i, row := range s.products {
		for j := range row {
			high, low := bits.Mul64(credits[i], credits[j])
			row[j].add(uint128{high, low})
		}
	}
}

// Add adds the products of a seat's credits with those of the seats from first on.
// It leaves out the seats after its own, whose pairs are kept under them.
func (s *Sums) Add(seat, first int, products []uint64) {
	row := s.products[seat][first:]
	for i := range min(len(row), len(products)) {
		row[i].add(uint128{low: products[i]})
	}
}

// Merge adds the sums of other games at the same table.
func (s *Sums) Merge(other *Sums) {
	for i, row := range other.products {
		for j, product := range row {
			s.products[i][j].add(product)
		}
	}
}

// withAll returns the sum of a seat's products with all the players, by seat, and the sum of those.
func (s *Sums) withAll() (bySeat []*big.Int, all *big.Int) {
	all = new(big.Int)
	for i := range s.players {
		var row uint128
		for j := range s.players {
			row.add(s.products[max(i, j)][min(i, j)])
		}
		bySeat = append(bySeat, row.big())
		all.Add(all, bySeat[i])
	}
	return bySeat, all
}

// totals returns the sum of each seat's credits, and the number of deals.
func (s *Sums) totals() (bySeat []*big.Int, deals *big.Int) {
	bySeat, deals = s.withAll()
	if further := list.Last(s.products); s.Seats() > s.players {
		bySeat, deals = list.Map(further[:s.players], uint128.big), further[s.players].big()
	}
	return list.Map(bySeat, func(n *big.Int) *big.Int { return n.Rsh(n, creditBits) }), deals.Rsh(deals, 2*creditBits)
}

// Moments sum up a sample of credits, in wins.
type Moments struct {
	Shares []float64 // of all the credits, by seat
	Won    float64   // the mean of a deal's credits, which estimates the chance that it is won
	// A residual is a seat's credit less its share of the deal's. These are sums of the products
	// of two seats' residuals, of one seat's and the deal's distance from Won, and of that squared.
	scatter  [][]float64
	withDeal []float64
	deal     float64
}

// Moments works to 256 bits, so that a long run loses nothing to cancellation.
// There must be a deal to sum up.
func (s *Sums) Moments() Moments {
	wins := func(n *big.Int, bits int) *big.Float {
		return new(big.Float).SetMantExp(new(big.Float).SetPrec(256).SetInt(n), -bits)
	}
	less := func(a, b, c *big.Float) *big.Float { return new(big.Float).Sub(a, new(big.Float).Mul(b, c)) } // a - bc
	float := func(x *big.Float) float64 {
		near, _ := x.Float64()
		return near
	}
	totals, deals := s.totals()
	withAll, all := s.withAll()
	credited, squares := new(big.Float), wins(all, 2*creditBits)
	for _, total := range totals {
		credited = new(big.Float).Add(credited, wins(total, creditBits))
	}
	won := new(big.Float).Quo(credited, wins(deals, 0))
	m := Moments{Won: float(won), deal: float(less(squares, won, credited)), scatter: make([][]float64, s.players)}
	var shares, withDeal []*big.Float
	for i, total := range totals {
		shares = append(shares, big.NewFloat(1/float64(s.players)))
		if credited.Sign() > 0 {
			shares[i] = new(big.Float).Quo(wins(total, creditBits), credited)
		} else { // every deal died early, which says only that few are won
			m.Won = 1 / float64(deals.Uint64()+1)
		}
		own := wins(withAll[i], 2*creditBits)
		withDeal = append(withDeal, less(own, shares[i], squares))
		for j, product := range s.products[i] {
			residuals := less(less(wins(product.big(), 2*creditBits), shares[j], own), shares[i], withDeal[j])
			m.scatter[i] = append(m.scatter[i], float(residuals))
		}
	}
	m.Shares, m.withDeal = list.Map(shares, float), list.Map(withDeal, float)
	return m
}

// NetSquares is Squares for a seat's share less a part of the pot that it pays, over Won.
// Its standard error is to be divided by Won twice.
func (m Moments) NetSquares(seat int, paid float64) float64 {
	edge := m.Shares[seat] - paid
	return max(m.scatter[seat][seat]-2*edge*m.withDeal[seat]+edge*edge*m.deal, 0)
}

// Squares returns the sum of a seat's squared residuals. The standard error that
// they give, over Won, is that of its share.
func (m Moments) Squares(seat int) float64 { return max(m.scatter[seat][seat], 0) }

// GapSquares is Squares for the difference between two seats' credits.
func (m Moments) GapSquares(i, j int) float64 {
	return max(m.scatter[i][i]+m.scatter[j][j]-2*m.scatter[max(i, j)][min(i, j)], 0)
}

// Saved are sums as a result holds them, with the numbers as decimal strings.
type Saved struct {
	Chips    int        `json:"chips"`
	Sums     []string   `json:"sums"`
	Products [][]string `json:"products"`
}

// Save returns the sums in their saved form.
func (s *Sums) Save() *Saved {
	saved := &Saved{Chips: s.chips, Products: make([][]string, s.players)}
	totals, _ := s.totals()
	for i, row := range s.products[:s.players] {
		saved.Sums = append(saved.Sums, totals[i].String())
		for _, product := range row {
			saved.Products[i] = append(saved.Products[i], product.big().String())
		}
	}
	return saved
}

// Restore fills in new sums, if the saved ones are of that many games at their table.
func (s *Sums) Restore(saved *Saved, games uint64) error {
	if saved.Chips != s.chips {
		return fmt.Errorf("its endgame has %d chips, but that of its rules has %d", saved.Chips, s.chips)
	}
	if len(saved.Products) != s.players || len(saved.Sums) != s.players {
		return fmt.Errorf("its endgame is not of %d seats", s.players)
	}
	further := append(slices.Clone(saved.Sums), new(big.Int).Lsh(new(big.Int).SetUint64(games), creditBits).String())
	for i, row := range append(slices.Clone(saved.Products), further)[:s.Seats()] {
		if len(row) != i+1 {
			return fmt.Errorf("seat %d has %d products, not %d", i+1, len(row), i+1)
		}
		for j, text := range row {
			const mostBits = 110 // enough for any run, and too few for a total to wrap round
			n, ok := new(big.Int).SetString(text, 10)
			if ok && i == s.players {
				n.Lsh(n, creditBits)
			}
			if !ok || n.Sign() < 0 || n.BitLen() > mostBits {
				return fmt.Errorf("%q is not a sum of products", text)
			}
			bytes := n.FillBytes(make([]byte, 16))
			s.products[i][j] = uint128{binary.BigEndian.Uint64(bytes), binary.BigEndian.Uint64(bytes[8:])}
		}
	}
	totals, counted := s.totals()
	for seat, total := range totals {
		if total.String() != saved.Sums[seat] {
			return errors.New("its sums and products of credits do not agree")
		}
	}
	if counted.Uint64() != games {
		return fmt.Errorf("its credits do not add up to its %d games", games)
	}
	return nil
}
