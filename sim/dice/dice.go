// Package dice gives every game its own fair dice, fixed by a seed and the
// game's number and by nothing else.
package dice

import "dice.example/pipwise.git/internal/stream"

// A Face is the side of a die that shows, from 1 to 6.
type Face uint8

// A Cup throws the dice of one game, for games of your own. Cups with another
// seed or game number are unrelated to it.
type Cup struct {
	key    stream.Key
	game   uint64
	thrown uint64
}

// NewCup returns the dice of one game.
func NewCup(seed, game uint64) *Cup {
	return &Cup{key: stream.Root(seed, stream.Cup), game: game}
}

// Roll throws the game's next die. A nil Cup has none, and gives 0.
func (c *Cup) Roll() Face {
	if c == nil {
		return 0
	}
	key := c.key.At(c.thrown)
	c.thrown++
	return Face(key.Below(c.game, 6)) + 1
}
