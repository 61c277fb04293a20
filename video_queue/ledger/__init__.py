"""The durable record of imports, jobs and purchases. Only this and `purchasing` hold SQL."""
