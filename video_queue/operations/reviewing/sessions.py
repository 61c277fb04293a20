"""Signing in to the review page and out of it. A session holds for every server of the ledger."""

import hmac
import secrets

from video_queue.ledger.jobs import review_sessions
from video_queue.operations.backend import Backend


def sign_in(backend: Backend, token: str) -> str | None:
    """Return the secret of a new session, or None if that is not the review token."""
    if not hmac.compare_digest(token.encode(), _token(backend)):
        return None
    secret = secrets.token_urlsafe()
    backend.ledger.write(review_sessions.begin, _session_id(backend, secret))
    return secret


def is_signed_in(backend: Backend, secret: str) -> bool:
    return backend.ledger.read(review_sessions.is_open, _session_id(backend, secret))


def sign_out(backend: Backend, secret: str) -> None:
    backend.ledger.write(review_sessions.end, _session_id(backend, secret))


def _session_id(backend: Backend, secret: str) -> str:
    # Keyed by the token, so that a new token ends every session and the ledger holds no secret.
    return hmac.new(_token(backend), secret.encode(), "sha256").hexdigest()


def _token(backend: Backend) -> bytes:
    return (backend.settings.review_token or "").encode()
