package notation

import (
	"maps"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

var (
	// Any action may take these.
	actionOptions = []option{rallyOption, trapOption, dragOption, joinOption, aloneOption}
	escortOptions = []option{escortOption, prisonerToOption}
	moveOptions   = slices.Concat([]option{
		unitsOption, toOption, viaOption, faceOption, formationOption, modelsOption,
		targetOption.called("shoot"), weaponsOption, farOption,
	}, escortOptions, actionOptions)
)

var verbOptions = map[game.Verb][]option{
	game.PlacePrisoners: {spotsOption},
	game.Deploy: {
		unitsOption, toOption.called("at"), faceOption, joinOption.called("with"), transportOption.called("in"),
		reserveOption, fromOption, flankOption, viaOption, formationOption, modelsOption,
		targetOption.called("shoot"), weaponsOption, farOption,
		rallyOption, trapOption, dragOption, joinOption.unwritten(), aloneOption,
	},
	game.Move:  moveOptions,
	game.Run:   moveOptions,
	game.Shoot: slices.Concat([]option{unitsOption, targetOption, weaponsOption, faceOption}, actionOptions),
	game.Charge: slices.Concat([]option{unitsOption, targetOption, viaOption, tossOption, consolidateOption, weaponsOption},
		escortOptions, actionOptions),
	game.DigIn:       slices.Concat([]option{unitsOption, faceOption}, actionOptions),
	game.Wait:        slices.Concat([]option{unitsOption}, actionOptions),
	game.Hold:        {unitsOption},
	game.Embark:      {unitsOption, transportOption, toOption, viaOption},
	game.Disembark:   {unitsOption, transportOption, toOption, viaOption, faceOption, formationOption, modelsOption, farOption},
	game.Done:        {throughOption},
	game.Vanish:      {vanishersOption, thenOption},
	game.SetStanding: standingOptions,
	game.MakeRuling:  rulingOptions,
}

// OrderOptions names the options that make up an order, or gives nil for no such verb.
func OrderOptions(verb game.Verb) []string {
	var known []string
	for _, o := range verbOptions[verb] {
		known = append(known, o.name)
	}
	return known
}

// Order resolves the names in a command's options. It passes over empty options
// and those that are not in OrderOptions, such as "preview". Whether the order is
// complete and legal is for the engine to say.
func Order(view game.View, verb game.Verb, options map[string]string) (game.Order, error) {
	known, ok := verbOptions[verb]
	if !ok {
		return game.Order{}, refuse("%s is not an order.", names.Quote("/"+string(verb)))
	}
	if options["with"] != "" && options["join"] != "" {
		return game.Order{}, refuse("The options with and join mean the same. Give one of them.")
	}
	order := game.Order{Verb: verb}
	for _, o := range known {
		text := strings.TrimSpace(options[o.name])
		if text == "" {
			continue
		}
		err := within(text, maxLine)
		if err == nil {
			err = o.read(&view, &order, text)
		}
		if err != nil {
			return game.Order{}, refuse("In %s: %v", o.name, err)
		}
	}
	return order, nil
}

// Options gives the options that Order reads back as the same order.
func Options(view game.View, order game.Order) map[string]string {
	options := map[string]string{}
	for _, o := range verbOptions[order.Verb] {
		if text := o.write(&view, &order); text != "" {
			options[o.name] = text
		}
	}
	return options
}

// Format gives the slash command that reads back as the same order.
func Format(view game.View, order game.Order) string {
	options := Options(view, order)
	words := []string{"/" + string(order.Verb)}
	for _, name := range OrderOptions(order.Verb) {
		text, ok := options[name]
		if !ok {
			continue
		}
		if strings.ContainsAny(text, `:#"“`) {
			text = "“" + names.Straighten(text) + "”"
		}
		words = append(words, name+":"+text)
	}
	return strings.Join(words, " ")
}

// Verbs lists every order's verb.
func Verbs() []game.Verb { return slices.Sorted(maps.Keys(verbOptions)) }
