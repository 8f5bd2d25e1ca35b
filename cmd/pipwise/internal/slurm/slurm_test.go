//go:build unix

package slurm

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
)

// mockCommand stands in for all of Slurm's commands. It notes its arguments,
// and answers from files beside it.
const mockCommand = `#!/bin/sh
echo "${0##*/} $*" >>"${0%/*}/calls"
[ -z "$SQUEUE_PARTITION$SBATCH_WAIT" ] || exit 1
if [ -e "$0.complaint" ]; then cat "$0.complaint" >&2; exit 1; fi
if [ -e "$0.warning" ]; then cat "$0.warning" >&2; fi
case "$0 $*" in
*squeue*) cat "$0.listing" ;;
*--array=*) echo '90;cluster' ;;
*) echo 91 ;;
esac
`

// A cluster is a mock of Slurm, and a run of four tasks to submit to it.
type cluster struct {
	Run
	t   *testing.T
	bin string
}

func newCluster(t *testing.T) *cluster {
	t.Helper()
	folder, err := FolderAt(filepath.Join(t.TempDir(), "100%"))
	if err != nil {
		t.Fatal(err)
	}
	c := &cluster{Run{Folder: folder, Tasks: 4, Program: "pipwise", Command: []string{"lcr", "seats"}}, t, t.TempDir()}
	for _, name := range []string{"sbatch", "squeue", "scancel"} {
		c.write(filepath.Join(c.bin, name), mockCommand)
	}
	t.Setenv("PATH", c.bin+":"+os.Getenv("PATH"))
	t.Setenv("SQUEUE_PARTITION", "other")
	t.Setenv("SBATCH_WAIT", "1")
	return c
}

func (c *cluster) write(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o777); err != nil {
		c.t.Fatal(err)
	}
}

func (c *cluster) Writable() error { return nil }

func (c *cluster) Finished(task int) (bool, error) {
	part, err := os.ReadFile(c.Folder.Part(task))
	return string(part) == "whole", err
}

// submit submits with those jobs in the queue, and returns the calls after squeue's.
func (c *cluster) submit(listing string) (Status, []string, error) {
	c.write(filepath.Join(c.bin, "squeue.listing"), listing)
	c.write(filepath.Join(c.bin, "calls"), "")
	status, err := c.Submit(c.t.Context(), c)
	calls, _ := os.ReadFile(filepath.Join(c.bin, "calls"))
	return status, strings.Split(strings.TrimSpace(string(calls)), "\n")[1:], err
}

func TestSubmitsOnlyWhatIsMissing(t *testing.T) {
	const waiting = "7 1 RUNNING\n7 2 SUSPENDED\n7 3 COMPLETING\n7 4 PENDING\n"
	all := []int{1, 2, 3, 4}
	for _, test := range []struct {
		name, listing string
		parts, merge  []string
		want          Status
		calls         []string // a piece of each
	}{
		{
			name: "all lost", listing: "7 1-4 CANCELLED\n8 N/A FAILED",
			want: Status{Submitted: all, Array: "90", Merge: "91"}, calls: []string{"--array=1-4 ", "afterany:90 "},
		},
		{name: "all waiting", listing: waiting + "8 N/A PENDING", want: Status{Queued: all, Merge: "8"}},
		{name: "merge lost", listing: waiting, want: Status{Queued: all, Merge: "91"}, calls: []string{"afterany:7 "}},
		{
			name: "other output", listing: waiting + "8 N/A PENDING", merge: []string{"--format=csv"},
			want: Status{Queued: all, Merge: "91"}, calls: []string{"scancel 8", "afterany:7 "},
		},
		{
			name: "some of each", listing: "7 2 TIMEOUT\n7 3 RUNNING\n8 N/A PENDING", parts: []string{"whole", "half", "half"},
			want:  Status{Finished: []int{1}, Queued: []int{3}, Submitted: []int{2, 4}, Array: "90", Merge: "91"},
			calls: []string{"scancel 8", "--array=2,4 ", "afterany:7:90 "},
		},
		{name: "done", listing: "8 N/A COMPLETED", parts: slices.Repeat([]string{"whole"}, 4), want: Status{Finished: all}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := newCluster(t)
			if _, _, err := c.submit(""); err != nil {
				t.Fatal(err)
			}
			for i, part := range test.parts {
				c.write(c.Folder.Part(i+1), part)
			}
			c.Merge = test.merge
			got, calls, err := c.submit(test.listing)
			if err != nil || !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %+v and %v, want %+v", got, err, test.want)
			}
			if !slices.EqualFunc(calls, test.calls, strings.Contains) {
				t.Errorf("called %q, want %q", calls, test.calls)
			}
		})
	}
}

func TestTheUsersOptionsComeAfterWorkersAndBeforeOurs(t *testing.T) {
	c := newCluster(t)
	c.CPUs, c.AtOnce, c.Options = 8, 2, []Option{"--time=5"}
	_, calls, err := c.submit("")
	if err != nil {
		t.Fatal(err)
	}
	for i, pieces := range [][]string{
		{"sbatch --cpus-per-task=8 --time=5 ", "/100%%/logs/task-%a.log --array=1-4%2 "},
		{"sbatch --time=5 ", "/100%%/logs/merge.log --cpus-per-task=1 "},
	} {
		if !strings.HasPrefix(calls[i], pieces[0]) || !strings.Contains(calls[i], pieces[1]) {
			t.Errorf("called %q, want %q", calls[i], pieces)
		}
	}
}

func TestOurCPUsGiveWayToOptionsThatExcludeThem(t *testing.T) {
	for option, ours := range map[Option]bool{
		"--tres-per-task=cpu=8": false, "--tres-per-t=license/a=1,CPU=2": false, "--cpus-per-gpu=2": false, "--tres-per-task=gres/gpu=1": true,
	} {
		r := Run{CPUs: 4, Options: []Option{option}}
		if args := fmt.Sprint(r.arrayArgs([]int{1}), r.mergeArgs()); strings.Contains(args, "--cpus-per-task") != ours {
			t.Errorf("the arguments are %s", args)
		}
	}
}

func TestWarningsArePassedOn(t *testing.T) {
	c := newCluster(t)
	var said strings.Builder
	c.Messages = &said
	c.write(filepath.Join(c.bin, "sbatch.warning"), "sbatch: no time limit\n")
	if _, _, err := c.submit(""); err != nil || !strings.Contains(said.String(), "no time limit") {
		t.Errorf("got %v, and it said %q", err, &said)
	}
}

func TestARunNeedsOneCluster(t *testing.T) {
	for setting, refused := range map[string]bool{"SLURM_CLUSTERS=a,b": true, "SLURM_CLUSTERS=all": true, "SBATCH_CLUSTERS=a": true, "SLURM_CLUSTERS=a": false} {
		t.Run(setting, func(t *testing.T) {
			c := newCluster(t)
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			if _, _, err := c.submit(""); errors.As(err, new(Refusal)) != refused {
				t.Errorf("got %v", err)
			}
			c.Folder = Folder(t.TempDir())
			if said, _ := exec.Command("sh", "-c", c.Script()).CombinedOutput(); strings.Contains(string(said), "one cluster") != refused {
				t.Errorf("the printed script says %q", said)
			}
		})
	}
}

func TestSubmitsNothingWhenInDoubt(t *testing.T) {
	for want, spoil := range map[string]func(*cluster) (listing string){
		"holds another run": func(c *cluster) string { c.Tasks++; return "7 1 PENDING" },
		"controller is down": func(c *cluster) string {
			c.write(filepath.Join(c.bin, "squeue.complaint"), "controller is down")
			return ""
		},
		"not a job, a task": func(*cluster) string { return "7 1-4 PENDING" },
		"cannot tell which": func(c *cluster) string { c.write(c.Folder.claimFile(), "\x00"); return "7 1 PENDING" },
		"just now": func(c *cluster) string {
			unlock, _ := c.Folder.lock()
			c.t.Cleanup(unlock)
			return ""
		},
	} {
		t.Run(want, func(t *testing.T) {
			c := newCluster(t)
			if _, _, err := c.submit(""); err != nil {
				t.Fatal(err)
			}
			if _, calls, err := c.submit(spoil(c)); err == nil || !strings.Contains(err.Error(), want) || len(calls) > 0 {
				t.Errorf("got %v after calling %q", err, calls)
			}
		})
	}
}

func TestARunThatWasTurnedDownCanBeCorrected(t *testing.T) {
	c := newCluster(t)
	complaint := filepath.Join(c.bin, "sbatch.complaint")
	c.write(complaint, "Batch job submission failed: Invalid job array specification")
	if _, _, err := c.submit(""); err == nil || !strings.Contains(err.Error(), "MaxArraySize") {
		t.Errorf("got %v, want a word on MaxArraySize", err)
	}
	c.Tasks--
	removed := os.Remove(complaint)
	if _, _, err := c.submit(""); errors.Join(removed, err) != nil {
		t.Error(removed, err)
	}
}

func TestParseOption(t *testing.T) {
	for text, want := range map[string]Option{
		"--time=1:00": "--time=1:00", " time=1:00": "--time=1:00", "--exclusive": "--exclusive",
		"--comment=a b": "--comment=a b", "--wait-all-nodes=1": "--wait-all-nodes=1",
		"": "", "-p short": "", "--time 5": "", "--time=5 --mem=1G": "", "--array=1-3": "", "--dep=afterok:1": "",
	} {
		if got, err := ParseOption(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}

// The arguments pass through both shells: the printed script's and the task's.
func TestArgumentsStayText(t *testing.T) {
	c := newCluster(t)
	c.Program = filepath.Join(c.bin, "the program")
	c.write(c.Program, `#!/bin/sh`+"\n"+`printf '%s\0' "$@" >&2`)
	t.Setenv("SQUEUE_PARTITION", "")
	t.Setenv("SBATCH_WAIT", "")
	piece := rapid.SampledFrom([]string{" ", "'", `"`, "$HOME", "`id`", "\n", "\nEND\n", "%a", "*", ";", "é", "x"})
	text := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(piece, 0, 6).Draw(t, "pieces"), "") })
	testkit.Check(t, func(rt *rapid.T) {
		c.Folder = Folder(filepath.Join(t.TempDir(), text.Draw(rt, "folder")))
		c.Args = []string{text.Draw(rt, "first"), `\` + text.Draw(rt, "second")}
		task := exec.Command("sh", "-c", c.Script()+`SLURM_ARRAY_TASK_ID=3 SLURM_CPUS_ON_NODE=2 sh "$0"`, c.Folder.taskScript())
		var got strings.Builder
		task.Stderr = &got
		want := append([]string{"lcr", "seats", "--shard", "3/4", "--workers", "2", "--save", c.Folder.Part(3)}, c.Args...)
		if err := task.Run(); err != nil || got.String() != strings.Join(want, "\x00")+"\x00" {
			rt.Fatalf("the task got %q and %v, want %q", got.String(), err, want)
		}
	})
}
