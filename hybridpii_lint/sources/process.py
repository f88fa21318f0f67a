"""A child process to talk to. `subprocess` would add a seventh to a small scan, so only Windows loads it."""

import os
import sys
from collections.abc import Mapping, Sequence

_SIGKILL = 9


class Process:
    """Runs `command` with pipes for its input and output. What it writes to standard error is dropped."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.is_unused = True
        child_input, self._input = os.pipe()
        output, child_output = os.pipe()
        self.output = open(output, "rb", buffering=1 << 16)  # noqa: SIM115 (`finish` closes it)
        try:
            self._spawn(command, environment, child_input, child_output)
        except OSError:
            self._hang_up()
            raise
        finally:
            os.close(child_input)
            os.close(child_output)

    def send(self, line: str) -> None:
        self.is_unused = False
        os.write(self._input, line.encode() + b"\n")

    def finish(self, kill: bool = False) -> int:
        """Close the pipes and wait for the exit code."""
        self._hang_up()
        if sys.platform == "win32":
            if kill:
                self._child.kill()
            return self._child.wait()
        if kill:
            os.kill(self._pid, _SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])

    def _hang_up(self) -> None:
        os.close(self._input)
        self.output.close()

    def _spawn(self, command: Sequence[str], environment: Mapping[str, str], stdin: int, stdout: int) -> None:
        if sys.platform == "win32":
            from subprocess import DEVNULL, Popen

            self._child = Popen(command, env=environment, stdin=stdin, stdout=stdout, stderr=DEVNULL)
        else:
            streams = [
                (os.POSIX_SPAWN_DUP2, stdin, 0),
                (os.POSIX_SPAWN_DUP2, stdout, 1),
                (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
            ]
            self._pid = os.posix_spawnp(command[0], list(command), environment, file_actions=streams)
