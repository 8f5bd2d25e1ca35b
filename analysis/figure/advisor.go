package figure

// An Advisor holds the advice for every roll and situation, laid out so that a
// page can look it up and know no rule of the game. A spot is a stage of a turn,
// such as three dice left and one point kept. Spots are numbered so that each point
// kept earlier adds one.
type Advisor struct {
	Tables []AdvisorTable `json:"tables"`
	// Tables often share these, so they refer to them by place.
	Rolls    []Rolls   `json:"rolls"`
	Outlooks []Outlook `json:"outlooks"`

	Opening Opening `json:"opening"`
	Note    string  `json:"-"` // what is assumed
}

// An Opening is where a page starts: where the advisor's other forms stand.
type Opening struct {
	Table string `json:"table"`
	After int    `json:"after"`
}

// An AdvisorTable is a table that the reader can pick.
type AdvisorTable struct {
	Name       string      `json:"name"`
	Rolls      int         `json:"rolls"`
	Situations []Situation `json:"situations"`
}

// A Situation is how a round stands, and how many of the turn's throws have left the table.
type Situation struct {
	ToBeat    string `json:"toBeat"`
	Tied      int    `json:"tied"`
	After     int    `json:"after"`
	ThrownOff int    `json:"thrownOff"`
	Outlook   int    `json:"outlook"`
}

// Rolls has every roll by its faces in rising order, as in "11346". The second
// of a pair, if there is one, is the same roll after a re-roll.
type Rolls map[string][]Roll

// A Roll is a throw of the dice at a spot, with no points kept.
type Roll struct {
	Spot  int    `json:"spot"`
	Keeps []Keep `json:"keeps"`
}

// A Keep is one thing to do with a roll.
type Keep struct {
	Dice   string `json:"dice"`
	Then   string `json:"then"`   // what follows: "roll the other two"
	Points int    `json:"points"` // that it adds
	Left   int    `json:"left"`   // the dice to roll next, or zero if the turn is over

	Spot   int    `json:"spot"`            // that it leads to, in an Advisor
	Chance string `json:"chance,omitzero"` // of winning, outside one
}

// An Outlook ranks all the spots in one situation, the best first.
type Outlook struct {
	Spots   []int    `json:"spots"`
	Chances []string `json:"chances"` // of winning from each
	// Forfeits are those at which the Sadness Rule ends the turn.
	Forfeits []int `json:"forfeits,omitempty"`
}
