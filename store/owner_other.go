//go:build !unix

package store

func keepOwner(_, _ string) error { return nil }
