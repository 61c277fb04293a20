"""Time and memory at ten times the size, with ten photos a product."""

from video_queue_tests.benchmarks.rig import report, timed
from video_queue_tests.simulator import make_photo

PHOTOS = 10
SCENES = ["clip", {"kind": "photos", "seconds": 12}, "end-card"]
# Each command, and its usual number of products.
COMMANDS = {"check": 500, "import": 500, "run": 3}


def run(rig):
    for command, usual in COMMANDS.items():
        products = rig.sized(usual)
        few, many = (_measure(rig, command, count) for count in (products, 10 * products))
        growth = f"{many.seconds / few.seconds:.1f}x, {many.megabytes / few.megabytes:.1f}x"
        report(
            f"{command}, {products:,} products, then {10 * products:,}",
            f"{few}, then {many}: {growth}",
        )


def _measure(rig, command, products):
    with rig.shop("sqlite") as (shop, _):
        lines = ["id,name,price,image"]
        for number in range(products):
            names = [f"{number}-{view}.jpg" for view in range(PHOTOS)]
            for name in names:
                (shop.folder / name).write_bytes(make_photo(name))
            lines.append(f'p{number},Product {number},19.99,"{",".join(names)}"')
        shop.csv.write_text("\n".join(lines) + "\n")
        shop.write_ad_plan({}, budget=10_000, template={"scenes": SCENES})
        return timed(command, *shop.files)
