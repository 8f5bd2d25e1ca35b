// Package slurm hands the shards of a run to Slurm as a job array, with a merge
// job after it. It keeps no state but the run's folder, and schedules nothing.
package slurm

import (
	"crypto/sha256"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// MaxTasks keeps the names of all parts within one command line.
const MaxTasks = 10_000

// A Run is a question split into tasks. Task I plays shard I, from 1.
type Run struct {
	Folder Folder
	Tasks  int
	// Fingerprint stands for all that shapes the result, however it was typed.
	Fingerprint string

	WorkDir string   // where the jobs start, so that relative paths hold
	Program string   // pipwise, as the nodes find it
	Command []string // such as "lcr", "seats"
	Args    []string // of the command, without output flags
	Merge   []string // the output flags
	Output  string   // the file for what the merge prints

	CPUs    int // for each task; zero leaves it to Slurm
	AtOnce  int // the most tasks to run together; zero for no limit
	Options []Option

	// Messages, if set, gets the warnings of Slurm's commands.
	Messages io.Writer
}

// A Folder is the absolute path, free of links, of where a run keeps its files.
type Folder string

// FolderAt returns the folder at a path, which need not exist yet.
func FolderAt(path string) (Folder, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	path = withoutLinks(path)
	if strings.Contains(filepath.ToSlash(path), `\`) {
		return "", fmt.Errorf("%s has a backslash in it, which Slurm drops from the names of logs", path)
	}
	return Folder(path), nil
}

// withoutLinks follows the links in as much of a path as exists.
func withoutLinks(path string) string {
	if followed, err := filepath.EvalSymlinks(path); err == nil {
		return followed
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(withoutLinks(parent), filepath.Base(path))
	}
	return path
}

// File returns the path of a file in the folder.
func (f Folder) File(name string) string { return filepath.Join(string(f), name) }

// Part returns where a task saves its shard.
func (f Folder) Part(task int) string { return filepath.Join(f.parts(), fmt.Sprintf("%d.json", task)) }

// Result returns where the merged result is saved, unless the user names a file.
func (f Folder) Result() string { return f.File("result.json") }

// Program returns where the run keeps its own copy of pipwise.
func (f Folder) Program() string { return f.File("pipwise") }

// Logs returns the folder of the jobs' logs.
func (f Folder) Logs() string { return f.File("logs") }

func (f Folder) parts() string       { return f.File("parts") }
func (f Folder) taskScript() string  { return f.File("task.sh") }
func (f Folder) mergeScript() string { return f.File("merge.sh") }

// JobName returns the name of all the run's jobs. The queue is searched by name
// because a job's number is lost if we are stopped just after submitting it.
func (f Folder) JobName() string {
	sum := sha256.Sum256([]byte(f))
	return fmt.Sprintf("pipwise-%x", sum[:6])
}
