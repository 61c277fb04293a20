"""Reading Dagster's results, and putting files in the inbox."""

from video_queue.operations.backend import open_backend


def failure(result):
    """The step that failed, and what the UI shows of it."""
    [event] = result.get_step_failure_events()
    return event.step_key, event.step_failure_data.user_failure_data


def materialized(result):
    """Each materialized asset's metadata."""
    return {
        event.asset_key.to_user_string(): event.materialization.metadata
        for event in result.get_asset_materialization_events()
    }


def failed_checks(result):
    return {each.check_name for each in result.get_asset_check_evaluations() if not each.passed}


def rows(table):
    return [record.data for record in table.records]


def drop(shop, name="products.csv"):
    """Copy the shop's photos, plan and products into its folder in the inbox."""
    with open_backend() as backend:
        for path in (*shop.folder.glob("*.jpg"), shop.plan):
            backend.store.write(f"inbox/{shop.catalog}/{path.name}", path.read_bytes())
        backend.store.write(f"inbox/{shop.catalog}/{name}", shop.csv.read_bytes())
