"""Failures that are the user's to mend. Any other exception is a bug."""


class PublishError(Exception):
    """One or more problems, each a sentence that gives the place, the cause and the remedy."""

    exit_status = 2

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class InputError(PublishError):
    """Bad input, or a request that cannot be met."""


class DoesNotFit(InputError):
    """Something is too large for its place. `keys` say what might help, besides a larger size."""

    def __init__(self, cause: str, keys: tuple[str, ...] = (), section: int | None = None) -> None:
        super().__init__(cause)
        self.keys, self.section = keys, section


class ProofError(PublishError):
    """A puzzle or a finished page failed its proof."""

    exit_status = 1
