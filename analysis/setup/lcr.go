package setup

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim/lcr"
)

// NoteBound states the error bound of the LCR solver, if it was used.
func NoteBound(a *answer.Answer, bound float64) {
	if bound > 0 {
		a.Note("No exact figure is off by more than %.0e.", 1.5*bound) // 1.5 outweighs the rounding
	}
}

// LCR checks and describes tables of Left, Center, Right.
func LCR(tables []lcr.Rules) ([]run.Setting, error) {
	settings, err := run.Settings(lcr.Options, tables)
	if err != nil {
		return nil, err
	}
	return settings, lcr.Options.CheckUsed(tables)
}
