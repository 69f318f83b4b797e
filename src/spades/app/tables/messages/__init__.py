"""What a table and its viewers say to each other. docs/compatibility.md has the public part."""
