"""Tables, migrations, encryption and queries."""
