package render

import (
	"fmt"
	"slices"

	"umpire/engine/game"
)

// harm is how much worse off a unit is than it was, together with its characters.
type harm struct {
	destroyed                   bool
	killed, wounds, suppression int
	badges                      []string
}

func (s *story) harmTo(id game.UnitID) (h harm) {
	for _, was := range s.before.Units {
		if !s.together(was.ID, id) {
			continue
		}
		now, _ := s.after.Unit(was.ID)
		for _, w := range was.Models {
			if i := slices.IndexFunc(now.Models, func(m game.Model) bool { return m.Number == w.Number }); i < 0 {
				h.killed++
			} else {
				h.wounds += max(now.Models[i].Injuries-w.Injuries, 0)
			}
		}
		if was.ID == id {
			h.destroyed = now.Where == game.Destroyed && was.Where != game.Destroyed
			h.suppression = max(now.Suppression-was.Suppression, 0)
			for _, badge := range newBadges(was, now) {
				h.badges = append(h.badges, badge.Name)
			}
		}
	}
	return h
}

func (h harm) bloody() bool { return h.destroyed || h.killed > 0 || h.wounds > 0 }

// all puts the harm in words, the worst first.
func (h harm) all() (texts []string) {
	if h.destroyed {
		return []string{"destroyed"}
	}
	if h.killed > 0 {
		texts = append(texts, fmt.Sprint(h.killed, " killed"))
	}
	if h.wounds > 0 {
		texts = append(texts, count(h.wounds, "wound", "wounds"))
	}
	if texts = append(texts, h.badges...); h.suppression > 0 {
		texts = append(texts, fmt.Sprintf("+%d suppression", h.suppression))
	}
	if len(texts) == 0 {
		return []string{"no losses"}
	}
	return texts
}

func (h harm) headline() string {
	if !h.bloody() && len(h.badges) == 0 && h.suppression > 0 {
		return "suppressed"
	}
	return smallText.shorten(h.all()[0], maxNameWidth)
}
