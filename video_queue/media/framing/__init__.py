"""Finding a picture's subject, and setting the picture in a frame with nothing cut off."""
