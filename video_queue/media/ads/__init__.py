"""From a clip, photos and words to finished ads."""
