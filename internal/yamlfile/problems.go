package yamlfile

import (
	"errors"
	"fmt"
	"slices"
)

// maxProblems is how many problems a file's error lists.
const maxProblems = 20

// problems are what is wrong with one file.
type problems struct {
	found []*Problem
	more  bool
}

func (p *problems) add(at Source, format string, args ...any) {
	if len(p.found) == maxProblems {
		p.more = true
		return
	}
	problem := &Problem{Source: at, Why: fmt.Sprintf(format, args...)}
	// An alias is read once for each use.
	if !slices.ContainsFunc(p.found, func(other *Problem) bool { return *other == *problem }) {
		p.found = append(p.found, problem)
	}
}

// Failf records a problem with the value.
func (v Value) Failf(format string, args ...any) { v.problems.add(v.Source, format, args...) }

// Err joins the problems recorded anywhere in the file, each a *Problem, one to a line and in the file's order.
func (v Value) Err() error {
	var joined []error
	for _, problem := range v.problems.found {
		joined = append(joined, problem)
	}
	if v.problems.more {
		joined = append(joined, &Problem{Why: "There are more problems. Mend these first."})
	}
	return errors.Join(InOrder(joined...)...)
}
