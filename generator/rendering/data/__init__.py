"""Files for programs: the search index, the sitemap and the library's exports."""
