// Package yamlfile reads the YAML that people write, and says where it is wrong.
package yamlfile

import "fmt"

// Source is a place in a file. The zero value is no place.
type Source struct {
	Line, Column int
}

// Word is a scalar as it was written, trimmed. Its Text is empty if it was left out.
type Word struct {
	Text string
	Source
}

// Problem is something wrong with a file.
type Problem struct {
	Source
	Why string
}

// Problemf describes what is wrong at this place.
func (s Source) Problemf(format string, args ...any) error {
	return &Problem{Source: s, Why: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Why
	}
	return fmt.Sprintf("line %d, column %d: %s", p.Line, p.Column, p.Why)
}
