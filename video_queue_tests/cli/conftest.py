import json

import pytest
from click.testing import CliRunner

from video_queue.cli import main


@pytest.fixture
def cli():
    """Runs a command in this process, and checks its exit code. With --json, parses its output."""

    def invoke(*arguments, code=0, answer=None):
        result = CliRunner().invoke(main, [*map(str, arguments)], answer, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return invoke
