"""Papers in other languages are joined by their subjects, never by their grammar."""

import pytest
from support.planning import plan_all, write_scan

SUBJECTS = {
    "Die Wirkung von {0} auf {1}|Die Studie untersucht die Wirkung von {0}. Das gilt jedoch nur für {1}.": (
        "Mindestlohn Betriebe, Schlafmangel Kinder, Wölfen Almen"
    ),
    "L'effet des {0} dans les {1}|Nous montrons que les {0} ont un effet dans les {1}, mais cela reste faible.": (
        "salaires usines, loups alpages, écrans écoles"
    ),
    "El efecto de los {0} sobre los {1}|Este estudio muestra que los {0} tienen un efecto sobre los {1}.": (
        "salarios talleres, lobos rebaños, videojuegos niños"
    ),
    "Влияние {0} на {1}|Мы показали, что влияние {0} на {1} было очень сильным, однако только летом.": (
        "зарплаты заводы, волков пастбища, экранов школы"
    ),
    "{0}对{1}的影响|本研究测量了{0}对{1}的影响。然而，该效应仅在白天出现。": "工资 企业, 绿地 气温, 睡眠 记忆",
    "{0}が{1}に与える影響について|本研究では、{0}が{1}に与える影響を調べた。しかし効果は小さかった。": (
        "賃金 企業, 緑地 気温, 睡眠 記憶"
    ),
    "تأثير {0} على {1}|درس الباحثون تأثير {0} على {1} في موسمين، لكن هذا الأثر لم يستمر.": (
        "الأجور المصانع, الذئاب المراعي, الشاشات المدارس"
    ),
    # Lithuanian is in no list.
    "{0} ir {1}|Šiame tyrime parodome, kad {0} ir {1} yra susiję, tačiau tik vasarą.": (
        "atlyginimai gamyklos, vilkai ganyklos, ekranai mokyklos"
    ),
    # An audit in English.
    "Von der Wirkung der {0} auf die {1}|The {0} of the {1}.": "Löhne Betriebe, Schlafmangel Kinder, Wölfe Almen",
}


def papers(folder, form, subjects):
    return [write_scan(folder, *form.format(*words.split()).split("|")) for words in subjects]


@pytest.mark.parametrize("form", SUBJECTS)
def test_unrelated_papers_in_one_language_run_as_briefs(tmp_path, form):
    plan = plan_all(papers(tmp_path, form, SUBJECTS[form].split(", ")))
    assert (len(plan.stories), len(plan.briefs)) == (0, 3)


@pytest.mark.parametrize("form", SUBJECTS)
def test_papers_on_one_subject_still_meet(tmp_path, form):
    first, *others = SUBJECTS[form].split(", ")
    scans = papers(tmp_path, form, [first, " ".join(reversed(first.split())), *others])
    [story] = plan_all(scans).stories
    assert set(story.scans) == set(scans[:2])
