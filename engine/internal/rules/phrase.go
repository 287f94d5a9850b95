package rules

import (
	"fmt"
	"slices"

	"umpire/engine/game"
)

// Auto is the option that leaves a place to the referee.
var Auto = game.Action{Option: "at", Value: "auto"}

// nthVerb gives where a format's nth verb starts and ends, from 0.
func nthVerb(format string, n int) (start, end int) {
	start = -1
	for i := range len(format) {
		switch c := format[i]; {
		case c == '%':
			start = i
		case start >= 0 && 'a' <= c && c <= 'z':
			if n--; n < 0 {
				return start, i + 1
			}
			start = -1
		}
	}
	return len(format), len(format)
}

// Phrasef is Sprintf, but keeps apart each argument that is a game.Verb, a game.Action or a game.Phrase.
func Phrasef(format string, args ...any) game.Phrase {
	var phrase game.Phrase
	words := func(format string, args []any) {
		if format != "" {
			phrase = append(phrase, game.Part{Text: fmt.Sprintf(format, args...)})
		}
	}
	for i := slices.IndexFunc(args, isAction); i >= 0; i = slices.IndexFunc(args, isAction) {
		start, end := nthVerb(format, i)
		words(format[:start], args[:i])
		switch arg := args[i].(type) {
		case game.Verb:
			action := game.Action{Verb: arg}
			phrase = append(phrase, game.Part{Text: action.String(), Action: action})
		case game.Action:
			phrase = append(phrase, game.Part{Text: arg.String(), Action: arg})
		case game.Phrase:
			phrase = append(phrase, arg...)
		}
		format, args = format[end:], args[i+1:]
	}
	words(format, args)
	return phrase
}

func isAction(arg any) bool {
	switch arg.(type) {
	case game.Verb, game.Action, game.Phrase:
		return true
	}
	return false
}

// say gives a sentence in plain words, and as a phrase too if it points to an action.
func say(format string, args ...any) (string, game.Phrase) {
	if !slices.ContainsFunc(args, isAction) {
		return fmt.Sprintf(format, args...), nil
	}
	phrase := Phrasef(format, args...)
	return phrase.String(), phrase
}
