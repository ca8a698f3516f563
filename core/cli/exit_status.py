"""The exit statuses of both commands."""

ANSWERED = 0
FAULT_FOUND = NO_WINDOW = 1
BAD_INPUT = 2
STOPPED = 3
INTERRUPTED = 130
