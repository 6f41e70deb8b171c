from docs.config_reference import PAGE, reference


def test_the_reference_is_fresh():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run python -m docs.config_reference"
