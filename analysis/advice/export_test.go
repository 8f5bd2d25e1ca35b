package advice

var (
	HoldsByAfter = holdsByAfter
	Chance       = chance
)
