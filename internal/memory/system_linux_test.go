package memory

import (
	"testing"
	"testing/fstest"
)

// The files follow proc_meminfo(5), cgroups(7) and the kernel's guides to
// control groups.
func TestLinux(t *testing.T) {
	const meminfo = "MemTotal:       9000 kB\nMemFree:         100 kB\nMemAvailable:   8000 kB\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  uint64
	}{
		"nothing to read": {nil, unlimited},
		"no groups":       {map[string]string{"proc/meminfo": meminfo}, 8000 * 1024},
		"a group with no limit": {map[string]string{
			"proc/meminfo":               meminfo,
			"proc/self/cgroup":           "0::/a\n",
			"sys/fs/cgroup/a/memory.max": "max\n",
		}, 8000 * 1024},
		"a limit on the parent, less what cannot be reclaimed": {map[string]string{
			"proc/meminfo":                      meminfo,
			"proc/self/cgroup":                  "0::/job/step\n",
			"sys/fs/cgroup/job/step/memory.max": "9000\n",
			"sys/fs/cgroup/job/memory.max":      "5000\n",
			"sys/fs/cgroup/job/memory.current":  "3000\n",
			"sys/fs/cgroup/job/memory.stat":     "active_file 7\ninactive_file 1000\n",
		}, 3000},
		"a group over its limit": {map[string]string{
			"proc/self/cgroup":             "0::/\n",
			"sys/fs/cgroup/memory.max":     "5000\n",
			"sys/fs/cgroup/memory.current": "5001\n",
		}, 0},
		"version 1, in a container": {map[string]string{
			"proc/meminfo":     meminfo,
			"proc/self/cgroup": "5:cpu,cpuacct:/other\n4:memory:/docker/abc\n",
			"sys/fs/cgroup/memory/other/memory.limit_in_bytes": "1\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes":       "5000\n",
			"sys/fs/cgroup/memory/memory.usage_in_bytes":       "2000\n",
			"sys/fs/cgroup/memory/memory.stat":                 "inactive_file 1\ntotal_inactive_file 500\n",
		}, 3500},
	} {
		root := fstest.MapFS{}
		for file, text := range c.files {
			root[file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := linux(root); got != c.want {
			t.Errorf("%s: %d bytes, want %d", name, got, c.want)
		}
	}
}

func TestUlimit(t *testing.T) {
	const mebibyte = 1 << 20
	limits := func(data, addresses string) fstest.MapFS {
		return fstest.MapFS{
			"proc/self/limits": {Data: []byte("Max data size   " + data + "   unlimited   bytes\nMax address space   " + addresses + "   unlimited   bytes\n")},
			"proc/self/status": {Data: []byte("VmSize:\t 1048576 kB\nVmData:\t  102400 kB\n")},
		}
	}
	for want, root := range map[uint64]fstest.MapFS{
		unlimited:                    limits("unlimited", "unlimited"),
		(2048-1024-256)*mebibyte + 5: limits("unlimited", "2147483648"),
		(1024-100-256)*mebibyte + 5:  limits("1073741824", "2147483648"),
		16 * mebibyte:                limits("unlimited", "1073741824"),
	} {
		if got := withinLimits(root, 5); got != want {
			t.Errorf("got %d bytes, want %d", got, want)
		}
	}
}
