"""Long runs and measurements, which nox sessions start. pytest collects none of them."""
