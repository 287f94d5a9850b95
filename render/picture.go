package render

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"image"
	"image/color"
	_ "image/jpeg" // A map's picture is a JPEG or a PNG.
	_ "image/png"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const (
	maxPicturePixels = 4096 * 4096
	keptPictureSide  = 1296
)

// A muted picture keeps its lightness within these bounds, so that dark pieces
// and labels stand out, and its hue within mutedChroma of grey.
const (
	mutedDarkest  = 154
	mutedLightest = 242
	mutedChroma   = 8
	mutedStep     = 11
)

// decoding lets one picture be decoded at a time, which bounds the memory that takes.
var decoding sync.Mutex

func (g ground) paintPicture(p *pen) error {
	decoding.Lock()
	picture, err := pictures.getOrBuild(maphash.Bytes(hashSeed, g.Picture), func() (*image.RGBA, error) { return muted(g.Picture) })
	decoding.Unlock()
	if err != nil {
		return fmt.Errorf("read the picture of map %q: %w", g.Name, err)
	}
	v, size := g.view, exact(picture.Rect.Size())
	corner := exact(v.corner)
	stretch := f64.Aff3{g.Width.Inches() * v.scale / size.X, 0, corner.X, 0, g.Depth.Inches() * v.scale / size.Y, corner.Y}
	draw.ApproxBiLinear.Transform(p.target, stretch, picture, picture.Rect, draw.Over, nil)
	posterise(p.target)
	return nil
}

func muted(data []byte) (*image.RGBA, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if config.Width*config.Height > maxPicturePixels {
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d in all", config.Width, config.Height, maxPicturePixels)
	}
	full, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	out := image.NewRGBA(image.Rect(0, 0, min(config.Width, keptPictureSide), min(config.Height, keptPictureSide)))
	draw.ApproxBiLinear.Scale(out, out.Rect, full, full.Bounds(), draw.Src, nil)
	drain := func(c uint8) uint8 { return uint8(128 + min(max((int(c)-128)/2, -mutedChroma), mutedChroma)) }
	for i := 0; i < len(out.Pix); i += 4 {
		px := out.Pix[i : i+4]
		c := over(color.RGBA{px[0], px[1], px[2], px[3]}, sand)
		y, cb, cr := color.RGBToYCbCr(c.R, c.G, c.B)
		y = uint8(mutedDarkest + int(y)*(mutedLightest-mutedDarkest)/0xff)
		px[0], px[1], px[2] = color.YCbCrToRGB(y, drain(cb), drain(cr))
		px[3] = 0xff
	}
	return softened(out), nil
}

// mutedHues are grey, brown, green and blue, as offsets of Cb and Cr.
var mutedHues = [...][2]int{{0, 0}, {-7, 6}, {-7, -6}, {7, -6}}

// mutedColours are all that a map's picture is drawn in: each hue at each step of lightness.
var mutedColours = func() (all []color.RGBA) {
	for y := mutedDarkest; y <= mutedLightest; y += mutedStep {
		for _, hue := range mutedHues {
			r, g, b := color.YCbCrToRGB(uint8(y), uint8(128+hue[0]), uint8(128+hue[1]))
			all = append(all, color.RGBA{r, g, b, 0xff})
		}
	}
	return all
}()

func posterise(img *image.RGBA) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for px := range slices.Chunk(img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()], 4) {
			light, cb, cr := color.RGBToYCbCr(px[0], px[1], px[2])
			hue, least := 0, math.MaxInt
			for i, h := range mutedHues {
				if db, dr := int(cb)-128-h[0], int(cr)-128-h[1]; db*db+dr*dr < least {
					hue, least = i, db*db+dr*dr
				}
			}
			step := (min(max(int(light), mutedDarkest), mutedLightest) - mutedDarkest + mutedStep/2) / mutedStep
			c := mutedColours[step*len(mutedHues)+hue]
			px[0], px[1], px[2] = c.R, c.G, c.B
		}
	}
}

// mostGrain is how many pixels of a picture may differ from the one above, which is what its bytes are spent on.
const mostGrain = 90_000

// softened shrinks a picture until it leaves a board room for everything else.
func softened(picture *image.RGBA) *image.RGBA {
	shown := image.NewRGBA(image.Rect(0, 0, tableWidth, tableHeight))
	for {
		draw.ApproxBiLinear.Scale(shown, shown.Rect, picture, picture.Rect, draw.Src, nil)
		posterise(shown)
		grain := 0
		for i := shown.Stride; i < len(shown.Pix); i += 4 {
			if [4]byte(shown.Pix[i:]) != [4]byte(shown.Pix[i-shown.Stride:]) {
				grain++
			}
		}
		if grain <= mostGrain {
			return picture
		}
		smaller := image.NewRGBA(image.Rect(0, 0, max(picture.Rect.Dx()*2/3, 1), max(picture.Rect.Dy()*2/3, 1)))
		draw.BiLinear.Scale(smaller, smaller.Rect, picture, picture.Rect, draw.Src, nil)
		picture = smaller
	}
}
