"""The interview as buttons: selections in, questions and a report out. It decides nothing clinical."""
