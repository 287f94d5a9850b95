package yamlfile

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// InOrder takes joined errors apart and puts them in the file's order, with those that have no place last.
func InOrder(errs ...error) []error {
	var all []error
	for _, err := range errs {
		if joined, is := err.(interface{ Unwrap() []error }); is {
			all = append(all, InOrder(joined.Unwrap()...)...)
		} else if err != nil {
			all = append(all, err)
		}
	}
	slices.SortStableFunc(all, func(a, b error) int {
		first, second := placeOf(a), placeOf(b)
		return cmp.Or(cmp.Compare(first.Line, second.Line), cmp.Compare(first.Column, second.Column))
	})
	return all
}

func placeOf(err error) Source {
	if problem, is := errors.AsType[*Problem](err); is && problem.Line > 0 {
		return problem.Source
	}
	return Source{Line: math.MaxInt}
}
