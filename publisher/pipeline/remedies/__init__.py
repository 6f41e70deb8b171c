"""What would make a publication fit. Nothing is offered that has not been tried."""
