"""The errors that a person can act on."""


class UserError(Exception):
    """Bad input or set-up. The message names the cause and the fix; no traceback is shown."""


class UnavailableError(UserError):
    """The ledger or the store cannot be reached. Trying again later may work."""
