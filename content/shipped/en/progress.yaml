menu: A chart of my recovery
button: My progress
