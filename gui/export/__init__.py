"""Pictures, animations and worksheets. Everything here is safe on a worker."""
