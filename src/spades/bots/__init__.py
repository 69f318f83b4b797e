"""The bots. Each decides from a `View` alone."""
