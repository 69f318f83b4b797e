"""Everything that the page and the app say to each other. docs/server.md gives the protocol."""
