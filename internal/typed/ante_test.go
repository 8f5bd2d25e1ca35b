package typed

import "testing"

func TestAnte(t *testing.T) {
	for _, want := range []struct {
		text     string
		amount   float64
		currency string
	}{
		{"5", 5, ""},
		{" .25 ", 0.25, ""},
		{"$1,000.50", 1000.5, "$"},
		{"2\u00a0€", 2, "€"},
		{"0,50", 0.5, ""},
		{"0,500", 0.5, ""},
		{"0.125", 0.125, ""},
		{"1,50 €", 1.5, "€"},
		{"€1.000,50", 1000.5, "€"},
		{"1,000", 1000, ""},
	} {
		if amount, currency, err := Ante(want.text); amount != want.amount || currency != want.currency || err != nil {
			t.Errorf("Ante(%q) = %v, %q, %v; want %v", want.text, amount, currency, err, want)
		}
	}
	for _, text := range []string{"", "$", ".", "0", "-1", "€1.000", "12.500", "1,2,3", "1.5,5", "NaN", "$5€", "2000000", "five"} {
		if amount, _, err := Ante(text); err == nil {
			t.Errorf("Ante(%q) = %v; want an error", text, amount)
		}
	}
}
