"""Text as the stages need it: cleaned of TeX, and as sentences, terms, stems, figures, names and quotations."""
