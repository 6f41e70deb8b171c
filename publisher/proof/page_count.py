"""Holds the number of a file's pages, and its blank ones, to its printer's limits."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from publisher.manifest.limits import Limits


def page_count_causes(pages: int, blank: Sequence[int], limits: Limits) -> Iterator[str]:
    if pages < limits.least_pages:
        yield f"there are {pages} pages, and the least allowed is {limits.least_pages}"
    if limits.most_pages is not None and pages > limits.most_pages:
        yield f"there are {pages} pages, and the most allowed is {limits.most_pages}"
    if limits.even_pages and pages % 2:
        yield f"there are {pages} pages, and the number must be even"
    if limits.last_page_blank and pages not in blank:
        yield f"the last page, {pages}, is printed, and must be blank"
    for _, pairs in groupby(enumerate(blank), lambda pair: pair[1] - pair[0]):
        run = [page for _, page in pairs]
        most = limits.most_blank_pages_at_end if run[-1] == pages else limits.most_blank_pages
        if most is not None and len(run) > most:
            yield f"pages {run[0]} to {run[-1]} are blank, and the most allowed in a row is {most}"
