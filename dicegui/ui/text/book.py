"""The rules of the book, in words."""

from dicegui.strategy.book import Rule
from dicegui.strategy.position import Position, standing
from dicegui.ui.text.phrases import Phrase, number, translator

tr = translator("book")


def stated(rule: Rule) -> str:
    #: {number} is 1 to 5, and {rule} a whole sentence. These are tips for winning, not the rules of the game.
    return tr("Rule {number}: {rule}").format(number=number(rule), rule=_whole(rule))


def applied(rule: Rule, position: Position) -> str:
    """Say as much of a rule as matters in this position."""
    # Every sentence here has its claim tested in tests/claims.py.
    match rule:
        case Rule.THUMB if position.total <= 9:
            #: "The book" is five numbered tips for winning. The other numbers are totals of dice.
            return tr("Rule 1 of the book: roll on 9 or less.")
        case Rule.THUMB if position.total >= 11:
            #: To miss is to keep one's total and end the turn. "On 11": when your total is 11.
            return tr("Rule 1 of the book: miss on 11 or more.")
        case Rule.THUMB if standing(position) == "behind":
            #: "Behind" means that another player has a higher total, and is not bust.
            #: It must not read as late in the order of play.
            return tr("Rule 1 of the book: roll on 10 when behind.")
        case Rule.THUMB:
            #: "Behind" means that another player has a higher total, and is not bust.
            return tr("Rule 1 of the book: miss on 10 unless you are behind.")
        case Rule.LAST_CHANCE:
            #: "Roll, because with the totals as they are you would lose the match".
            return tr("Rule 2 of the book: roll rather than lose the match.")
        case Rule.THIRTEEN:
            #: "A 13" is another player's total.
            return tr("Rule 3 of the book: against a 13, miss on 9 or more.")
        case Rule.MANY_TO_COME:
            #: 10 is a total of dice. Two or more players have their turn after you in this game.
            return tr("Rule 4 of the book: roll on 10 if two or more play after you.")
        case Rule.SURE_WIN:
            #: "Choose Miss, because that is certain to win you the match".
            return tr("Rule 5 of the book: take a sure win.")


def _whole(rule: Rule) -> Phrase:
    match rule:
        case Rule.THUMB:
            #: The numbers are totals of dice. To miss is to keep one's total and end the turn.
            #: A total "beats" yours if it is higher, and not bust.
            return tr("Roll on 9 or less, and on 10 if another total beats yours; otherwise miss.")
        case Rule.LAST_CHANCE:
            #: "If nobody rolled again, the match would end after this game, and you would not win
            #: it".
            return tr("If you would lose the match with the totals as they are now, roll.")
        case Rule.THIRTEEN:
            #: The numbers are totals of dice.
            return tr("If someone has 13, miss on 9 or more.")
        case Rule.MANY_TO_COME:
            #: 10 is a total of dice. To lead on points is to have more than each of the others.
            return tr("If two or more play after you, roll on 10, unless you lead on points.")
        case Rule.SURE_WIN:
            #: "Play last": nobody has a turn after you in this game. To miss is to keep one's
            #: total.
            return tr(
                "If you play last and your total makes you the only winner of the match, miss."
            )
