package typed

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The limits of an ante in money.
const (
	LeastAnte = 0.01
	MostAnte  = 1e6
	AnteRange = "from 0.01 to 1,000,000"
)

// A comma counts only between thousands: 0,500 and 1,50 may mean fractions.
var money = regexp.MustCompile(`^(\p{Sc}?)[\s\p{Zs}]*((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d*)?)[\s\p{Zs}]*(\p{Sc}?)$`)

// Ante reads an amount of money, with a currency sign at either end or none.
func Ante(text string) (amount float64, currency string, err error) {
	if parts := money.FindStringSubmatch(strings.TrimSpace(text)); parts != nil && (parts[1] == "" || parts[3] == "") {
		amount, err = strconv.ParseFloat(strings.ReplaceAll(parts[2], ",", ""), 64)
		if err == nil && amount >= LeastAnte && amount <= MostAnte {
			return amount, parts[1] + parts[3], nil
		}
	}
	return 0, "", fmt.Errorf("%q is not an amount %s, such as 5, 0.25 or '$5' (a shell needs the quotes)", text, AnteRange)
}
