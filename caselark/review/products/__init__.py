"""A case's products with their roles and links, as a reviewer corrects them."""
