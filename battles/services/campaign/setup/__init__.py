"""What a GM does before day 1. Each write may be sent twice, and is made once."""
