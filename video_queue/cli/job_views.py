"""A list of jobs, and one job's story, laid out for a person."""

from typing import Any

from video_queue.cli.display import moment, say, table
from video_queue.model.records import Job
from video_queue.model.words import dollars

_OVERLAY_TEXTS = ("headline", "caption", "price", "label")
_ATTEMPT_EVIDENCE = (
    *("take", "worker", "model", "parameters", "request_hash", "http_status"),
    *("provider_request_id", "provider_job_id", "error_class", "error", "usage"),
)


def show_jobs(jobs: list[Job], limit: int) -> None:
    rows = [
        (
            *(job.id[:12], job.catalog, job.product_id, job.variant, job.locale, job.aspect_ratio),
            job.state,
            ": ".join(filter(None, (job.reason, job.detail))),
        )
        for job in jobs[:limit]
    ]
    if rows:
        table(rows, ("Job", "Catalog", "Product", "Variant", "Locale", "Ratio", "State", "Reason"))
    else:
        say("No job matches.")
    if len(jobs) > limit:
        say(f"These are the first {limit:,}. Use a filter, --limit or --json for more.")


def show_story(story: dict[str, Any]) -> None:
    spans = [_span(span["from"], span["until"]) for span in story["imports"]]
    request = story["request"] or {}
    facts = {
        "Job": story["id"],
        "Product": f"{story['product_id']} in {story['catalog']}" + " (sample)" * story["sample"],
        "Video": " ".join(
            story[k] for k in ("template_version", "variant", "locale", "aspect_ratio")
        ),
        "State": ": ".join(filter(None, (story["state"], story["reason"], story["detail"]))),
        "Wanted by imports": ", ".join(spans),
        "Leased by": story["lease_owner"],
        "Clip": story["clip_key"],
        **{name.capitalize(): request.get(name) for name in ("provider", "model", "prompt")},
        **{name.capitalize(): (story["overlay"] or {}).get(name) for name in _OVERLAY_TEXTS},
        "Still": (request.get("still") or {}).get("prompt"),
        "Voice": ((story["overlay"] or {}).get("voice") or {}).get("prompt"),
        "Stored at": story["uri"],
        "SHA-256": story["sha256"],
    }
    _show_facts(facts)
    if story["copy"]:
        say("\nGenerated words", "bold")
        table((s["id"][:12], s["field"], s["text"] or s["problem"]) for s in story["copy"])
        say("video-queue copy STRING --set TEXT  # Correct one.")
    for attempt in story["attempts"]:
        say(f"\nAttempt {attempt['number']}{_of(attempt)}: {attempt['outcome']}", "bold")
        statuses = ", ".join(f"{label} at {moment(at)}" for at, label in attempt["statuses"])
        _show_facts(
            {"recorded": moment(attempt["created_at"])}
            | {name.replace("_", " "): attempt[name] for name in _ATTEMPT_EVIDENCE}
            | {"statuses": statuses}
            | {"cost": f"{dollars(attempt['cost'])} of {dollars(attempt['reserved'])} reserved"}
        )
    for take in story["takes"]:
        say(f"\nTake {take['number']}{_of(take)}: {take['verdict'] or 'stored'}", "bold")
        frame = take["width"] and f"{take['width']}x{take['height']}"
        length = take["seconds"] and f"{take['seconds']:.2f} s"
        size = ", ".join(filter(None, (frame, length, f"{take['size']:,} bytes")))
        findings = {check: reason or "passed" for check, reason in take["findings"].items()}
        _show_facts({"file": size, "stored at": take["uri"], "SHA-256": take["sha256"]} | findings)
    if story["history"]:
        say("\nHistory", "bold")
        table((moment(e["at"]), e["to_state"], e["note"], e["actor"]) for e in story["history"])
    if story["choices"]:
        say("\nYou can", "bold")
        for choice in story["choices"]:
            cost = f" It costs {dollars(choice['cost'])}." if choice["cost"] else ""
            say(f"{choice['command']}  # {choice['effect']}{cost}")
    for stop in story["stops"]:
        say(f"\nA {stop['kind']} covers it. `{stop['undo']}` lifts that.")


def _of(evidence: dict[str, Any]) -> str:
    return "" if evidence["kind"] == "clip" else f" of the {evidence['kind']}"


def _span(first: int, until: int | None) -> str:
    if until == first:
        return f"{first}, until it was replaced"
    return f"{first} to {until - 1}" if until else f"{first} onwards"


def _show_facts(facts: dict[str, Any]) -> None:
    table((name, value) for name, value in facts.items() if value)
