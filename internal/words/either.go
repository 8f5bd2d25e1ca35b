package words

// Either picks one of two wordings.
func Either(test bool, yes, no string) string {
	if test {
		return yes
	}
	return no
}
