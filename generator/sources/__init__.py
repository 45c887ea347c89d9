"""From ids, links, PDFs and bibliographies to a paper's details and text."""
