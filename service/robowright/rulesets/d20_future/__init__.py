"""d20 Future: the robots of the Modern SRD, and their resurrection."""
