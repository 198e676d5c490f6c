"""The error that bad input raises."""


class TdmtError(Exception):
    """Bad input. The message names the cause and, where there is one, the file and line."""
