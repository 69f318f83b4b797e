"""House rules as players meet them: on offer, in force, named, and on a score sheet."""
