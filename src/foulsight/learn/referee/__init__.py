"""The learned referee: the paper's three modules and their training, as a correction to the prior."""
