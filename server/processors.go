package server

import (
	"os"
	"runtime"
	"sync"
)

// spareProcessor lets Go run one more goroutine than there are cores, unless the operator has set that number. Without it the
// store's writer, back from the disk, waits behind all the boards being drawn; then everything waits for it, and a core is idle.
var spareProcessor = sync.OnceFunc(func() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
})
