"""What a runner's own words say: red flags, answers and questions."""
