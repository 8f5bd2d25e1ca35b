package slurm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// An Option is one argument for sbatch, in its long form.
type Option string

var (
	longOption = regexp.MustCompile(`^(?:--)?([a-z][a-z0-9-]+)(=(?s:.*))?$`)
	runOn      = regexp.MustCompile(`\s--[a-z]`)
)

// reserved are the options that would lose track of the jobs, or submit none.
var reserved = []string{
	"array", "chdir", "clusters", "dependency", "error", "help", "job-name", "output",
	"quiet", "test-only", "usage", "version", "wait", "wrap",
}

// ParseOption reads "--time=1:00:00" or "time=1:00:00".
func ParseOption(text string) (Option, error) {
	match := longOption.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil || runOn.MatchString(match[0]) {
		return "", fmt.Errorf("%q is not one long option, such as --partition=short; give --sbatch once for each", text)
	}
	for _, name := range reserved {
		if strings.HasPrefix(name, match[1]) { // sbatch takes abbreviations
			return "", fmt.Errorf("sbatch's --%s cannot be passed on: pipwise has to submit, name and find the jobs itself", name)
		}
	}
	return Option("--" + match[1] + match[2]), nil
}

// arrayArgs returns sbatch's arguments for some tasks, but for the script.
func (r Run) arrayArgs(tasks []int) []string {
	var args []string
	if r.CPUs > 0 {
		args = r.askForCPUs(r.CPUs)
	}
	array := "--array=" + Ranges(tasks)
	if r.AtOnce > 0 {
		array += fmt.Sprintf("%%%d", r.AtOnce)
	}
	return append(append(args, r.commonArgs("task-%a.log")...), array)
}

// mergeArgs returns sbatch's arguments for the merge, but for the script and
// what it waits for.
func (r Run) mergeArgs() []string { return append(r.commonArgs("merge.log"), r.askForCPUs(1)...) }

// askForCPUs returns no argument if the user asks for CPUs in one of the ways
// that sbatch refuses beside --cpus-per-task.
func (r Run) askForCPUs(n int) []string {
	for _, option := range r.Options {
		name, value, _ := strings.Cut(string(option), "=")
		abbreviates := func(whole string) bool { return strings.HasPrefix(whole, name) }
		if abbreviates("--cpus-per-gpu") ||
			abbreviates("--tres-per-task") && strings.Contains(strings.ToLower(value), "cpu") {
			return nil
		}
	}
	return []string{fmt.Sprintf("--cpus-per-task=%d", n)}
}

// afterAny begins the merge's dependency. With afterok, one failed task would
// leave the merge pending for ever; this way it runs, and names the shard.
const afterAny = "--dependency=afterany:"

// commonArgs puts ours after the user's, since the last of an option counts.
func (r Run) commonArgs(logPattern string) (args []string) {
	for _, option := range r.Options {
		args = append(args, string(option))
	}
	return append(args, "--open-mode=append", "--parsable", "--job-name="+r.Folder.JobName(), "--chdir="+r.WorkDir,
		"--output="+strings.ReplaceAll(r.Folder.Logs(), "%", "%%")+"/"+logPattern)
}

// Ranges writes ascending tasks as sbatch takes them: "1-3,7".
func Ranges(tasks []int) string {
	var ranges []string
	for len(tasks) > 0 {
		n := 1
		for n < len(tasks) && tasks[n] == tasks[0]+n {
			n++
		}
		text := strconv.Itoa(tasks[0])
		if n > 1 {
			text += "-" + strconv.Itoa(tasks[n-1])
		}
		ranges, tasks = append(ranges, text), tasks[n:]
	}
	return strings.Join(ranges, ",")
}
