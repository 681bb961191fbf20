"""One reader for each kind of file that watches and apps export."""
