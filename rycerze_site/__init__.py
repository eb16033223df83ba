"""How Rycerze is run: settings, URLs, ASGI and the `rycerze` command."""
