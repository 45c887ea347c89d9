"""Text as the stages need it: cleaned of TeX, and as sentences, stems, figures, names and quotations."""
