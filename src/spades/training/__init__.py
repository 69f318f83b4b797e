"""Self-play training: the only user of PyTorch, which comes with the `train` extra."""
