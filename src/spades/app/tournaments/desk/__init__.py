"""The desk's logic: pure functions of a `Tournament`."""

LOADS_ON_USE = True
