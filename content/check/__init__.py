"""Find what is wrong with a version of the content, before any runner meets it."""
