"""Migrating a large ledger of release 0.1.0: twelve jobs and four clips for each product."""

import os
import shutil
from pathlib import Path

from video_queue.settings import PREFIX
from video_queue_tests import backups, terminal
from video_queue_tests.benchmarks.imports import JOBS_PER_PRODUCT
from video_queue_tests.benchmarks.rig import report, timed
from video_queue_tests.upgrade.conftest import HOMES

JOBS_PER_CLIP = 3
# A complete job is leased, submitted, accepted, downloaded, reviewed and completed.
MOVES_PER_JOB = 6
_HASH = {
    "postgres": "encode(sha256(('{}' || {})::bytea), 'hex')",
    "sqlite": "lower(hex(randomblob(32)))",
}

# Every row is modelled on one that the release wrote for the product `approved`.
_FILL = """
CREATE TEMP TABLE model AS SELECT * FROM jobs
    WHERE product_id = 'approved' AND wanted_until IS NULL AND locale = 'en-US';
CREATE TEMP TABLE new_clips AS
    WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})
    SELECT n, {clip_key} AS key, 'p' || (n / 4) AS product, n < {bought} AS bought FROM numbers;
CREATE TEMP TABLE locales AS
    SELECT 0 AS place, 'en-US' AS name UNION SELECT 1, 'pl-PL' UNION SELECT 2, 'ar-SA';

INSERT INTO products SELECT 'shop', product, key, product, '["' || product || '"]'
    FROM new_clips WHERE n % 4 = 0;
INSERT INTO jobs (
    pk, id, catalog, product_id, template_version, variant, locale, aspect_ratio, provider,
    priority, turn, clip_key, request, overlay, wanted_from, state, entered_at, queue,
    take, video_key, video_sha256, video_size
) SELECT
    1000 + 3 * n + place, {job_id}, catalog, product, template_version, 'hook-' || (n % 4),
    name, aspect_ratio, provider, priority, n, key, request, overlay, wanted_from,
    CASE WHEN bought THEN 'complete' ELSE 'ready' END, entered_at,
    CASE WHEN NOT bought THEN 'buy' END, CASE WHEN bought THEN take END,
    CASE WHEN bought THEN video_key END, CASE WHEN bought THEN video_sha256 END,
    CASE WHEN bought THEN video_size END
    FROM new_clips, locales, model ORDER BY 1;
INSERT INTO clips (key, attempts) SELECT key, 1 FROM new_clips WHERE bought;
INSERT INTO takes SELECT
    key, number, attempt, 'clips/' || substr(key, 1, 2) || '/' || key || '-take1.mp4',
    sha256, size, seconds, width, height, findings, stored_at, verdict
    FROM new_clips, takes WHERE bought AND clip_key = (SELECT clip_key FROM model);
INSERT INTO attempts SELECT
    key, number, take, 1000 + 3 * n, catalog, provider, model, kind, worker, software_version,
    adapter_version, parameters, key, reserved, cost, created_at, send_by, outcome, holds_slot,
    accepted_at, polled_at, finished_at, render_seconds, provider_request_id, substr(key, 1, 32),
    poll_url, http_status, error_class, error, statuses, usage
    FROM new_clips, attempts WHERE bought AND clip_key = (SELECT clip_key FROM model);
INSERT INTO history (job, at, actor, from_state, to_state) SELECT
    jobs.pk, at, actor, from_state, to_state
    FROM jobs, (SELECT * FROM history ORDER BY pk LIMIT {moves}) AS moves
    WHERE jobs.pk >= 1000 AND state = 'complete';

DELETE FROM job_counts;
INSERT INTO job_counts SELECT
    catalog, provider, state, wanted_from, coalesce(wanted_until, 0), count(*)
    FROM jobs GROUP BY 1, 2, 3, 4, 5;
UPDATE totals SET
    spent = spent + {cost}, attempts = attempts + {bought}, clips_tried = clips_tried + {bought}
    WHERE catalog = 'shop';
ANALYZE;
"""


def run(rig):
    jobs = rig.sized(100_000) * JOBS_PER_PRODUCT
    for database in ("postgres", "sqlite"):
        for share in (0, 1):
            with rig.shop(database):
                complete = _fill(database, jobs // JOBS_PER_CLIP, share)
                migration = timed("status")
                assert terminal.states()["complete"] > complete
                label = f"{jobs:,} jobs, {'all' if share else 'none'} bought, {database}"
                report(label, f"{migration}; then status {timed('status').seconds:.2f} s")


def _fill(database, clips, share):
    """Grow the release's own small home, and return how many complete jobs that added."""
    shutil.copytree(
        HOMES / "0.1.0" / database / "store", Path(os.environ[f"{PREFIX}HOME"], "store")
    )
    backups.restore((HOMES / "0.1.0" / database / "ledger.sql").read_text())
    bought = clips * share
    script = _FILL.format(
        last=clips - 1,
        bought=bought,
        cost=bought * 250_000,
        moves=MOVES_PER_JOB,
        clip_key=_HASH[database].format("clip", "n"),
        job_id=_HASH[database].format("job", "3 * n + place"),
    )
    backups.execute(script)
    return bought * JOBS_PER_CLIP
