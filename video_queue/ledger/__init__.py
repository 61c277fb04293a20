"""The durable record of imports, jobs, clips and attempts. All SQL lives here."""
