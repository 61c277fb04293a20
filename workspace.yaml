load_from:
  - python_module:
      module_name: video_queue.definitions
      location_name: video_queue
