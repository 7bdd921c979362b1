"""Video that arrives as it happens: from a camera, from the network, or from a file at its own pace."""
