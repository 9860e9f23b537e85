"""Reading what earlier releases stored. Each module takes one version to the next."""
