package seats

// A byteCounter counts bytes faster than a histogram can. It spreads them over
// four rows, because adding to one counter over and over stalls the processor.
type byteCounter [4][256]uint64

func (c *byteCounter) add(values []uint8) {
	for ; len(values) >= len(c); values = values[len(c):] {
		c[0][values[0]]++
		c[1][values[1]]++
		c[2][values[2]]++
		c[3][values[3]]++
	}
	for _, v := range values {
		c[0][v]++
	}
}

func (c *byteCounter) count(v int) uint64 { return c[0][v] + c[1][v] + c[2][v] + c[3][v] }
