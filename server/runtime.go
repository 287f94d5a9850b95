package server

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// heapGrowth is how far the heap grows between collections, in percent. Against Go's 100, it trades memory under load for speed.
const heapGrowth = 170

// tuneRuntime sets what the operator has not.
var tuneRuntime = sync.OnceFunc(func() {
	if os.Getenv("GOMAXPROCS") == "" {
		// With none to spare, the store's writer comes back from the disk to wait behind all the boards
		// being drawn. Then everything waits for the writer, and a core is idle.
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heapGrowth)
	}
})
