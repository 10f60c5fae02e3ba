"""Reports as the rows of a spreadsheet: one sentence a row."""

from collections.abc import Iterable, Iterator

from django.utils.translation import pgettext

from battles.narration.campaign.report import Report


def report_rows(reports: Iterable[tuple[int, Report]]) -> Iterator[list[object]]:
    yield [
        pgettext("column of a report", "Day"),
        pgettext("column of a report", "Faction"),
        pgettext("column of a report", "Unit or battle"),
        pgettext("column of a report", "What happened"),
    ]
    for day, report in reports:
        for battle in report.battles:
            lines = battle.first, *battle.blows, battle.sums, battle.verdict
            yield from ([day, "", battle.title, line] for line in lines)
        for chapter in report.chapters:
            for story in chapter.stories.values():
                yield from ([day, chapter.name, story.name, line] for line in story.lines)
            yield from ([day, chapter.name, "", line] for line in chapter.affairs)
