"""The parts of the standalone build, which ../standalone.py starts."""
