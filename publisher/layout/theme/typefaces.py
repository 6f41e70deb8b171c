"""The bundled faces that a theme can name."""

from publisher.config.theme import Theme
from publisher.layout.core.fonts import BUNDLED, FontSources, family_sources

FAMILIES = {"source-sans": "SourceSans3", "source-serif": "SourceSerif4"}
DISPLAY_FACES = {"league-spartan": "LeagueSpartan-ExtraBold.otf", "quicksand": "Quicksand-Bold.ttf"}


def sources_of(theme: Theme) -> FontSources:
    sources = family_sources(FAMILIES[theme.family])
    face = DISPLAY_FACES.get(theme.display)
    return sources | {"display": (BUNDLED / face, 700)} if face else sources
