import json

import pytest

from video_queue_tests import terminal


@pytest.fixture
def cli():
    """Runs a command in this process, and checks its exit code. With --json, parses its output."""

    def invoke(*arguments, code=0, answer=None):
        result = terminal.run(*arguments, codes=[code], answer=answer)
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return invoke
