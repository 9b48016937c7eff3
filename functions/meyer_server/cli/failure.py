"""The error that ends a command."""


class CommandFailed(Exception):
    """Ends a command with no traceback. The message says what went wrong and what to do."""
