"""Small controls that are not particular to any puzzle."""
