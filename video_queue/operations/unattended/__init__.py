"""What goes on with no one there: the inbox, schedules, alerts, and what the sensors launch."""
