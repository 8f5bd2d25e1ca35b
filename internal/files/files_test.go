package files

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func must(t testkit.Reporter, err error) {
	t.Helper()
	if err != nil {
		t.Errorf("%v", err)
	}
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got error %v, want one with %q", err, phrase)
	}
}

func wantFolder(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	if len(entries) != len(want) {
		t.Errorf("the folder holds %v, want %v", entries, want)
	}
	for name, content := range want {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != content {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, content)
		}
	}
}

func needsUnix(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs devices, links and modes")
	}
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Zoë's rule.txt")
	testkit.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.SampledFrom([]rune("a \t\né€🎲\ufffd"))).Draw(t, "text")
		text := strings.ReplaceAll(want, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end"))
		for _, saved := range []string{text, "\ufeff" + text, inUTF16(text, binary.LittleEndian), inUTF16(text, binary.BigEndian)} {
			must(t, os.WriteFile(path, []byte(saved), 0o600))
			if got, err := ReadText(path, int64(len(saved))); err != nil || got != want {
				t.Fatalf("%q reads as %q (%v), want %q", saved, got, err, want)
			}
		}
	})
}

func TestReadTextRefuses(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "in")
	for saved, want := range map[string]string{
		"a\r\nb\rcaf\xe9\n":             "line 3 is not UTF-8",
		"a\x00\n\x00":                   "line 1 is not UTF-8",
		"\xff\xfe\x00\x00a\x00\x00\x00": "line 1 is not UTF-8",
		strings.Repeat("a", 1025):       "larger than the limit of 1 KiB",
	} {
		must(t, os.WriteFile(path, []byte(saved), 0o600))
		_, err := ReadText(path, 1024)
		wantError(t, err, want)
	}
	_, err := ReadText(folder, 1024)
	wantError(t, err, "is a folder")
	_, err = ReadText(path+"-missing", 1024)
	wantError(t, err, "cannot read "+path+"-missing: ")
}

func TestReadTextRefusesAnEndlessDevice(t *testing.T) {
	needsUnix(t)
	_, err := ReadText("/dev/zero", 1<<20)
	wantError(t, err, "larger than the limit of 1 MiB")
}

func TestWriteLeavesOnlyTheFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out")
	must(t, CheckWritable(path))
	wantFolder(t, folder, nil)
	must(t, Write(path, []byte("the first")))
	must(t, CheckWritable(path))
	wantFolder(t, folder, map[string]string{"out": "the first"})
	must(t, Write(path, []byte("next")))
	wantFolder(t, folder, map[string]string{"out": "next"})
}

func TestTheNextProgramRemovesOnlyItsOwnStaleDrafts(t *testing.T) {
	folder := t.TempDir()
	kept := map[string]string{".pipwise-report.json": ""}
	must(t, Write(filepath.Join(folder, ".pipwise-report.json"), nil))
	for _, name := range []string{"1.json", "1.json.old", "2.json"} {
		draft, err := target{path: filepath.Join(folder, name)}.draft()
		must(t, errors.Join(err, draft.Close()))
		if name == "2.json" {
			kept[filepath.Base(draft.Name())] = ""
		}
	}
	must(t, CheckWritable(filepath.Join(folder, "1.json")))
	wantFolder(t, folder, kept)
	RemoveDrafts(folder)
	wantFolder(t, folder, map[string]string{".pipwise-report.json": ""})
}

func TestWriteAndCheckRefuseAlike(t *testing.T) {
	folder := t.TempDir()
	for path, want := range map[string]string{
		"":                                   "name is empty",
		folder:                               "is a folder",
		folder + "/new/":                     "is a folder",
		filepath.Join(folder, "none", "out"): "none does not exist",
	} {
		wantError(t, CheckWritable(path), want)
		wantError(t, Write(path, nil), want)
	}
	wantFolder(t, folder, nil)
}

func TestAFailedRenameLeavesNoDraft(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out")
	to, err := locate(path)
	must(t, err)
	must(t, os.Mkdir(path, 0o700))
	if to.write([]byte("text")) == nil {
		t.Error("a file replaced a folder")
	}
	must(t, os.Remove(path))
	wantFolder(t, folder, nil)
}

func TestWriteFollowsALinkAndKeepsTheMode(t *testing.T) {
	needsUnix(t)
	folder := t.TempDir()
	link, file := filepath.Join(folder, "link"), filepath.Join(folder, "file")
	must(t, os.Symlink("file", link))
	must(t, Write(link, []byte("made")))
	must(t, os.Chmod(file, 0o640))
	must(t, Write(link, []byte("replaced")))
	wantFolder(t, folder, map[string]string{"link": "replaced", "file": "replaced"})
	if info, err := os.Stat(file); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v (%v), want mode 0640", info, err)
	}
}

func TestWriteAddsToRedirectedOutput(t *testing.T) {
	folder := t.TempDir()
	out, err := os.Create(filepath.Join(folder, "out"))
	must(t, err)
	defer out.Close()
	defer func(old *os.File) { os.Stdout = old }(os.Stdout)
	os.Stdout = out
	_, err = out.WriteString("table, ")
	must(t, err)
	must(t, Write(out.Name(), []byte("chart")))
	wantFolder(t, folder, map[string]string{"out": "table, chart"})
}
