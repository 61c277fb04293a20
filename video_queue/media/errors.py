"""The one error of the media layer."""


class MediaError(Exception):
    """A picture, font or video cannot be used. The message is fit to show to a user."""
