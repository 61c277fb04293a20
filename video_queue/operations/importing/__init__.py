"""From a CSV and its plan to jobs in the ledger. Importing this loads pandas.

An import is `register`, `take_snapshot`, then `make_jobs`. Each is safe to run again, and
returns the import's record, whose status says whether it was rejected or is held.
"""

from video_queue.operations.importing.amending import (
    accept_copy,
    apply_copy,
    apply_edits,
    cost_of_copy,
    goes_ahead,
    recheck_images,
    shorten_copy,
    waiting_copy,
)
from video_queue.operations.importing.arrival import InboxFile
from video_queue.operations.importing.changes import Estimate
from video_queue.operations.importing.checking import CheckResult, check
from video_queue.operations.importing.jobs import (
    confirm,
    estimate,
    make_jobs,
    needed_strings,
    write_copy,
)
from video_queue.operations.importing.registration import register
from video_queue.operations.importing.snapshots import problem_groups, take_snapshot
from video_queue.operations.importing.sources import as_source, locate
from video_queue.operations.importing.stored import StoredImport, open_import

__all__ = [
    "CheckResult",
    "Estimate",
    "InboxFile",
    "StoredImport",
    "accept_copy",
    "apply_copy",
    "apply_edits",
    "as_source",
    "check",
    "confirm",
    "cost_of_copy",
    "estimate",
    "goes_ahead",
    "locate",
    "make_jobs",
    "needed_strings",
    "open_import",
    "problem_groups",
    "recheck_images",
    "register",
    "shorten_copy",
    "take_snapshot",
    "waiting_copy",
    "write_copy",
]
