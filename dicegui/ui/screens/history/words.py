"""The sentences of the History window."""

from collections.abc import Sequence

from dicegui.history.edits import Reach
from dicegui.history.rounds import Round
from dicegui.history.store import Contents
from dicegui.history.summary import Roller
from dicegui.stats.careers import MatchChoices
from dicegui.stats.fairness import FEWEST_ROLLS, LARGEST_COUNT, Verdict, p_value, verdict
from dicegui.stats.finding import Filter, When
from dicegui.stats.progress import Period, improvement
from dicegui.strategy.practice import QUESTIONS
from dicegui.ui.screens.editing import for_good
from dicegui.ui.text.phrases import chance, day, joined, listed, number, sentences, translator

tr = translator("history")
_SCORES_SHOWN = 5


def reading() -> str:
    return tr("Reading the history…")


def unreadable() -> str:
    return tr("The history cannot be read just now.")


def no_matches() -> str:
    return tr("No matches yet. Every match that you play will be listed here.")


def no_players() -> str:
    return tr("No players yet. Everyone who plays a match will be listed here.")


# The filter


def when(period: When) -> str:
    return {
        #: The choices of a box: which matches are shown.
        When.ANY_TIME: tr("Any time"),
        #: "Evening" is one sitting, at any time of day.
        When.THIS_EVENING: tr("This evening"),
        When.LAST_30_DAYS: tr("The last 30 days"),
        When.THIS_YEAR: tr("This year"),
    }[period]


def found(matches: int) -> str:
    #: After choosing a time or a person, to find their matches.
    return tr("Found %Ln match(es).", "", matches)


def none_found() -> str:
    return tr("No matches were found. Choose another time or other people above.")


def filtered_export(wanted: Filter, matches: int) -> str:
    period = [] if wanted.when is When.ANY_TIME else [when(wanted.when)]
    #: After saving a file. {filter} is what was chosen, such as "This year, Ann, Ben".
    told = tr("The file holds only the %Ln match(es) that you chose ({filter}).", "", matches)
    return told.format(filter=listed([*period, *wanted.people]))


# Edits


def deleted() -> str:
    #: Undo Delete is a button.
    return tr("The match is deleted. Undo Delete can bring it back until you close this window.")


def clear_question(past: Contents, has_set_aside: bool) -> str:
    #: Asked before the whole history is cleared.
    question = tr("Delete %Ln past match(es), and all practice scores too?", "", len(past.matches))
    #: Follows the question whether to clear the history. A list holds the strategies of one class.
    lists = tr("Your lists in the Strategy Lab will be deleted too.") if past.class_lists else ""
    return sentences(question, lists, _damage_goes(has_set_aside), for_good())


def forget_question(name: str, reach: Reach, has_damage: bool) -> str:
    #: {name} is a person. "(?)" will stand in place of their name.
    #: The matches themselves stay.
    question = tr(
        "Forget {name}? A question mark will replace the name in %Ln match(es), and this person's "
        "results and practice scores will be deleted. Everyone else's results stay as they are.",
        "",
        reach.matches,
    ).format(name=name)
    #: Follows "Forget {name}?" A list holds the strategies of one class.
    lists = tr("The name will be taken off every list in the Strategy Lab too.")
    return sentences(question, lists, _damage_goes(has_damage), for_good())


def _damage_goes(has_damage: bool) -> str:
    #: Follows a question about deleting. A record is one saved match, round or list.
    told = tr(
        "Damaged files and records that Dice Blackjack has kept will be deleted too, because names may be in them."
    )
    return told if has_damage else ""


# Players


def player_headings() -> list[str]:
    return [
        tr("Player"),
        #: The heading over "Person" or "Expert computer".
        tr("Plays as"),
        tr("Matches"),
        #: A narrow heading of two lines, over a count. Players with equal points share a win.
        tr("Matches won\nor shared"),
        #: A narrow heading of two lines: the matches in which a player saw a hint.
        tr("Matches\nwith hints"),
        #: A narrow heading of two lines, over "34 of 98". Players with equal totals share a win.
        tr("Games won\nor shared"),
        #: A narrow heading of two lines, over a percentage: games in which a player went over 13.
        tr("Games\ngone bust"),
        #: A narrow heading of two lines, over a percentage: choices that were no mistake.
        tr("Best\nchoices"),
    ]


def out_of(won: int, played: int) -> str:
    #: In a narrow column: "8 of 24" matches or games.
    return tr("{won} of {played}").format(won=number(won), played=number(played))


def players_note(is_running: bool) -> str:
    left_out = tr("The match in progress is not counted yet.") if is_running else ""
    return sentences(_best_choice(), left_out)


def _best_choice() -> str:
    #: Explains the column "Best choices": use the same words. A choice is Roll or Miss.
    return tr(
        "A best choice is the one with the best chance to win the match. Very easy choices are not counted."
    )


def progress(name: str, series: Sequence[MatchChoices]) -> tuple[str, str]:
    """Return a verdict, and what it rests on."""
    if not (halves := improvement(series)):
        #: {name} is a person.
        verdict = tr("It is too early to tell whether {name} is getting better.")
        return verdict.format(name=name), ""
    before, now = (chance(half.best_share) for half in halves)
    #: {before} and {now} are percentages, for the earlier and the later half of the matches.
    details = tr("Best choices rose from {before} to {now}. Luck alone seldom does that.")
    #: {name} is a person.
    return tr("{name} is getting better!").format(name=name), details.format(before=before, now=now)


def never_learns() -> str:
    #: About a computer player, which never gets better or worse.
    return tr("A computer always plays in the same way.")


def progress_in_words(periods: list[Period]) -> str:
    #: A chart, read aloud. {first} and {last} are dates, and {shares} is a list of percentages.
    return tr("From {first} to {last}: {shares}.").format(
        first=day(periods[0].days[0]),
        last=day(periods[-1].days[1]),
        shares=listed(chance(each.best_share) for each in periods),
    )


def progress_caption(name: str, matches: int) -> str:
    #: Under a saved chart. {name} is the player whose choices it shows.
    told = tr("{name}, in %Ln match(es), with the oldest on the left.", "", matches)
    return sentences(told.format(name=name), _best_choice())


def practice_scores(rounds: list[Round]) -> str:
    scores = [each.score for each in rounds if len(each.answers) == QUESTIONS][-_SCORES_SHOWN:]
    if not scores:
        return tr("No practice scores yet.")
    #: {most} is 10, the number of questions. {scores} is a list such as "5, 7 and 8", oldest first.
    #: {scores} may be a single number: use words that suit one and several.
    told = tr("Latest practice scores, out of {most}: {scores}.")
    return told.format(most=number(QUESTIONS), scores=joined(map(number, scores)))


# Dice


def roller(who: Roller | None) -> str:
    return {
        #: Whose dice the chart shows: those that this program rolled for people.
        Roller.PEOPLE: tr("&People"),
        #: Whose dice the chart shows: those that this program rolled for computer players.
        Roller.COMPUTERS: tr("&Computers"),
        #: Whose dice the chart shows: those that were rolled by hand in matches.
        Roller.REAL_DICE: tr("&Real dice"),
        #: Beside those three: type in how often each face of one's own die came up.
        None: tr("&Test a die"),
    }[who]


def whose_dice(who: Roller | None) -> str:
    return {
        #: Under a saved chart: dice that this program rolled, as opposed to real dice.
        Roller.PEOPLE: tr("Dice rolled on screen for people"),
        #: Under a saved chart. The computers are computer players.
        Roller.COMPUTERS: tr("Dice rolled on screen for computers"),
        Roller.REAL_DICE: tr("Real dice that were rolled in matches"),
        None: tr("A real die whose counts were typed in"),
    }[who]


def how_to_test() -> tuple[str, str]:
    #: {least} is 30. There is a box under the picture of each face.
    steps = tr(
        "Roll it at least {least} times. Under each face, type how often it came up, even if that "
        "is 0. These counts are not saved."
    )
    #: A heading. A fair die shows each face equally often, in the long run.
    return tr("Is your die fair?"), steps.format(least=number(FEWEST_ROLLS))


def not_a_count(face: int) -> tuple[str, str]:
    #: {face} is a number from 1 to 6: the die under which something wrong was typed.
    problem = tr("The box under the {face} needs a count.").format(face=number(face))
    #: {most} is a very large number.
    return problem, tr("Type a whole number from 0 to {most}.").format(most=number(LARGEST_COUNT))


def fairness(counts: list[int]) -> tuple[str, str]:
    """Return a verdict, and what it rests on."""
    rolls, found = sum(counts), verdict(counts)
    if found == Verdict.TOO_FEW:
        #: {least} is 30.
        so_far = tr("%Ln roll(s) so far. The test needs at least {least}.", "", rolls)
        #: A heading: "…to know whether the dice are fair".
        return tr("Too few rolls to tell."), so_far.format(least=number(FEWEST_ROLLS))
    #: The bars of a chart show how often each face of the dice came up.
    shown = tr(
        "The chart shows %Ln roll(s). Luck alone makes some bars taller than others.", "", rolls
    )
    if found == Verdict.UNFAIR:
        #: The differences are between the bars. A test is as many rolls again. {tries} is 1,000.
        #: It is a rate, and no count of tests that were made.
        how_rare = tr(
            "But with fair dice, the differences are this big in fewer than 1 out of {tries} tests."
        )
        details = sentences(shown, how_rare.format(tries=number(1000)))
        #: A heading: some faces seem to come up too often. It accuses nobody of cheating.
        return tr("These dice look unfair."), details
    #: The differences are between the bars. A test is as many rolls again. Such as "37 out of 100".
    #: {tries} varies and has no plural forms: use words that suit any number.
    how_often = tr(
        "With fair dice, the differences are this big or bigger in about {times} out of {tries} tests."
    )
    if found == Verdict.FAIR:
        details = how_often.format(times=number(p_value(counts) * 100), tries=number(100))
        #: A heading. It must not say that the dice are fair: the test cannot prove that.
        return tr("No sign of unfair dice."), sentences(shown, details)
    details = how_often.format(times=number(1), tries=number(1 / p_value(counts)))
    return tr("Unusual, but it can happen with fair dice."), sentences(shown, details)


def dashed_line(expected: float) -> str:
    #: A chart's legend. {count} is a sixth of all the rolls.
    told = tr("Dashed line: fair dice would give about {count} of each face.")
    return told.format(count=number(expected, 0 if expected.is_integer() else 1))


def faces(counts: list[int]) -> str:
    #: A chart, read aloud. {face} is a number from 1 to 6.
    each = (
        tr("{face} came up %Ln time(s).", "", n).format(face=face)
        for face, n in enumerate(counts, 1)
    )
    return sentences(*each, dashed_line(sum(counts) / len(counts)))
