"""What runners can do with their data: export it, erase it, and let it expire."""
