"""Set-ups that cannot keep the ledger safe are refused before they are touched."""

from contextlib import ExitStack, closing
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from video_queue.ledger.db.database import open_ledger
from video_queue.model.errors import UserError
from video_queue.settings import read_settings
from video_queue_tests.services import PgBouncer
from video_queue_tests.terminal import run_command


@pytest.fixture
def pooled(postgres, postgres_url, monkeypatch):
    """Puts a PgBouncer in front of the database, and returns the URL through it."""

    def start(pool_mode, **options):
        url = stack.enter_context(PgBouncer(postgres, pool_mode, **options)).url(postgres_url)
        monkeypatch.setenv("VIDEO_QUEUE_DATABASE_URL", url)
        return url

    with ExitStack() as stack:
        yield start


def fill_pool(url, size):
    with ExitStack() as stack:
        for _ in range(size):
            stack.enter_context(psycopg.connect(url)).execute("SELECT 1")


@pytest.mark.parametrize(
    "options", [{}, {"default_pool_size": 1}, {"server_round_robin": 1}], ids=str
)
def test_transaction_pooling_is_refused_before_a_setting_can_leak(pooled, options):
    url = pooled("transaction", **options)
    fill_pool(url, options.get("default_pool_size", 4))
    with pytest.raises(UserError, match="session mode"):
        open_ledger(read_settings())
    for _ in range(4):
        with psycopg.connect(url) as other:
            assert other.execute("SHOW search_path").fetchone() == ('"$user", public',)


def test_the_main_job_says_so_without_a_traceback_or_a_table(pooled, postgres_url, shop):
    pooled("transaction")
    result = run_command("run", *shop.files, "--yes")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "transaction mode" in result.stderr
    with psycopg.connect(postgres_url) as direct:
        assert direct.execute("SELECT * FROM pg_stat_user_tables").fetchall() == []


def test_session_pooling_works(pooled, shop):
    pooled("session")
    shop.load()
    assert shop.work() == {"complete": 1}


@pytest.fixture
def mount(monkeypatch):
    """Adds a line to the system's table of mounts."""
    table = [SimpleNamespace(mountpoint="/", fstype="ext4")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)  # noqa: A006
    return lambda path, kind: table.append(SimpleNamespace(mountpoint=str(path), fstype=kind))


@pytest.mark.parametrize("kind", ["nfs", "nfs4", "cifs", "smbfs", "fuse.sshfs"])
def test_a_home_on_a_network_file_system_is_refused_and_postgres_is_named(mount, tmp_path, kind):
    mount(tmp_path, "autofs")
    mount(tmp_path, kind)
    with pytest.raises(UserError, match=f"{kind}.*VIDEO_QUEUE_DATABASE_URL.*Postgres"):
        open_ledger(read_settings())
    assert not list(tmp_path.rglob("ledger.sqlite*"))


def test_a_link_to_a_share_is_followed(mount, tmp_path):
    (tmp_path / "share").mkdir()
    (tmp_path / "home").symlink_to(tmp_path / "share")
    mount(tmp_path / "share", "nfs4")
    with pytest.raises(UserError, match="network"):
        open_ledger(read_settings())


def test_a_local_disk_inside_or_beside_a_share_will_do(mount, tmp_path):
    mount(tmp_path / "home", "xfs")
    mount(tmp_path, "nfs")
    mount(tmp_path / "ho", "nfs")
    with closing(open_ledger(read_settings())):
        assert (tmp_path / "home" / "ledger.sqlite").exists()
