"""What all the matches add up to."""

from dicegui.history.fairness import FEWEST_THROWS, Verdict, p_value, verdict
from dicegui.history.statistics import Thrower
from dicegui.ui.text.phrases import listed, number, sentences, tr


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
        f"{thrower(who)}.", fairness(faces), counts.format(expected=expected, counts=each)
    )
