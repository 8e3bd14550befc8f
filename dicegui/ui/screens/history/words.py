"""What all the matches add up to."""

from dicegui.stats.fairness import FEWEST_THROWS, Verdict, p_value, verdict
from dicegui.stats.players import Career, Thrower
from dicegui.ui.text.phrases import day, listed, number, percent, sentence, sentences, translator

tr = translator("history")


def progress_title() -> str:
    return tr("Chance given up per risky choice (lower is better)")


def progress_chart(career: Career) -> str:
    shares = (percent(each.given_up_per_choice, 1) for each in career.progress)
    told = tr("From {first} to {last}: {shares}.", "two dates, and a list of percentages").format(
        first=day(career.progress[0].first_day),
        last=day(career.progress[-1].last_day),
        shares=listed(shares),
    )
    return sentences(sentence(progress_title()), told)


def habit(career: Career) -> str:
    if not (found := career.costliest_habit):
        return tr("No costly habit: every risky choice was the best.") if career.progress else ""
    told = {
        ("roll", "behind"): tr("The most costly habit is rolling on {total} when behind."),
        ("roll", "level"): tr("The most costly habit is rolling on {total} when level."),
        ("roll", "ahead"): tr("The most costly habit is rolling on {total} when ahead."),
        ("miss", "behind"): tr("The most costly habit is missing on {total} when behind."),
        ("miss", "level"): tr("The most costly habit is missing on {total} when level."),
        ("miss", "ahead"): tr("The most costly habit is missing on {total} when ahead."),
    }[found.choice, found.standing]
    cost = tr("It was a mistake %Ln time(s), at an average cost of {chance}.", "", found.times)
    mean = percent(found.given_up / found.times, 1)
    return sentences(told.format(total=found.total), cost.format(chance=mean))


def thrower(who: Thrower) -> str:
    return {
        Thrower.PEOPLE: tr("People"),
        Thrower.COMPUTERS: tr("Computers"),
        Thrower.REAL_DICE: tr("Your own dice"),
    }[who]


def fairness(faces: list[int]) -> str:
    throws = sum(faces)
    match verdict(faces):
        case Verdict.TOO_FEW:
            words = tr(
                "Too few to tell: %Ln throw(s) so far, and the test needs {least}.", "", throws
            )
            return words.format(least=FEWEST_THROWS)
        case Verdict.FAIR:
            return tr(
                "No sign of unfair dice. In %Ln throw(s), "
                "fair dice are at least this uneven {times} times in 100.",
                "",
                throws,
            ).format(times=round(p_value(faces) * 100))
        case Verdict.UNUSUAL:
            return tr(
                "Unusual, but it happens. In %Ln throw(s), "
                "fair dice are at least this uneven 1 time in {times}.",
                "",
                throws,
            ).format(times=round(1 / p_value(faces)))
        case Verdict.UNFAIR:
            return tr(
                "These dice look unfair. In %Ln throw(s), "
                "fair dice are at least this uneven less than 1 time in 1,000.",
                "",
                throws,
            )


def faces_chart(who: Thrower, faces: list[int]) -> str:
    count = tr("face {face}: {count}")
    each = listed(count.format(face=face, count=n) for face, n in enumerate(faces, 1))
    counts = tr("Expected {expected} of each; {counts}.")
    expected = number(sum(faces) / 6, 1)
    return sentences(
        sentence(thrower(who)), fairness(faces), counts.format(expected=expected, counts=each)
    )
