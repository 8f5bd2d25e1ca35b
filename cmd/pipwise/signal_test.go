//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"dice.example/pipwise.git/analysis"
)

var stoppable = []string{"lcr", "seats", "--players=3,4"}

// An endlessRun is the real program, playing until it is stopped.
type endlessRun struct {
	*exec.Cmd
	folder string
}

// startEndless starts a run after a shell command. It plays on the slow kernel,
// so that playing its games again is quick.
func startEndless(t *testing.T, folder, setUp string, args ...string) endlessRun {
	t.Helper()
	shell := []string{"-c", setUp + `; exec pipwise "$@" >stdout 2>stderr`, "sh"}
	cmd := exec.CommandContext(t.Context(), "sh", slices.Concat(shell, stoppable, []string{"--games=1e15", "--kernel=plain", "--workers=1"}, args)...)
	cmd.Dir = folder
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return endlessRun{cmd, folder}
}

// written returns a file that the run wrote, or nothing.
func (r endlessRun) written(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.folder, name))
	return string(data)
}

// stopWhen sends a signal once a file holds some text, and returns the exit status.
func (r endlessRun) stopWhen(t *testing.T, name, text string, signal os.Signal) int {
	t.Helper()
	for !strings.Contains(r.written(name), text) {
		if said := r.written("stderr"); strings.Contains(said, "pipwise:") || strings.Contains(said, "panic:") {
			t.Fatal(said)
		}
		time.Sleep(10 * time.Millisecond)
	}
	if err := r.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	_ = r.Wait() // the status says the same
	return r.ProcessState.ExitCode()
}

// playThrough returns what a run of that many games prints.
func playThrough(t *testing.T, games uint64, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if run(t.Context(), slices.Concat(stoppable, []string{fmt.Sprint("--games=", games)}, args), &stdout, &stderr) != 0 {
		t.Fatal(stderr.String())
	}
	return stdout.String()
}

// checkResumes returns how many games a saved file holds, once it has checked
// that going on from there ends with the bytes of one unbroken run.
func checkResumes(t *testing.T, r endlessRun, name string) uint64 {
	t.Helper()
	path := filepath.Join(r.folder, name)
	saved, err := analysis.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	games := saved.Games().End
	resumed := playThrough(t, games+12_345, "--resume", path, "--save", path)
	if whole := playThrough(t, games+12_345, "--save", path+".whole"); resumed != whole {
		t.Errorf("the resumed run printed\n%s\nbut an unbroken one\n%s", resumed, whole)
	}
	if r.written(name) != r.written(name+".whole") {
		t.Error("the resumed run saved other bytes than an unbroken one")
	}
	return games
}

func TestASignalLosesNothing(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			r := startEndless(t, t.TempDir(), ":", "--save=so far.json")
			status := r.stopWhen(t, "so far.json", `"tallies"`, signal)
			games := checkResumes(t, r, "so far.json")
			if signal == syscall.SIGKILL {
				return
			}
			if status != exitInterrupted {
				t.Errorf("exit status %d, want %d", status, exitInterrupted)
			}
			want := fmt.Sprintf("--games %d gives it again. To go on, add --resume 'so far.json'", games)
			if said := r.written("stderr"); !strings.Contains(said, want) {
				t.Errorf("it said %q, want %q", said, want)
			}
			if soFar, again := r.written("stdout"), playThrough(t, games); soFar != again {
				t.Errorf("the result so far is\n%s\nbut --games %d gives\n%s", soFar, games, again)
			}
		})
	}
}

func TestAResumedRunSavesToItsFile(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	playThrough(t, 1000, "--save", filepath.Join(folder, "r.json"))
	r := startEndless(t, folder, "cp r.json before.json", "--resume=r.json")
	for r.written("before.json") == "" || r.written("r.json") == r.written("before.json") {
		time.Sleep(10 * time.Millisecond)
	}
	// Meanwhile no other run may have the file.
	if _, said, status := runIn(t, folder, "lcr", "seats", "--seed=2", "--save=r.json"); status != exitBadInput || strings.Contains(said, "Played") {
		t.Errorf("a second run has status %d: %s", status, said)
	}
	r.stopWhen(t, "stderr", "", syscall.SIGINT)
	if games := checkResumes(t, r, "r.json"); !strings.Contains(r.written("stderr"), fmt.Sprintf("--games %d gives it again", games)) {
		t.Errorf("the file has %d games, but the run said %s", games, r.written("stderr"))
	}
}

func TestTheOpenerLearnsNoSecretAndOutlivesCtrlC(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	opener := "#!/bin/sh\ncat \"$1\" >page; ls -l \"$1\" >mode; echo \"$@\" >arguments\nuntil [ -e ended ]; do sleep 0.01; done; echo yes >survived\n"
	for _, name := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(opener), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	r := endlessRun{exec.CommandContext(t.Context(), "sh", "-c", `PATH=$PWD:$PATH exec pipwise explore >stdout 2>stderr`), folder}
	r.Dir, r.SysProcAttr = folder, &syscall.SysProcAttr{Setpgid: true}
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	r.await("arguments")
	// A terminal signals the whole group.
	err := errors.Join(syscall.Kill(-r.Process.Pid, syscall.SIGINT), r.Wait(), os.WriteFile(filepath.Join(folder, "ended"), nil, 0o666))
	if err != nil || !r.await("survived") {
		t.Errorf("Ctrl-C ended the opener, or: %v", err)
	}
	address := strings.TrimSpace(r.written("stdout"))
	if strings.Contains(r.written("arguments"), filepath.Base(address)) || !strings.HasPrefix(r.written("mode"), "-rw-------") {
		t.Errorf("others can read the secret: %s%s", r.written("arguments"), r.written("mode"))
	}
	if !strings.Contains(r.written("page"), "url="+address) {
		t.Errorf("the browser is not sent to %s, but gets %s", address, r.written("page"))
	}
}

// await reports whether a file gets written, and gives up only to keep a failure from hanging.
func (r endlessRun) await(name string) bool {
	for tries := 0; r.written(name) == "" && tries < 3000; tries++ {
		time.Sleep(10 * time.Millisecond)
	}
	return r.written(name) != ""
}

// A limit on the size of files fails a write half-way, as a full disk does.
func TestAFullDiskKeepsTheLastGoodFile(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	playThrough(t, 1000, "--save", filepath.Join(folder, "r.json"))
	// ulimit counts in 512 bytes: this has room for the text, but not for the JSON.
	r := startEndless(t, folder, "ulimit -f 4", "--resume=r.json", "--save=r.json")
	if status := r.stopWhen(t, "stderr", "cannot save a checkpoint", syscall.SIGTERM); status != exitFailure {
		t.Errorf("exit status %d, want %d", status, exitFailure)
	}
	for _, want := range []string{"gives it again", "pipwise: cannot write r.json"} {
		if said := r.written("stderr"); !strings.Contains(said, want) {
			t.Errorf("it said %q, want %q", said, want)
		}
	}
	if r.written("stdout") == "" {
		t.Error("the result so far was not printed")
	}
	if drafts, _ := filepath.Glob(filepath.Join(folder, ".*")); drafts != nil {
		t.Errorf("it left %v behind", drafts)
	}
	if games := checkResumes(t, r, "r.json"); games != 1000 {
		t.Errorf("the file holds %d games, want the 1000 that it had", games)
	}
}

// Wherever a run that forgot --resume is stopped, every result that was there
// before it is still there, byte for byte, and the file itself can be read.
func TestStoppingAtAnyMomentKeepsEveryEarlierResult(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			path := filepath.Join(folder, "run.json")
			playThrough(t, 1_000_000, "--save", path)
			earlier := map[string]bool{}
			// The first checkpoint comes after two seconds.
			for _, wait := range []time.Duration{0, 5, 10, 20, 40, 80, 160, 2030} {
				earlier[readFolder(t, folder)["run.json"]] = true
				r := startEndless(t, folder, ":", "--save=run.json")
				time.Sleep(wait * time.Millisecond)
				r.stopWhen(t, "stderr", "", signal)
				kept := slices.Collect(maps.Values(readFolder(t, folder)))
				for result := range earlier {
					if !slices.Contains(kept, result) {
						t.Fatalf("a stop after %d ms lost a result", wait)
					}
				}
				if _, err := analysis.Read(path); err != nil {
					t.Fatal(err)
				}
			}
			playThrough(t, 10, "--save", path)
			if drafts, _ := filepath.Glob(filepath.Join(folder, ".*")); drafts != nil {
				t.Errorf("the next run left %v", drafts)
			}
		})
	}
}

func TestAFullDiskLeavesTheOldReportWhole(t *testing.T) {
	t.Parallel()
	file := writeStudy(t, twoFigures)
	out := makeReport(t, file, "--games", "100")
	before := withoutWork(t, out)
	// There is room for a CSV, but not for a chart.
	full := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 4; exec pipwise report "$0" --out "$1" --games 200`, file, out)
	if said, _ := full.CombinedOutput(); full.ProcessState.ExitCode() != exitFailure || !maps.Equal(before, withoutWork(t, out)) {
		t.Errorf("the run did not fail, or changed the report:\n%s", said)
	}
}

func TestAReportThatIsKilledWhileWritingIsTidiedUp(t *testing.T) {
	t.Parallel()
	file := writeStudy(t, twoFigures)
	whole := withoutWork(t, makeReport(t, file, "--games", "200"))
	for _, sign := range []string{".pipwise-work/new", ".pipwise-work/new/figures/b.svg", ".pipwise-work/old/article.md"} {
		out := makeReport(t, file, "--games", "100")
		before := withoutWork(t, out)
		killAt(t, filepath.Join(out, sign), "report", file, "--out", out, "--games", "200")
		left := withoutWork(t, out)
		for name := range whole {
			if article := left["article.md"]; strings.HasPrefix(name, "figures/") &&
				(article == before["article.md"] && left[name] != before[name] || article == whole["article.md"] && left[name] != whole[name]) {
				t.Errorf("killed at %s, it left an article beside another's %s", sign, name)
			}
		}
		if printed(t, "report", file, "--out", out, "--games", "200"); !maps.Equal(whole, withoutWork(t, out)) {
			t.Errorf("killed at %s and run again, it left %v", sign, slices.Sorted(maps.Keys(withoutWork(t, out))))
		}
	}
}

// killAt kills the program as soon as it sees a file that fits a pattern, unless it ends first.
func killAt(t *testing.T, pattern string, args ...string) {
	t.Helper()
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	go func() {
		for found := []string(nil); found == nil && ctx.Err() == nil; time.Sleep(100 * time.Microsecond) {
			found, _ = filepath.Glob(pattern)
		}
		kill()
	}()
	if err := exec.CommandContext(ctx, "pipwise", args...).Run(); err != nil && ctx.Err() == nil {
		t.Fatal(err)
	}
}
