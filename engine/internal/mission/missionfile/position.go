package missionfile

import (
	"errors"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// Resume takes a position's markers in place of the mission's own, and its destroyed units as scored for already.
func (m *mission) Resume(s *rules.State, position roster.Position) error {
	problems := []error{m.RejectPrisoners(position), m.layZones(s)}
	for _, token := range position.Markers {
		k := marker{ID: game.ObjectiveID(token.ID.Text), At: token.At}
		k.Carried = slices.ContainsFunc(m.file.Markers, func(written roster.Marker) bool { return written.ID == k.ID && written.Carried })
		problems = append(problems, rules.ReadMemos(k.memos(), token.Notes))
		m.Markers = append(m.Markers, k)
	}
	if len(m.Markers) == 0 {
		problems = append(problems, m.layMarkers(s))
	}
	m.Fallen = m.newlyFallen(s)
	for i, problem := range problems {
		if unfit, is := errors.AsType[UnfitError](problem); is && position.MissionFile == nil {
			problems[i] = position.Mission.Problemf("%v", unfit)
		} else if is {
			problems[i] = unfit.InFile()
		}
	}
	return errors.Join(problems...)
}

func (m *mission) Describe(_ *rules.State, position *roster.Position) {
	for _, k := range m.Markers {
		position.Markers = append(position.Markers, roster.Token{ID: roster.Word{Text: string(k.ID)}, At: k.At, Notes: rules.WriteMemos(k.memos())})
	}
}

func (k *marker) memos() []rules.Memo {
	return []rules.Memo{rules.CountMemo("carried_by_red", &k.Moved.Red, carryLimit), rules.CountMemo("carried_by_blue", &k.Moved.Blue, carryLimit)}
}
