package words

// Either picks one of two wordings.
func Either[T any](test bool, yes, no T) T {
	if test {
		return yes
	}
	return no
}
