"""What the Lab says about its lists, and about what is typed or pasted into them."""

from collections import Counter

from dicegui import names
from dicegui.history.class_lists import LIMITS, ClassList
from dicegui.history.pasted_list import (
    ENGLISH,
    MOST_CHARACTERS,
    MOST_LINES,
    Fault,
    Headings,
    LeftOut,
    Unreadable,
    Why,
)
from dicegui.simulation import MAX_IN_TOURNAMENT
from dicegui.ui.text import files
from dicegui.ui.text.names import refused
from dicegui.ui.text.phrases import alphabetical_key, number, sentences, translator

tr = translator("lab")
_LONGEST_QUOTE = 40  # characters


def titles(lists: list[ClassList]) -> dict[str, str]:
    """Return the titles by id, in order. A restored backup can bring a second list of one name."""
    found, seen, key = {}, Counter[str](), alphabetical_key()
    for each in sorted(lists, key=lambda each: (key(each.title), each.id)):
        #: The name of a list of strategies, until it is given another.
        title = each.title or tr("My list")
        seen[title] += 1
        numbered = tr("{name} ({number})").format(name=title, number=seen[title])
        found[each.id] = numbered if seen[title] > 1 else title
    return found


def not_read(trouble: OSError) -> str:
    #: The reason follows, as a sentence of its own.
    return sentences(tr("Your saved lists could not be read."), files.trouble(trouble))


def headings() -> Headings:
    """English headings are understood in every language."""
    translated = (
        #: Never shown. Words that mark a pasted column of (first) names. Put | between them.
        tr("name|first|pupil|student"),
        #: Never shown. Words that mark a pasted column of last names, and of no other names.
        #: They also match at the start of a longer word.
        tr("surname|last|family"),
        #: Never shown. Words that mark a pasted column of limits "when behind", and not the other.
        tr("behind|losing"),
        #: Never shown. Whole words that mark a pasted column of ages or school years.
        tr("age|old|year|class|grade"),
        #: Never shown. The very last word of a row such as "Class average", under a pasted table.
        tr("average|mean|median|total"),
    )
    own = ([word for word in map(names.key, each.split("|")) if word] for each in translated)
    return Headings(*(a + b for a, b in zip(ENGLISH, own, strict=True)))


def unreadable(error: Unreadable) -> str:
    match error.fault:
        case Fault.TOO_LONG:
            #: {lines} is 1,000 and {characters} is 100,000.
            told = tr("That is too long. Paste at most {lines} lines or {characters} characters.")
            why: str = told.format(lines=number(MOST_LINES), characters=number(MOST_CHARACTERS))
        case Fault.TOO_FEW_LIMITS:
            why = sentences(_two_limits(), _what_a_limit_is())
        case Fault.TOO_MANY_LIMITS:
            #: About a pasted table. %n is 3 or more. {line} is the number of one of its lines.
            told = tr("%n column(s) could be the limits: look at line {line}.", "", error.columns)
            #: Follows "3 columns could be the limits".
            advice = tr("Paste only the names and the two columns of limits.")
            #: Follows that advice. Keep the example's form: the name is "Team 7".
            commas = tr("If a name ends in a number, use commas, like “Team 7, 9, 10”.")
            why = sentences(told.format(line=error.line), advice, commas)
        case Fault.NOT_LIMITS:
            #: About a pasted table. {line} is the number of the line with its headings.
            told = tr("Line {line} says that one column holds ages or classes, not limits.")
            why = sentences(told.format(line=error.line), _two_limits())
        case Fault.NO_NAMES:
            why = tr("There are limits, but no names. Put a name on each line, like “Ann 9 10”.")
    #: The reason follows, as a sentence of its own.
    return sentences(tr("Nobody was added."), why)


def left_out(row: LeftOut) -> str:
    #: A line of a pasted list that was left out. {text} is from that line. {reason} is a sentence.
    told = tr("Line {line}, “{text}”: {reason}")
    return told.format(line=row.line, text=_quoted(row.label), reason=reason(row))


def reason(row: LeftOut) -> str:
    match row.why:
        case Why.HEADING:
            #: Why a line of a pasted list was left out.
            return tr("This looks like a title or a heading.")
        case Why.AVERAGE:
            #: Why a line of a pasted list was left out.
            return tr("This looks like an average or a total, not a name.")
        case Why.LACKS_LIMIT:
            #: Why a line of a pasted list was left out.
            return tr("A limit is missing.")
        case Why.NOT_A_LIMIT:
            #: {text} is what a pasted list has in place of a limit, such as 6.
            told = tr("“{text}” cannot be a limit.").format(text=_quoted(row.culprit))
            return sentences(told, _what_a_limit_is())
        case Why.FULL:
            #: {most} is 40.
            told = tr("The list is full. It holds {most} strategies.")
            return told.format(most=MAX_IN_TOURNAMENT)
        case names.Refusal.TAKEN:
            #: {name} is the name that a pupil gave to a strategy.
            told = tr("There is already a strategy called “{name}”. Choose another name.")
            return told.format(name=row.culprit)
        case kind:
            error = names.InvalidName()
            error.kind = kind
            return refused(error)


def _two_limits() -> str:
    #: Refuses text in which two limits could not be found. Keep the example's form.
    return tr("Each name needs two limits, like “Ann 9 10”.")


def _what_a_limit_is() -> str:
    #: {lowest} is 7 and {highest} is 12.
    told = tr("A limit is a whole number from {lowest} to {highest}.")
    return told.format(lowest=LIMITS[0], highest=LIMITS[-1])


def _quoted(text: str) -> str:
    text = "".join(each for each in text[: _LONGEST_QUOTE + 1] if each.isprintable())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
