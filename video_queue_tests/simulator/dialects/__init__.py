"""Each hosted provider's paths, shapes and quirks."""

from video_queue_tests.simulator.dialects.atlas import Atlas
from video_queue_tests.simulator.dialects.fal import Fal
from video_queue_tests.simulator.dialects.openai_compatible import OpenAICompatible
from video_queue_tests.simulator.dialects.replicate import Replicate
from video_queue_tests.simulator.dialects.runway import Runway

# fal comes last, because its submit path matches any other.
DIALECTS = {each.name: each for each in (Atlas, Replicate, Runway, OpenAICompatible, Fal)}
MODELS = {name: dialect.model for name, dialect in DIALECTS.items()}
