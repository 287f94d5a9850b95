// Package panics keeps one bad game from harming any other.
package panics

import (
	"fmt"
	"runtime/debug"
)

// Catch turns a panic into an error.
func Catch[T any](run func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}
