"""arXiv's categories. A mistyped one is no error to arXiv, which just finds nothing in it."""

import re
from difflib import get_close_matches

_SUBJECTS = {
    "astro-ph": "CO EP GA HE IM SR",
    "cond-mat": "dis-nn mes-hall mtrl-sci other quant-gas soft stat-mech str-el supr-con",
    "cs": "AI AR CC CE CG CL CR CV CY DB DC DL DM DS ET FL GL GR GT HC IR IT LG LO MA MM MS NA NE NI OH OS PF PL RO "
    "SC SD SE SI SY",
    "econ": "EM GN TH",
    "eess": "AS IV SP SY",
    "math": "AC AG AP AT CA CO CT CV DG DS FA GM GN GR GT HO IT KT LO MG MP NA NT OA OC PR QA RA RT SG SP ST",
    "nlin": "AO CD CG PS SI",
    "physics": "acc-ph ao-ph app-ph atm-clus atom-ph bio-ph chem-ph class-ph comp-ph data-an ed-ph flu-dyn gen-ph "
    "geo-ph hist-ph ins-det med-ph optics plasm-ph pop-ph soc-ph space-ph",
    "q-bio": "BM CB GN MN NC OT PE QM SC TO",
    "q-fin": "CP EC GN MF PM PR RM ST TR",
    "stat": "AP CO ME ML OT TH",
}
_UNDIVIDED = ("gr-qc", "hep-ex", "hep-lat", "hep-ph", "hep-th", "math-ph", "nucl-ex", "nucl-th", "quant-ph")
_DIVIDED = [f"{archive}.{subject}" for archive, subjects in _SUBJECTS.items() for subject in subjects.split()]
_CATEGORIES = {category.lower(): category for category in (*_DIVIDED, *_UNDIVIDED, *_SUBJECTS)}
_SHORT = {"title": "ti", "author": "au", "abstract": "abs", "category": "cat"}
_FIELD = r"\b(?:ti|au|abs|co|jr|cat|rn|all|id|submittedDate|lastUpdatedDate):"
_AS_TYPED = re.compile(rf"(?i)\b((?:and not|and|or|not) \(*)?(ti|au|abs|cat|all|{'|'.join(_SHORT)}):")
_QUERY = re.compile(rf"{_FIELD} ?\S")
_OPERATOR = r"\b(?:AND ?NOT|AND|OR|NOT)\b"
# A term's words run on to the next field, operator, bracket or quotation.
_TOKEN = re.compile(
    rf"(?P<sign>{_OPERATOR}|\))|(?P<field>{_FIELD})? ?(?P<words>\(|\"[^\"]*\"?|\[[^\]]*\]|(?<=cat:)[^\s()]+"
    rf"|(?:(?!{_OPERATOR}|{_FIELD})[^\s()\"]+ ?)+)"
)


def parse_followed(text: str) -> list[str]:
    """As `in_arxiv_spelling`, but a lone word must be a known category. Raises ValueError with the fix."""
    names = in_arxiv_spelling(text) or [""]
    for name in names:
        if not (name.lower() in _CATEGORIES or " " in name or _QUERY.search(name)):
            hint = nearest(name) or "Write one such as cs.SE, an ISSN, an ORCID, or europepmc:QUERY."
            query = 'A query names a field: abs:"prompt injection".'
            raise ValueError(f'"{name[:40]}" is not an arXiv category. {hint} {query}')
    return names


def in_arxiv_spelling(text: str) -> list[str]:
    """One query or phrase as it stands, or some categories as arXiv spells them."""
    text = _AS_TYPED.sub(lambda typed: f"{(typed[1] or '').upper()}{_SHORT.get(name := typed[2].lower(), name)}:", text)
    words = re.sub(r"[,;+|]|\b(?:OR|or|and)\b(?!\.)(?<!\.OR)(?<!\.or)", " ", text).split()
    if _QUERY.search(text) or not all(map(is_category, words)):
        return [text.strip()]
    return [_CATEGORIES.get(word.lower(), word) for word in words]


def query_for(followed: str) -> str:
    """What was meant, in arXiv's syntax. Words in a row are a phrase, and terms with nothing between are all wanted."""
    text = " ".join(re.sub(r"[“”]|(?<![^\s:(])['‘]|['’](?![^\s)])", '"', followed).split())
    if not re.search(f'{_FIELD}|{_OPERATOR}|"', text):
        return _term("", text)
    query, fields = "", [""]
    for token in _TOKEN.finditer(text):
        field, words = token["field"] or fields[-1], (token["words"] or "").strip()
        if token["sign"] == ")":
            query, fields = f"{query})", fields[:-1] or [""]
        elif token["sign"]:
            query += " ANDNOT " if "NOT" in token["sign"] else f" {token['sign']} "
        else:
            query += "" if query[-1:] in ("", " ", "(") else " AND "
            query += "(" if words == "(" else _term(field, words)
            fields += [field] if words == "(" else []
    return query


def _term(field: str, words: str) -> str:
    """An archive such as "math" stands for all of its categories."""
    if field in ("", "cat:") and is_category(words):
        name = _CATEGORIES.get(words.lower(), words)
        return f"(cat:{name} OR cat:{name}.*)" if name in _SUBJECTS else f"cat:{name}"
    if field and (" " not in words or words.startswith("[")):
        return field + words
    return '{}"{}"'.format(field or "all:", words.replace('"', ""))


def nearest(name: str) -> str:
    """A question that offers the category which may be meant, or nothing."""
    close = get_close_matches(name.lower()[:40], _CATEGORIES, n=1, cutoff=0.7)
    return f'Did you mean "{_CATEGORIES[close[0]]}"?' if close and close[0] != name.lower() else ""


def is_category(word: str) -> bool:
    """Any subject of a known archive will do, since arXiv adds some."""
    return word.lower().partition(".")[0] in _CATEGORIES and " " not in word
