"""The instructions of a resolving spell or ability (608.2c), by what they act on."""
