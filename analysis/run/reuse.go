package run

// Holds reports whether all the evidence of another result is in this one too.
// Stopping rules change no game, so they may differ.
func (r *Result) Holds(other *Result) bool {
	like := *other
	like.Recipe.Precision, like.Recipe.UntilDecided = r.Recipe.Precision, r.Recipe.UntilDecided
	if sameRequest(&like, r, "") != nil || other.Recipe.Edition != r.Recipe.Edition || other.Played.End > r.Played.End {
		return false
	}
	for i, t := range other.Tables {
		if t.Solution != nil && r.Tables[i].Solution == nil {
			return false
		}
	}
	return true
}

// Answers reports whether asking again would do nothing but give this result.
func (r *Result) Answers(request Request, options Options, judge Judge) bool {
	o, err := options.complete(request)
	if err != nil {
		return false
	}
	again, err := newResult(request, o.recipe(request.Question))
	if err != nil || again.resume(r, o.Games) != nil || again.Recipe != r.Recipe {
		return false
	}
	sure, _ := r.look(judge)
	return sure || r.finished(o.Games)
}
