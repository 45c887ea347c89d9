"""Outside computing, papers are joined by their question: not by a design, a guideline or an affiliation."""

from itertools import combinations

import pytest
from support.other_fields import other_fields
from support.planning import plan_all

from generator.meaning.measure import Measure
from generator.planning.grouping import find_clusters


def questions_joined(audits):
    return [[audits[scan] for scan in story.scans] for story in plan_all(audits).stories]


def test_every_true_pair_is_a_story_and_every_loner_a_brief(tmp_path, with_model):
    expected = [[question] * 2 for question in ("bees", "pregnancy", "steroids", "willpower")]
    assert sorted(questions_joined(other_fields(tmp_path))) == expected


def test_without_the_model_no_story_is_wrong(tmp_path, without_model):
    stories = questions_joined(other_fields(tmp_path))
    assert len(stories) >= 2
    assert all(story[0] and story == [story[0]] * 2 for story in stories)


@pytest.mark.parametrize("model", ["with_model", "without_model"])
def test_no_day_of_two_unrelated_papers_is_a_story(tmp_path, request, model):
    request.getfixturevalue(model)
    measure = Measure()
    for (one, ours), (other, theirs) in combinations(other_fields(tmp_path).items(), 2):
        if not ours or ours != theirs:
            assert len(find_clusters([one.paper, other.paper], (), measure)) == 2
