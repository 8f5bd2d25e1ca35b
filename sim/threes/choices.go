package threes

import "dice.example/pipwise.git/internal/words"

// A Preset is a published set of rules.
type Preset uint8

// The presets.
const (
	ClassicPreset Preset = iota
	AtlasPreset
)

var presetNames = []string{"classic", "atlas"}

func (p Preset) String() string { return words.Name(p, presetNames) }

// MarshalText writes the name that the command line takes.
func (p Preset) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a name in any letter case.
func (p *Preset) UnmarshalText(text []byte) error { return words.Choose(p, text, presetNames) }

// An InstantRule says which dice end the game at once.
type InstantRule uint8

// The instant wins.
const (
	Sixes       InstantRule = iota // five sixes in one roll, a re-roll included
	SixesKept                      // that, or five sixes collected over several rolls
	FiveOfAKind                    // any five alike on a turn's first roll
	NoInstantWin
)

var instantRuleNames = []string{"sixes", "sixes-kept", "five-of-a-kind", "none"}

func (i InstantRule) String() string { return words.Name(i, instantRuleNames) }

// MarshalText writes the name that the command line takes.
func (i InstantRule) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText reads a name in any letter case.
func (i *InstantRule) UnmarshalText(text []byte) error {
	return words.Choose(i, text, instantRuleNames)
}

// A TieRule says what follows when the lowest score is shared.
type TieRule uint8

// The ways to settle a tie.
const (
	RollOff TieRule = iota // those tied ante again and play a round among themselves
	Push                   // everyone antes again and the round is replayed
)

var tieRuleNames = []string{"roll-off", "push"}

func (t TieRule) String() string { return words.Name(t, tieRuleNames) }

// MarshalText writes the name that the command line takes.
func (t TieRule) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name in any letter case.
func (t *TieRule) UnmarshalText(text []byte) error { return words.Choose(t, text, tieRuleNames) }

// Stakes say what an ante is. They change no odds, only what is counted.
type Stakes uint8

// The stakes.
const (
	Money Stakes = iota
	Sips         // the winner is owed the others' antes as sips
	Cup          // the winner drinks the common cup, own pours included
)

var stakesNames = []string{"money", "sips", "cup"}

func (s Stakes) String() string { return words.Name(s, stakesNames) }

// MarshalText writes the name that the command line takes.
func (s Stakes) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name in any letter case.
func (s *Stakes) UnmarshalText(text []byte) error { return words.Choose(s, text, stakesNames) }
