"""The built-in writer."""

from generator.scans.fields import Citation
from generator.writing.article import BUILT_IN, Article, Assignment, Block, Remark, Sentence


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        titles = [Sentence(s.paper.title, (Citation(key, "paper"),)) for key, s in assignment.sources.items()]
        blocks = [
            Block("paragraph", (Sentence(scan.paper.findings, (Citation(key, "key_findings"),)),))
            for key, scan in assignment.sources.items()
            if scan.paper.findings
        ]
        return Article(titles[0], tuple(blocks), BUILT_IN)

    def remarks(self) -> list[Remark]:
        return []
