"""Reading, checking and making pictures, sound and video."""
