"""A seeded simulation of an organisation that does not exist."""
