"""Cards, seats and the table as the engine holds them: integers and bytes."""
