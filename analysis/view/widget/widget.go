// Package widget holds the controls that the explorer and the embeds share.
package widget

import (
	_ "embed" // for the files below
	"fmt"

	"dice.example/pipwise.git/internal/words"
)

// CSS styles buttons, fields and dice. It needs Colors.
//
//go:embed widget.css
var CSS string

// TurnJS declares make and playTurn.
//
//go:embed turn.js
var TurnJS string

// Colors returns the declarations that give a page a theme's colours.
func Colors(dark bool, paper, ink, soft, rule, accent fmt.Stringer) string {
	return fmt.Sprintf("color-scheme: %s; --paper: %v; --ink: %v; --soft: %v; --rule: %v; --accent: %v;",
		words.Either(dark, "dark", "light"), paper, ink, soft, rule, accent)
}
