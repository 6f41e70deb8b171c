"""The `from:` files of one build, each read at most once."""

from pathlib import Path

from publisher.config.sources import Source
from publisher.disk import digest_of
from publisher.edition import Entry
from publisher.errors import InputError
from publisher.workers import Workers

# The stream of a slot whose puzzle came from a file.
SUPPLIED = "supplied"
# The same in a book's section that keeps the file's order. Other sections are sorted by score.
IN_FILE_ORDER = "supplied in order"


class SuppliedFiles:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._digests: dict[Path, str | None] = {}
        self._entries: dict[str, list[Entry]] = {}

    def version_of(self, source: Source) -> str:
        """Text that changes when the file does, or the rules that it is read under."""
        assert source.file
        if source.file not in self._digests:
            self._digests[source.file] = digest_of(source.file.resolve())
        return f"{SUPPLIED} {source.rules} {self._digests[source.file]}"

    def entries(self, source: Source) -> list[Entry]:
        """Proven and graded. An unsound puzzle is an error."""
        from publisher.pipeline.puzzles.supplied import sound_entries

        assert source.file
        version = self.version_of(source)
        if version not in self._entries:
            self._entries[version] = sound_entries(source.file, source.rules, self.workers)
            if digest_of(source.file.resolve()) != self._digests[source.file]:
                raise InputError(f"{source.file} changed while it was being read. Build again.")
        return self._entries[version]
