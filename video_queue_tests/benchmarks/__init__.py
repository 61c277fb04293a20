"""Times this product and its peers. Run `python -m video_queue_tests.benchmarks --help`."""
