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
_QUERY = re.compile(r"\b(?:ti|au|abs|co|jr|cat|rn|all):\S")


def parse_followed(text: str) -> list[str]:
    """One query or phrase as it stands, or some categories as arXiv spells them. Raises ValueError with the fix."""
    words = text.replace(",", " ").split()
    is_phrase = len(words) > 1 and not any("." in word or word.lower() in _CATEGORIES for word in words)
    return [text] if is_phrase or _QUERY.search(text) else [_category(word) for word in words or [""]]


def _category(word: str) -> str:
    if (typed := word.lower()) in _CATEGORIES:
        return _CATEGORIES[typed]
    close = get_close_matches(typed[:40], _CATEGORIES, n=1, cutoff=0.7)
    hint = f'Did you mean "{_CATEGORIES[close[0]]}"?' if close else "Write one such as cs.SE."
    raise ValueError(f'"{word[:40]}" is not an arXiv category. {hint} A query names a field: abs:"prompt injection".')
