// Package lists has what the slices package lacks.
package lists

// Filter gives the items that pass a test, in a new slice.
func Filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map gives what each item turns into.
func Map[T, U any](items []T, turn func(T) U) (turned []U) {
	for _, item := range items {
		turned = append(turned, turn(item))
	}
	return turned
}
