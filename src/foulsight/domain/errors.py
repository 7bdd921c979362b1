"""The one error that is the user's to fix."""

from pydantic import ValidationError


class InputError(Exception):
    """Bad input. The message is one line: the file, the cause and, where there is one, what to do next."""


def one_line(error: InputError | OSError) -> str:
    if isinstance(error, InputError):
        return str(error)
    return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}."


def first_problem(error: ValidationError) -> str:
    """Where a file breaks its schema and how, in one line."""
    problem = error.errors()[0]
    place = ".".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"])
    cause = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause
