//go:build unix

package benchtest

import (
	"syscall"
	"time"
)

// Used gives the processor time of this process so far, on every thread. A loaded machine changes it little.
func Used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// CPU gives the processor time that the process takes while f runs.
func CPU(f func()) time.Duration {
	start := Used()
	f()
	return Used() - start
}
