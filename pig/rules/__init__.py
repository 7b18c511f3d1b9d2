"""What a move does. Standard library only: the caller supplies the dice."""
