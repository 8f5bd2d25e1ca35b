"""Drives the pipwise program from a notebook."""

import functools
import io
import pathlib
import shlex
import subprocess
import tempfile

import pandas
from IPython.display import SVG

# Commands run here, so that a notebook leaves no files behind.
_scratch = tempfile.TemporaryDirectory()
_folder = pathlib.Path(_scratch.name)


@functools.cache
def _program():
    """Builds the program from this checkout, once."""
    path = _folder / "pipwise.exe"
    subprocess.run(["go", "build", "-o", path, "./cmd/pipwise"], cwd=pathlib.Path(__file__).parent.parent, check=True)
    return path


def _run(command):
    done = subprocess.run([_program(), *shlex.split(command)], cwd=_folder, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    for line in done.stderr.splitlines():
        if line.startswith("warning:"):
            print(line)
    return done.stdout


def write(name, text):
    """Saves a strategy file where commands will find it."""
    (_folder / name).write_text(text, encoding="utf-8")


def show(command):
    """Prints a command's answer."""
    print(_run(command))


def table(command):
    """Returns a command's CSV."""
    return pandas.read_csv(io.StringIO(_run(command + " --format csv")), dtype={"seed": str})


def chart(command):
    """Returns a command's chart."""
    _run(command + " --chart chart.svg")
    return SVG(filename=_folder / "chart.svg")
