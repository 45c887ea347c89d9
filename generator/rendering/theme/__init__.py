"""The templates, styles and assets, with the newspaper's own laid over them."""
