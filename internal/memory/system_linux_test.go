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
