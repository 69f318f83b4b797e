"""A table as an immutable value, and every change that it can go through."""
