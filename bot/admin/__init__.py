"""What admins do: reload and roll back the content."""
