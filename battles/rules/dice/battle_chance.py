"""The chance of conquest in a battle as it stands at a table."""

from battles.rules.dice.battle import Battle
from battles.rules.dice.odds import battle_odds


def win_chance(battle: Battle) -> float:
    """For a blitz with the dice that each side chose, which stops at the armies to keep."""
    return battle_odds(
        battle.attackers,
        battle.defenders,
        options=battle.options,
        keep=battle.keep,
        attack_dice=battle.attack_choice,
        defence_dice=battle.defence_choice,
    ).win
