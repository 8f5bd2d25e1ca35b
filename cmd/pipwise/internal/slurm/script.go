package slurm

import (
	"fmt"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// No script has #SBATCH lines: sbatch reads those by quoting rules of its own,
// and it stops looking for them at the first command.

// taskScript decides on the node whether to resume, so that a task that Slurm
// requeues goes on from its checkpoint too.
func (r Run) taskScript() string {
	return fmt.Sprintf(`#!/bin/sh
set -eu
part=%s/$SLURM_ARRAY_TASK_ID.json
set -- --shard "$SLURM_ARRAY_TASK_ID/%d" --workers "${SLURM_CPUS_ON_NODE:-1}" --save "$part"
if [ -e "$part" ]; then set -- "$@" --resume "$part"; fi
exec %s %s "$@" %s >/dev/null
`, shellescape.Quote(r.Folder.parts()), r.Tasks,
		shellescape.Quote(r.Program), shellescape.QuoteCommand(r.Command), shellescape.QuoteCommand(r.Args))
}

func (r Run) mergeScript() string {
	return fmt.Sprintf(`#!/bin/sh
set -eu
output=%s
trap 'rm -f "$output.draft"' EXIT
%s merge %s %s/*.json >"$output.draft"
mv "$output.draft" "$output"
`, shellescape.Quote(r.Output), shellescape.Quote(r.Program), shellescape.QuoteCommand(r.Merge),
		shellescape.Quote(r.Folder.parts()))
}

// Script returns a shell script that submits a new run: every task, and the merge.
func (r Run) Script() string {
	tasks := make([]int, r.Tasks)
	for i := range tasks {
		tasks[i] = i + 1
	}
	f := r.Folder
	return fmt.Sprintf(`#!/bin/sh
set -eu
case ${SBATCH_CLUSTERS:+,}${SLURM_CLUSTERS-} in *,* | [Aa][Ll][Ll]) echo %s >&2; exit 2 ;; esac
parts=%s
mkdir -p %s
mkdir "$parts" # fails if the folder holds a run already

%s
%s
%s
array=$(sbatch %s %s) || { rmdir "$parts"; exit 1; }
sbatch %s %s"${array%%%%;*}" %s
`, shellescape.Quote(oneCluster), shellescape.Quote(f.parts()), shellescape.Quote(f.Logs()),
		hereDocument(f.claimFile(), r.claim()), hereDocument(f.taskScript(), r.taskScript()),
		hereDocument(f.mergeScript(), r.mergeScript()),
		shellescape.QuoteCommand(r.arrayArgs(tasks)), shellescape.Quote(f.taskScript()),
		shellescape.QuoteCommand(r.mergeArgs()), afterAny, shellescape.Quote(f.mergeScript()))
}

// hereDocument returns the command that writes lines to a file.
func hereDocument(path, lines string) string {
	end := "END"
	for strings.Contains(lines, end) {
		end += "_"
	}
	return fmt.Sprintf("cat >%s <<'%s'\n%s%[2]s\n", shellescape.Quote(path), end, lines)
}
