package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// memoryStatus is MEMORYSTATUSEX of sysinfoapi.h.
type memoryStatus struct {
	length, _            uint32
	_, availablePhysical uint64
	_, availableCommit   uint64
	_, availableVirtual  uint64
	_                    uint64
}

func system() uint64 {
	query := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx")
	if query.Find() != nil {
		return unlimited
	}
	var status memoryStatus
	status.length = uint32(unsafe.Sizeof(status))
	if ok, _, _ := query.Call(uintptr(unsafe.Pointer(&status))); ok == 0 {
		return unlimited
	}
	return min(status.availablePhysical, status.availableCommit, status.availableVirtual)
}
