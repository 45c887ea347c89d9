"""English as the stages need it: sentences, stems, terms, figures, names and quotations."""
