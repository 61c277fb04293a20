import os
import platform
from pathlib import Path

import click

from video_queue_tests.benchmarks.listing import BENCHMARKS
from video_queue_tests.benchmarks.rig import Rig


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
@click.option("--size", default=1.0, help="A share of the full work, such as 0.1.")
@click.option("--runs", default=3, help="Short measurements are the median of this many.")
@click.option("--photos", type=Path, help="A folder of JPEGs for the ads, in place of the demo's.")
def main(names, size, runs, photos):
    """Run the named benchmarks, or all. Needs `uv run --group peers`, Postgres and SeaweedFS."""
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with Rig(size, runs, photos) as rig:
        for name in names or BENCHMARKS:
            click.echo(f"\n## {name}")
            BENCHMARKS[name](rig)


main()
