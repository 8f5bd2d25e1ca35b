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

var (
	money = regexp.MustCompile(`^(\p{Sc}?)[\s\p{Zs}]*([\d.,]+)[\s\p{Zs}]*(\p{Sc}?)$`)
	// The two ways to write an amount. Where both fit, as 1,000 does, it is the first.
	withDecimalPoint = regexp.MustCompile(`^([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?$`)
	withDecimalComma = regexp.MustCompile(`^([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d+)?$`)
)

// Ante reads an amount of money, with a currency sign at either end or none.
func Ante(text string) (amount float64, currency string, err error) {
	bad := fmt.Errorf("%q is not an amount %s, such as 5, 0.25 or $5", text, AnteRange)
	if text == "" { // all that is left of $5
		bad = fmt.Errorf("%w (a shell needs quotes round that)", bad)
	}
	parts := money.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[1] != "" && parts[3] != "" {
		return 0, "", bad
	}
	number := parts[2]
	switch {
	case dottedThousands.MatchString(number) && number[0] != '0':
		return 0, "", ambiguous(text)
	case withDecimalPoint.MatchString(number):
		number = strings.ReplaceAll(number, ",", "")
	case withDecimalComma.MatchString(number):
		number = strings.NewReplacer(".", "", ",", ".").Replace(number)
	}
	amount, err = strconv.ParseFloat(number, 64)
	if err != nil || amount < LeastAnte || amount > MostAnte {
		return 0, "", bad
	}
	return amount, parts[1] + parts[3], nil
}
