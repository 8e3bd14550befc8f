"""The best choice, with one true sentence of why."""

from dataclasses import dataclass

from dicegui import rules
from dicegui._phrases import counted, joined, percent
from dicegui.rules import FACES, TARGET, Match
from dicegui.strategy._solver import TIE, Choice, best_choice, chooser, own_options

CLOSE = 0.01
_SURE_WIN = "That makes your chance of the match 100%, and a roll can only risk it"


@dataclass(frozen=True)
class Advice:
    player: str
    choice: Choice
    chances: dict[Choice, float]
    text: str

    @property
    def is_a_tie(self) -> bool:
        return abs(self.chances["roll"] - self.chances["miss"]) <= TIE

    @property
    def shown(self) -> dict[Choice, str]:
        """The chances as percentages, with a decimal where that is needed to tell them apart."""
        whole = {choice: percent(chance) for choice, chance in self.chances.items()}
        fine = {choice: f"{chance:.1%}" for choice, chance in self.chances.items()}
        return fine if whole["roll"] == whole["miss"] and fine["roll"] != fine["miss"] else whole


def advise(match: Match) -> Advice:
    chances, choice = own_options(match), best_choice(match)
    gap = abs(chances["roll"] - chances["miss"])
    if gap <= TIE:
        settled = {"0%": "you can no longer win this match", "100%": "the match is yours"}
        reason = settled.get(percent(chances[choice]), "your chance is the same either way")
        text = f"Roll or miss: {reason}."
    else:
        verdict = f"A close call: {choice}" if gap < CLOSE else choice.capitalize()
        is_sure = choice == "miss" and chances["miss"] >= 1 - TIE
        text = f"{verdict}. {_SURE_WIN if is_sure else _reason(match, choice)}."
    return Advice(chooser(match), choice, chances, text)


def _reason(match: Match, choice: Choice) -> str:
    name, players = chooser(match), match["players"]
    total = rules.total(players[name])
    busts = sum(total + face > TARGET for face in FACES)
    risk = f"{busts} of 6 faces {'busts' if busts == 1 else 'bust'} you"
    waiting = len(players) - 1 - list(players).index(name)
    rivals = {n: rules.total(p) for n, p in players.items() if n != name and not rules.is_bust(p)}
    top = max(rivals.values(), default=0)
    rivals_total = next((f"{n}'s {top}" for n in rivals if rivals[n] == top), "")

    if not waiting and total > top:
        if choice == "miss":
            return f"Your {total} wins this game as it stands"
        return f"Your {total} wins this game as it stands, but a roll is better for the match"
    if not busts:
        if choice == "roll":
            return "No face can bust you"
        return "No face can bust you, but on these points a higher total can work against you"
    if choice == "roll":
        if total > top:
            return f"{risk}, but {counted(waiting, 'player')} can still chase your {total}"
        verb = "catches" if total < top else "passes"
        return f"{risk}, but {_faces_reaching(top, total)} {verb} {rivals_total}"
    if total >= top:
        standing = "leads" if total > top else f"is level with {rivals_total}"
        return f"Your {total} {standing}, and {risk}"
    points = players[name]["points"]
    loss = "end the match" if points == rules.STAKE else f"cost 2 of your {points} points"
    return f"You trail {rivals_total}, but {risk}, and a bust would {loss}"


def _faces_reaching(goal: int, total: int) -> str:
    if total + 1 >= goal:
        return "any other face"
    return joined((f"a {face}" for face in FACES if goal <= total + face <= TARGET), "or")
