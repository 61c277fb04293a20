import os
import platform
from pathlib import Path

import click

from video_queue_tests.benchmarks import (
    ads,
    everyday,
    growth,
    imports,
    interfaces,
    review,
    scale,
    slots,
    startup,
    throughput,
    upgrade,
)
from video_queue_tests.benchmarks.rig import Rig

BENCHMARKS = {
    "ads": ads.run,
    "workers": ads.run_on_workers,
    "startup": startup.run,
    "slots": slots.run,
    "translation": slots.run_translation,
    "throughput": throughput.run,
    "imports": imports.run,
    "interfaces": interfaces.run,
    "growth": growth.run,
    "scale": scale.run,
    "review": review.run,
    "upgrade": upgrade.run,
    "everyday": everyday.run,
}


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
