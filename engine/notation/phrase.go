package notation

import (
	"errors"
	"strings"

	"umpire/engine/game"
)

// Spell writes a phrase with its actions as they are typed.
func Spell(phrase game.Phrase) string {
	var text strings.Builder
	for _, part := range phrase {
		text.WriteString(spellPart(part))
	}
	return text.String()
}

func spellPart(part game.Part) string {
	switch a := part.Action; {
	case a.Card:
		return "/unit"
	case a.Overlay != "":
		return "/board show:" + string(a.Overlay)
	case a.Verb != "" && a.Option != "":
		return "/" + string(a.Verb) + " " + a.Option + ":" + a.Value
	case a.Verb != "":
		return "/" + string(a.Verb)
	case a.Option != "":
		return a.Option + ":" + a.Value
	}
	return part.Text
}

// SpellRefusal gives a copy whose Why and Fix have their actions as they are typed.
func SpellRefusal(refusal game.Refusal) *game.Refusal {
	if refusal.WhyParts != nil {
		refusal.Why = Spell(refusal.WhyParts)
	}
	if refusal.FixParts != nil {
		refusal.Fix = Spell(refusal.FixParts)
	}
	return &refusal
}

// SpellError gives an error's text, with the actions of any refusal in it as they are typed.
func SpellError(err error) string {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return strings.Replace(err.Error(), refusal.Error(), SpellRefusal(*refusal).Error(), 1)
	}
	return err.Error()
}
