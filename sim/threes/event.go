package threes

// An EventKind says what happened.
type EventKind uint8

// The kinds of event, with the fields of Event that each one sets.
const (
	CalledHigh EventKind = iota // the Atlas caller's choice for the opening roll
	CalledLow
	OrderThrown // Seat (a chair in the opening roll), Roll, Count: the try, from 1
	RoundBegan  // Seat rolls first, Seats play
	ThrownOff   // Seat, Count: that's one, two or three
	Rolled      // Seat, Roll, Rerolled, Kept (empty for a re-roll or an instant win), Points kept so far
	TurnEnded   // Seat, Score
	Tied        // Seats share Score
	Anted       // Seats ante again
	NobodyScored
)

// An Event is one thing that happened in a game.
type Event struct {
	Kind       EventKind
	Seat       int
	Seats      Seats
	Roll, Kept Roll
	Rerolled   bool
	Points     int
	Score      Score
	Count      int
}
