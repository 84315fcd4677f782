"""The commands of `anamna`, a module each. Heavy imports stay inside them, so `--help` is quick."""
