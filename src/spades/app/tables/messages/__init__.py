"""What a table and its viewers say to each other. docs/server.md gives the protocol."""
