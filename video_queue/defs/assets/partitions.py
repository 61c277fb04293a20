"""One partition for each import, keyed `<catalog>-<number>`, shared by all assets."""

import dagster as dg

GROUP = "video_queue"
PARTITIONS_NAME = "video_queue_imports"
IMPORTS = dg.DynamicPartitionsDefinition(name=PARTITIONS_NAME)
