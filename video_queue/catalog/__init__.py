"""From a merchant's file to products, a report and job specs."""
