"""What a person asks for. The CLI, the review page and the assets all call these."""
