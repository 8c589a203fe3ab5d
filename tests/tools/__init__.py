"""Long runs and measurements. Each has a nox session, and pytest collects none."""
