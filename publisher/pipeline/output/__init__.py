"""From documents to a folder of proven files."""
