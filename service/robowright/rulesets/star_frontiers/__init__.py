"""Star Frontiers: advanced robotics."""
