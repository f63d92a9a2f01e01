"""Learn linear regression with every sum opened up."""
