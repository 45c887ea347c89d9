"""Made-up replies of Europe PMC and OpenAlex, in the shapes that they document."""

import json
import re

ABSTRACT = (
    "<h4>Methods</h4>We gave 240 adults willow tea or water. <h4>Results</h4>Headaches ended 0·8 hours sooner with "
    "tea. <h4>Trial registration</h4>NCT01234567."
)
JATS = """<!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "{dtd}" [<!ENTITY secret "EXPANDED">]>
<article xmlns:mml="http://www.w3.org/1998/Math/MathML"><front><article-meta>
<title-group><article-title>Willow Tea for Headache</article-title></title-group>
<contrib-group><contrib><name><surname>Salix</surname><given-names>Ida</given-names></name></contrib></contrib-group>
<abstract><p>We gave 240 adults willow tea or water.</p></abstract></article-meta></front>
<body><sec><title>1. Methods</title><p>A cup held 10<sup>6</sup> spores&secret; and
<mml:math><mml:mfrac><mml:mn>1</mml:mn><mml:mn>2</mml:mn></mml:mfrac></mml:math> g of bark.</p>
<p>An ongoing trial is registered as NCT07654321. This trial is registered with ISRCTN, number ISRCTN12345678.</p></sec>
<sec><title>2. Results</title><p>Pain changed by &minus;1·5 points in 120<xref ref-type="bibr"><sup>4</sup></xref>
adults.
<table-wrap><label>Table 1</label><table><tr><th/><th>Tea</th><th>Water</th></tr>
<tr><td>Nausea by day 2</td><td>12</td><td>7</td></tr></table></table-wrap> Nobody left.</p></sec></body>
<back><ref-list><ref><name><surname>Alba</surname></name><article-title>Bark</article-title></ref></ref-list></back>
</article>"""


def article(id="30000001", title="Willow Tea for Headache", types=(), links=(), **more):
    return {
        **{"id": id, "source": "MED", "pmid": id, "doi": f"10.1234/tea.{id}", "title": f"{title}."},
        "authorList": {"author": [{"fullName": "Salix I", "firstName": "Ida", "lastName": "Salix"}]},
        "journalInfo": {"journal": {"title": "Remedies (London, England)"}},
        **{"pubYear": "2026", "firstIndexDate": "2026-06-27", "firstPublicationDate": "2026-09-01"},
        **{"abstractText": ABSTRACT, "isOpenAccess": "N", "pubTypeList": {"pubType": ["Journal Article", *types]}},
        "commentCorrectionList": {"commentCorrection": list(links)},
    } | more


def preprint(number="PPR1", title="Willow Tea for Headache", **more):
    own = {"source": "PPR", "pmid": None, "doi": f"10.64898/2026.06.20.{number[3:]}", "journalInfo": None}
    return article(number, title, bookOrReportDetails={"publisher": "medRxiv"}, **own | more)


def work(number=1, title="Moss on Old Walls", matches=("issn:2167-8359",), **more):
    """`matches` are the ends of the filters that find it."""
    return {
        **{"id": f"https://openalex.org/W{number}", "doi": f"https://doi.org/10.1234/moss.{number}", "title": title},
        **{"publication_date": "2026-06-25", "type": "article", "is_retracted": False, "matches": matches},
        "primary_location": {"source": {"display_name": "Walls"}, "pdf_url": None},
        "authorships": [{"author": {"display_name": "Bea Bryum"}}],
        "abstract_inverted_index": {"walls.": [4], "Moss": [0], "likes": [1], "old": [2, 3]},
    } | more


def reply(data, status=200):
    return status, json.dumps(data).encode(), {}


def search(articles, query, page_size):
    asked = query["query"]
    if listing := re.fullmatch(r"\((.*)\) AND FIRST_IDATE:\[(\S+) TO (\S+)\]", asked):
        words, first, last = listing.groups()
        found = [a for a in articles if first <= a["firstIndexDate"] <= last and words.strip('"') in a["title"].lower()]
    else:
        names = set(re.findall(r'(?:EXT_ID:|PMCID:|DOI:")([^\s"]+)', asked))
        found = [a for a in articles if names & {a["id"], a["doi"], a.get("pmcid")}]
    start = int(query["cursorMark"].strip("*+=") or 0)
    page = found[start : start + page_size]
    return reply({"hitCount": len(found), "nextCursorMark": f"+{start + len(page)}=", "resultList": {"result": page}})


def works(known, path, query, page_size):
    if doi := path.partition("/works/doi:")[2]:
        return next((reply(one) for one in known if one["doi"].endswith(doi)), reply({"error": "Not found"}, 404))
    wanted, first, last = (part.removeprefix("from_").removeprefix("to_") for part in query["filter"].split(","))
    found = [w for w in known if wanted.endswith(w["matches"]) and first[-10:] <= w["publication_date"] <= last[-10:]]
    start = int(query["cursor"].strip("*") or 0)
    cursor = str(start + page_size) if start + page_size < len(found) else None
    return reply({"meta": {"next_cursor": cursor}, "results": found[start : start + page_size]})
