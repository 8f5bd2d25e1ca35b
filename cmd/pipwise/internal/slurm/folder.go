package slurm

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/gofrs/flock"

	"dice.example/pipwise.git/internal/files"
)

// A Refusal is an error about the folder that the user named, not a failure of
// Slurm or of the system.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

func refuse(format string, args ...any) error { return Refusal{fmt.Errorf(format, args...)} }

func (f Folder) claimFile() string { return f.File("run.txt") }
func (f Folder) lockFile() string  { return f.File("pipwise.lock") }

// claim says which run a folder is for: one line for us, then one for people.
func (r Run) claim() string {
	return fmt.Sprintf("pipwise run %s in %d tasks\npipwise slurm --tasks %[2]d -- %s %s\n",
		r.Fingerprint, r.Tasks, shellescape.QuoteCommand(r.Command), shellescape.QuoteCommand(r.Args))
}

// lock makes the folder, and keeps other submissions out of it.
func (f Folder) lock() (unlock func(), err error) {
	if entries, _ := os.ReadDir(string(f)); len(entries) > 0 && !exists(f.lockFile()) && !exists(f.claimFile()) {
		return nil, refuse("%s holds other files; give --dir a new or empty folder", f)
	}
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return nil, Refusal{err}
	}
	lock := flock.New(f.lockFile(), flock.SetPermissions(0o666))
	// An error is let pass: some cluster file systems have no locks.
	if locked, err := lock.TryLock(); !locked && err == nil {
		return nil, refuse("another pipwise slurm is submitting from %s just now", f)
	}
	return func() { _ = lock.Close() }, nil
}

// checkClaim refuses a folder in which another run has jobs or games. One that
// sbatch turned down has neither, and may be corrected.
func (r Run) checkClaim(q queue) error {
	parts, _ := os.ReadDir(r.Folder.parts())
	if q.empty() && len(parts) == 0 && !exists(r.Folder.Result()) {
		return nil
	}
	const longestClaim = 1 << 20
	claim, err := files.ReadText(r.Folder.claimFile(), longestClaim)
	if err != nil {
		return refuse("cannot tell which run has jobs or games in %s: %w", r.Folder, err)
	}
	theirs, command, _ := strings.Cut(claim, "\n")
	if ours, _, _ := strings.Cut(r.claim(), "\n"); ours != strings.TrimSpace(theirs) {
		return refuse("%s holds another run; give this one a --dir of its own. That run is this command, with its strategy files as they were then:\n  %s",
			r.Folder, strings.TrimSpace(command))
	}
	return nil
}

// furnish writes all that the tasks need.
func (r Run) furnish(q queue) error {
	f := r.Folder
	err := errors.Join(os.MkdirAll(f.parts(), 0o777), os.MkdirAll(f.Logs(), 0o777))
	// On a network file system, replacing a program kills those who are running it.
	if err == nil && r.Program == f.Program() && (q.empty() || !exists(r.Program)) {
		err = copyProgram(r.Program)
	}
	if err != nil {
		return err
	}
	return errors.Join(files.Write(f.claimFile(), []byte(r.claim())), files.Write(f.taskScript(), []byte(r.taskScript())))
}

// copyProgram puts this program where the nodes see it. The original may be on a
// disk of the login node's own, or be go run's, which is deleted when we exit.
func copyProgram(to string) error {
	self, err := os.Executable()
	if err != nil || self == to {
		return err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	if err := files.Write(to, program); err != nil {
		return err
	}
	return os.Chmod(to, 0o755)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
