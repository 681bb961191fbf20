"""One module for each YAML file that holds rules."""
