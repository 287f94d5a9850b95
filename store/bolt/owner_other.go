//go:build !unix

package bolt

func keepOwner(_, _ string) error { return nil }
