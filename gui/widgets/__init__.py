"""Small controls that know no puzzle."""
