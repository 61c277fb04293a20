"""Subtitles for a voice line, timed from the pauses in its sound."""

import re
from itertools import accumulate, pairwise

import numpy as np

from video_queue.media.ads.storyboard import Cue
from video_queue.media.encoding import SAMPLE_RATE
from video_queue.media.sound.music import Samples

# A cue is one line on a phone.
_MOST_CHARACTERS = 26
_HOP = 0.01
_LEAST_PAUSE = 0.1
# Quieter than this share of the loud parts is silence.
_QUIET = 0.06
# A cue's start moves to the end of a pause that is this near, in seconds of speech.
_NEAR = 0.2
_NEAR_AFTER_PUNCTUATION = 0.7
_LINGER = 0.4
_PUNCTUATION = ".,!?;:…،؟。，、！？।"
_PHRASE = re.compile(rf".+?(?:[{_PUNCTUATION}]+\s+|[。，、！？]|$)")
# A Chinese or Japanese character, or a word. A long Thai phrase is cut after a mark.
_WORD = re.compile(r"[\u2e80-\u9fff][。，、！？]?\s*|[^\s\u2e80-\u9fff]{1,30}[\u0e30-\u0e4e]*\s*")


def time_subtitles(line: str, speech: Samples, start: float) -> list[Cue]:
    """Return the cues of a line whose sound begins at the second `start` of its ad."""
    texts = [text for phrase in _PHRASE.findall(line) for text in _in_even_lines(phrase)]
    hop = round(_HOP * SAMPLE_RATE)
    if not texts or speech.shape[1] < hop:
        return []
    levels = np.abs(speech[0, : speech.shape[1] // hop * hop]).reshape(-1, hop).max(axis=1)
    voiced = np.flatnonzero(levels >= _QUIET * np.percentile(levels, 90)) * _HOP
    # Each of these is the place, among the voiced moments, of the first one after a pause.
    resumes = np.flatnonzero(np.diff(voiced) > _LEAST_PAUSE) + 1
    # Speech takes about equal time for each letter, so what is left is shared out by letters.
    places, lengths = [0], [len(text) for text in texts]
    for number, text in enumerate(texts[:-1]):
        place = places[-1] + (len(voiced) - 1 - places[-1]) * lengths[number] / sum(
            lengths[number:]
        )
        reach = (_NEAR_AFTER_PUNCTUATION if text[-1] in _PUNCTUATION else _NEAR) / _HOP
        near = resumes[(resumes > places[-1]) & (np.abs(resumes - place) <= reach)]
        places.append(int(near[np.abs(near - place).argmin()] if len(near) else place))
    times = [start + float(time) for time in (*voiced[places], voiced[-1] + _LINGER)]
    return [Cue(text, *span) for text, span in zip(texts, pairwise(times), strict=True)]


def _in_even_lines(phrase: str) -> list[str]:
    words = _WORD.findall(phrase)
    # A Chinese or Japanese character is twice as wide as a letter.
    widths = [len(word) + ("\u2e80" <= word[0] <= "\u9fff") for word in words]
    lines = [""] * -(-sum(widths) // _MOST_CHARACTERS)
    for word, width, end in zip(words, widths, accumulate(widths), strict=True):
        lines[int((end - width / 2) / sum(widths) * len(lines))] += word
    return [line.strip() for line in lines if line.strip()]
