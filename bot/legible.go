package bot

import (
	"cmp"
	"maps"

	"umpire/bot/chat"
	"umpire/internal/names"
)

// nameless stands for a name with nothing in it that can be seen.
const nameless = "Nameless"

func legible(r chat.Request) chat.Request {
	r.From = legiblePerson(r.From)
	r.Options, r.People, r.Files = maps.Clone(r.Options), maps.Clone(r.People), maps.Clone(r.Files)
	for name, typed := range r.Options {
		r.Options[name] = names.Visible(typed)
	}
	for id, person := range r.People {
		r.People[id] = legiblePerson(person)
	}
	for name, file := range r.Files {
		file.Name = names.Clean(file.Name)
		r.Files[name] = file
	}
	return r
}

func legiblePerson(p chat.Person) chat.Person {
	if p.Name != "" {
		p.Name = cmp.Or(names.Clean(p.Name), nameless)
	}
	return p
}
