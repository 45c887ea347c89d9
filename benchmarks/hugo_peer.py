"""The yardstick of the speed benchmark: a Hugo project that prints each scan as one plain page, and nothing else."""

import shutil
from pathlib import Path

_SETTINGS = """\
baseURL: https://example.org/
disableKinds: ["404", home, robotsTXT, RSS, section, sitemap, taxonomy, term]
"""
_LAYOUT = """\
{{ with .Resources.Get "scan.json" | transform.Unmarshal -}}
<!doctype html>
<meta charset="utf-8">
<title>{{ .paper.title }}</title>
<h1>{{ .paper.title }}</h1>
<p>{{ delimit .paper.authors ", " }}. {{ .paper.venue }}, {{ .paper.year }}.</p>
<p>{{ .key_findings }}</p>
<dl>
{{ range .claims }}<dt>{{ .claim }} ({{ .supported }})</dt><dd>{{ .evidence }}</dd>
{{ end }}{{ range .red_flags }}<dt>{{ .flag }}</dt><dd>{{ .detail }}</dd>
{{ end }}</dl>
{{ range $group, $checks := .checklist }}<table><caption>{{ replace $group "_" " " }}</caption>
{{ range $question, $check := $checks }}<tr><th>{{ replace $question "_" " " }}<td>
{{- if not .applies }}does not apply{{ else if .answer }}met{{ else }}unmet{{ end }}<td>{{ .justification }}
{{ end }}</table>{{ end }}
<ol>{{ range .cited_papers }}<li>{{ delimit .authors ", " }} ({{ .year }}). {{ .title }}. {{ .relevance }}
{{ end }}</ol>
{{ end }}
"""


def lay_out(scans: Path, project: Path) -> None:
    """Each scan is a page bundle. Hugo reads its JSON, and does not copy it to the site."""
    (project / "layouts/_default").mkdir(parents=True)
    (project / "config.yaml").write_text(_SETTINGS)
    (project / "layouts/_default/single.html").write_text(_LAYOUT)
    for scan in scans.glob("*/scan.json"):
        bundle = shutil.copytree(scan.parent, project / "content/papers" / scan.parent.name)
        (bundle / "index.md").write_text("---\n_build: {publishResources: false}\n---\n")
