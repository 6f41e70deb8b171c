"""The `publish` command: the only code that prints or exits."""
