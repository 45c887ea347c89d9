"""Files for programs: the search index, the sitemap and BibTeX."""
