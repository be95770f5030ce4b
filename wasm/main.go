//go:build wasip1

// Command wasm is core as a WASI reactor. It has two exports:
//
//	reserve(size) -> address     a buffer, which the host fills with a JSON request and then its blob
//	call(requestSize) -> address four little-endian uint32s: the address and size of the response, then of its blob
//
// Both addresses are valid until the next reserve.
package main

import (
	"runtime"
	"runtime/debug"
	"sync"
	"time"
	_ "time/tzdata" // The module has no files to read zones from.
	"unsafe"

	"dsh-mindkeep/core/engine"
)

var (
	core   = engine.New(time.LoadLocation)
	input  []byte
	output [2][]byte
	frame  [4]uint32
)

const largePastBytes, largeFileBytes = 16 << 20, 64 << 20

// By default the heap grows to twice what is live, and a module never gives memory back. A large file or index of
// past conversations needs no such room, as text costs a collection nothing, and near the size limit 4 GiB lacks it.
var collectSooner = sync.OnceFunc(func() { debug.SetGCPercent(15) })

//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	// A new one each time, as core may keep the blob.
	input, output = make([]byte, size), [2][]byte{}
	return unsafe.Pointer(unsafe.SliceData(input))
}

//go:wasmexport call
func call(requestSize uint32) unsafe.Pointer {
	output[0], output[1] = core.Call(input[:requestSize], input[requestSize:])
	if core.PastBytes() > largePastBytes || len(input) > largeFileBytes {
		collectSooner()
	}
	input = nil
	// A reactor runs only while it is called, so the collector's workers must be given their turn here.
	runtime.Gosched()
	for i, part := range output {
		frame[2*i], frame[2*i+1] = uint32(uintptr(unsafe.Pointer(unsafe.SliceData(part)))), uint32(len(part))
	}
	return unsafe.Pointer(&frame)
}

func main() {}
