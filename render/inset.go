package render

import (
	"image"

	"umpire/engine/game"
)

var insetSize = image.Pt(234, 176)

// insetOf fits the whole table at the right of the footer.
func insetOf(m game.Map, top int) viewport {
	v := wholeTable(m, insetSize)
	v.corner = image.Pt(pictureWidth-margin-v.table.Dx(), top)
	v.table = v.table.Add(v.corner)
	return v
}

// drawInset shows where every model and objective is, and frames the part of the table on show.
func (b *board) drawInset(s surface) error {
	v := b.footer.inset
	s = s.within(v.table)
	if err := s.lay(ground{b.View.Map, b.View.Zones, v}); err != nil {
		return err
	}
	for _, u := range b.View.Units {
		colours := liveryOf(u.Side)
		for i := 0; i < len(u.Models) && u.Where == game.OnTable; i++ {
			m := u.Models[i]
			s.stamp(base{radius: v.size(max(m.Radius, m.Hull.Width/2)), colours: colours}, v.pixel(m.At))
		}
	}
	for _, o := range b.View.Objectives {
		s.stamp(dot{5, gold, ink}, v.pixel(o.At))
	}
	const width = 3
	r := v.rectangle(b.view.low, b.view.high)
	for _, side := range []image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y),
	} {
		s.fill(side, violet)
	}
	return nil
}
