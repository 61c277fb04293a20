"""The same work on general job queues. Each module has `enqueue(url, count)` and `work`."""
