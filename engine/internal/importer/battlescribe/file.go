// Package battlescribe turns a BattleScribe or New Recruit roster into a classic force.
package battlescribe

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

// The limits on a roster. MaxBytes holds for it both packed and unpacked.
const (
	MaxBytes = 16 << 20
	maxMarks = 300_000
	maxDepth = 24
)

var errTooLarge = fmt.Errorf("the roster is larger than the limit of %d MB", MaxBytes>>20)

// Is reports whether a file is meant as a roster.
func Is(file []byte) bool {
	text := roster.WithoutMark(file)
	return isZip(file) || isXML(text) && !roster.IsTiledXML(text) || roster.IsJSONWith(text, "gameSystemName", "battleScribeVersion", "selections")
}

func isZip(file []byte) bool {
	return bytes.HasPrefix(file, []byte("PK\x03\x04")) || bytes.HasPrefix(file, []byte("PK\x05\x06"))
}

func isXML(text []byte) bool {
	text = bytes.TrimSpace(text)
	return bytes.HasPrefix(text, []byte("<")) && !bytes.HasPrefix(text, []byte("<<"))
}

func parse(file []byte) (*list, error) {
	if len(file) > MaxBytes {
		return nil, errTooLarge
	}
	if isZip(file) {
		var err error
		if file, err = unzip(file); err != nil {
			return nil, err
		}
	}
	text := roster.WithoutMark(file)
	if roster.Marks(text) > maxMarks {
		return nil, fmt.Errorf("the roster has more than the limit of %d tags, brackets and commas", maxMarks)
	}
	if isXML(text) {
		return parseXML(text, !bytes.Equal(text, file))
	}
	if !utf8.Valid(text) {
		return nil, errors.New("the roster is not UTF-8 text; export it again")
	}
	var wrapped struct {
		list
		Roster *list
	}
	if err := roster.DecodeJSON(text, &wrapped); err != nil || wrapped.Roster != nil {
		return wrapped.Roster, err
	}
	return &wrapped.list, nil
}

// parseXML takes the file's word for its encoding, unless a byte-order mark has already settled that.
func parseXML(text []byte, marked bool) (*list, error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if marked || strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return input, nil
		}
		return charset.NewReaderLabel(label, input)
	}
	var root struct {
		XMLName xml.Name
		list
	}
	err := decoder.Decode(&root)
	if name := root.XMLName.Local; name != "" && name != "roster" {
		return nil, fmt.Errorf("this is XML that holds %s, not a roster; save the army as .ros or .rosz", names.Quote(name))
	}
	if err != nil {
		line, _ := decoder.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = errors.New(syntax.Msg)
		}
		return nil, fmt.Errorf("line %d: the roster is damaged or cut short (%.100s); export it again", line, err.Error())
	}
	return &root.list, nil
}

// unzip gives the one roster in an archive, whatever else it holds.
func unzip(file []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, fmt.Errorf("the zip file is damaged or cut short (%w); export the roster again", err)
	}
	found := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(path.Base(f.Name), "._")
	})
	for _, ending := range []string{".ros", ".json", ".xml"} {
		if of := slices.DeleteFunc(slices.Clone(found), func(f *zip.File) bool { return !strings.EqualFold(path.Ext(f.Name), ending) }); len(of) > 1 {
			return nil, fmt.Errorf("the zip file holds both %s and %s; send one roster at a time", names.Quote(of[0].Name), names.Quote(of[1].Name))
		} else if len(of) == 1 {
			found = of
			break
		}
	}
	if len(found) != 1 {
		return nil, errors.New("the zip file holds no .ros file; save the army as .ros or .rosz")
	}
	entry := found[0]
	if entry.UncompressedSize64 > MaxBytes {
		return nil, errTooLarge
	}
	// The reader fails as soon as an entry outruns its stated size.
	var text []byte
	reader, err := entry.Open()
	if err == nil {
		defer reader.Close()
		text, err = io.ReadAll(reader)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s in the zip file is damaged or has a password (%w)", names.Quote(entry.Name), err)
	case len(text) == 0:
		return nil, fmt.Errorf("%s in the zip file is empty; export the roster again", names.Quote(entry.Name))
	case isZip(text) || !Is(text):
		return nil, fmt.Errorf("%s in the zip file is not a .ros file; unpack it and send that", names.Quote(entry.Name))
	}
	return text, nil
}
