package cli

import (
	"fmt"
	"os"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/files"
)

// checkpoints keep a long run's result so far in its --save file.
type checkpoints struct {
	path string
	say  func(note string)
	// strange is set while the file may hold a result that this run does not continue.
	strange, failing bool
}

func newCheckpoints(j catalog.Job, say func(string)) *checkpoints {
	saving, _ := os.Stat(j.Output.Save)
	resuming, _ := os.Stat(j.Resume)
	return &checkpoints{path: j.Output.Save, say: say, strange: saving != nil && !files.IsStream(j.Output.Save) && !os.SameFile(saving, resuming)}
}

func (c *checkpoints) save(soFar *analysis.Result) {
	if files.IsStream(c.path) {
		return // it would receive one document after another
	}
	err := c.setAside()
	if err == nil {
		err = soFar.Save(c.path)
	}
	// Stopping would throw away the games since the last good checkpoint.
	if err != nil && !c.failing {
		c.say(fmt.Sprintf("warning: cannot save a checkpoint, but playing on: %v", err))
	}
	c.failing = err != nil
}

// setAside copies an earlier result before the first checkpoint replaces it.
// Otherwise a forgotten --resume would swap days of games for seconds.
func (c *checkpoints) setAside() error {
	if !c.strange {
		return nil
	}
	if earlier, err := analysis.Read(c.path); err == nil {
		copied := c.path + ".old"
		for n := 2; exists(copied); n++ {
			copied = fmt.Sprint(c.path, ".old", n)
		}
		if err := earlier.Save(copied); err != nil {
			return err
		}
		c.say(fmt.Sprintf("%s held an earlier result, which is now in %s. To go on from a result, use --resume.", c.path, copied))
	}
	c.strange = false
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
