"""From a product and a plan to the specs of its jobs."""
