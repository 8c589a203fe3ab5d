"""Simple bots that never change, to measure other bots against."""
