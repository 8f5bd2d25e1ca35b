package memory

import (
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

func system() uint64 {
	root := os.DirFS("/")
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	return min(linux(root), withinLimits(root, heap.HeapIdle))
}

// withinLimits returns the room that ulimit -v and -d leave. They count addresses
// and not memory, so the idle part of the heap, which is counted already, is room too.
func withinLimits(root fs.FS, idle uint64) uint64 {
	// The heap grows in steps of 64 MB, and C reserves as much for each new thread.
	const margin = 256 << 20
	const spare = 16 << 20 // no more than any command may take
	least := unlimited
	for limit, use := range map[string]string{"Max address space": "VmSize:", "Max data size": "VmData:"} {
		if most, ok := number(root, "proc/self/limits", limit); ok {
			kibibytes, _ := number(root, "proc/self/status", use)
			least = min(least, max(idle+most-min(most, kibibytes<<10+margin), spare))
		}
	}
	return least
}

// linux returns the least that the kernel and the process's control groups allow.
func linux(root fs.FS) uint64 {
	least := unlimited
	if kibibytes, ok := number(root, "proc/meminfo", "MemAvailable:"); ok {
		least = kibibytes << 10
	}
	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // no file, no groups
	for line := range strings.Lines(string(groups)) {
		switch fields := strings.SplitN(strings.TrimSpace(line), ":", 3); {
		case len(fields) < 3:
		case fields[1] == "":
			least = min(least, cgroupV2.room(root, fields[2]))
		case slices.Contains(strings.Split(fields[1], ","), "memory"):
			least = min(least, cgroupV1.room(root, fields[2]))
		}
	}
	return least
}

// A hierarchy names the files of one version of control groups.
type hierarchy struct {
	mount, limit, usage string
	cache               string // the line of memory.stat for usage that the kernel can reclaim
}

var (
	cgroupV1 = hierarchy{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"}
	cgroupV2 = hierarchy{"sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"}
)

// room returns the least that is left in a group and in those above it: a
// batch job's limit is often set on a parent, and a container may see only its
// own group, as the root.
func (h hierarchy) room(root fs.FS, group string) uint64 {
	least := unlimited
	for group = path.Clean("/" + group); ; group = path.Dir(group) {
		dir := path.Join(h.mount, group)
		if limit, ok := number(root, path.Join(dir, h.limit), ""); ok {
			used, _ := number(root, path.Join(dir, h.usage), "")
			cache, _ := number(root, path.Join(dir, "memory.stat"), h.cache+" ")
			used -= min(used, cache)
			least = min(least, limit-min(limit, used))
		}
		if group == "/" {
			return least
		}
	}
}

// number reads the number after the label on the first line that starts with it.
func number(root fs.FS, name, label string) (uint64, bool) {
	text, err := fs.ReadFile(root, name)
	if err != nil {
		return 0, false
	}
	for line := range strings.Lines(string(text)) {
		if rest, ok := strings.CutPrefix(line, label); ok {
			digits, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
			n, err := strconv.ParseUint(digits, 10, 64)
			return n, err == nil
		}
	}
	return 0, false
}
