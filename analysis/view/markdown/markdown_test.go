package markdown

import "testing"

func TestGitHubFindsNoReferences(t *testing.T) {
	for text, want := range map[string]string{
		"@dave, me@example.org": "@&#8203;dave, me@&#8203;example.org",
		"#1 and gh-2":           `\#&#8203;1 and g&#8203;h-2`,
		":game_die:":            `:&#8203;game\_die:`,
		"threshold:1 @ 5, # 1":  `threshold:1 @ 5, \# 1`,
	} {
		if got := Text(text); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}
