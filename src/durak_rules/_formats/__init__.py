"""The stored forms: JSON data, and records as text."""
