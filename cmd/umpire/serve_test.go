//go:build unix

package main

import (
	"os"
	"syscall"
	"testing"
	"time"
)

func TestSIGTERMEndsTheContextAndNotTheProcess(t *testing.T) {
	ctx, stop := untilSignalled()
	defer stop()
	if err := syscall.Kill(os.Getpid(), syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	select {
	case <-ctx.Done():
	case <-time.After(time.Minute):
		t.Error("the context did not end")
	}
}
