package endgame

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"math/bits"

	"dice.example/pipwise.git/sim/lcr"
)

// Sums are all that is kept of many games' credits: for each two seats, the sum
// of the products of their credits. That also gives each seat's own total, since
// a game's credits add up to One. They merge exactly, in any order.
type Sums struct {
	chips    int
	products [][]uint128 // [i][j] for j up to i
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

// NewSums returns the sums of no games at a table.
func NewSums(rules lcr.Rules) *Sums {
	s := &Sums{chips: Chips(rules), products: make([][]uint128, rules.Players())}
	for seat := range s.products {
		s.products[seat] = make([]uint128, seat+1)
	}
	return s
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

// totals returns the sum of each seat's credits, and the number of games.
func (s *Sums) totals() (bySeat []*big.Int, games *big.Int) {
	var all uint128
	for i := range s.products {
		var row uint128
		for j := range s.products {
			row.add(s.products[max(i, j)][min(i, j)])
		}
		all.add(row)
		bySeat = append(bySeat, new(big.Int).Rsh(row.big(), creditBits))
	}
	return bySeat, new(big.Int).Rsh(all.big(), 2*creditBits)
}

// Moments sum up a sample of credits, as shares of a win.
type Moments struct {
	Means []float64
	// scatter is the sum of the products of two seats' distances from their means.
	scatter [][]float64
}

// Moments works in whole numbers up to the last step, so that a long run loses
// nothing to cancellation. There must be a game to sum up.
func (s *Sums) Moments() Moments {
	totals, games := s.totals()
	perGame := func(n *big.Int, unit float64) float64 {
		sum, _ := n.Float64()
		return sum / float64(games.Uint64()) / unit
	}
	m := Moments{scatter: make([][]float64, len(totals))}
	for i, row := range s.products {
		m.Means = append(m.Means, perGame(totals[i], One))
		for j, product := range row {
			scatter := new(big.Int).Mul(product.big(), games)
			scatter.Sub(scatter, new(big.Int).Mul(totals[i], totals[j]))
			m.scatter[i] = append(m.scatter[i], perGame(scatter, One*One))
		}
	}
	return m
}

// Squares returns the sum of squared distances of a seat's credits from their mean.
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
	saved := &Saved{Chips: s.chips, Products: make([][]string, len(s.products))}
	totals, _ := s.totals()
	for i, row := range s.products {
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
	if len(saved.Products) != len(s.products) || len(saved.Sums) != len(s.products) {
		return fmt.Errorf("its endgame is not of %d seats", len(s.products))
	}
	for i, row := range saved.Products {
		if len(row) != i+1 {
			return fmt.Errorf("seat %d has %d products, not %d", i+1, len(row), i+1)
		}
		for j, text := range row {
			const mostBits = 110 // enough for any run, and too few for a total to wrap round
			n, ok := new(big.Int).SetString(text, 10)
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
