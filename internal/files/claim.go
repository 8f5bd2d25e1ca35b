package files

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Claim keeps other runs of this program from a file until release is called, or
// the program ends. It lets pass a file system that has no locks, as some clusters do.
func Claim(path string) (release func(), err error) {
	t, err := locate(path)
	if err != nil || t.isStream() {
		return func() {}, cannotWrite(path, err)
	}
	// The file itself cannot hold the lock, since every write replaces it.
	folder, name := filepath.Split(t.path)
	lock := flock.New(fmt.Sprintf("%s%s%08X.lock", folder, draftMark, crc32.ChecksumIEEE([]byte(name))),
		flock.SetPermissions(0o666))
	if locked, err := lock.TryLock(); !locked && err == nil {
		return nil, fmt.Errorf("another pipwise is writing %s just now; wait for it, or name another", path)
	}
	return func() {
		// Unix needs it removed while it is held, and Windows allows that only afterwards.
		stillThere := os.Remove(lock.Path()) != nil
		_ = lock.Close() // closing ends the lock whatever it returns
		if stillThere {
			_ = os.Remove(lock.Path()) // one that stays does no harm
		}
	}, nil
}
