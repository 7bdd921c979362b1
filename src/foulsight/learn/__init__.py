"""Training, in PyTorch. Needs the `train` extra; nothing else in foulsight imports it."""
