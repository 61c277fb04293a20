"""From the rows under the header to products and their offers."""
