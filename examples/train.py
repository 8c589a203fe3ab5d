"""Train a small neural network to play Durak, and save it as agent.pt in the current folder.

It needs torch, numpy and tqdm. The function "agent" is the result, as a bot.
"""

import argparse
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from random import Random

import torch
from torch import Tensor, nn
from torch.distributions import Categorical
from tqdm import trange

import durak_rules as durak
from durak_rules import Move, Rules, State, Suit, View, encoding
from parts.baselines.players import cheapest_card
from parts.shared.flags import add_rule_flags, positive, rules_of

WEIGHTS = Path("agent.pt")
KINDS = (durak.Attack, durak.Defend, durak.Transfer, durak.Take, durak.Pass)
HIDDEN = 64
GAMES = 64  # in each round
LEARNING_RATE = 0.003
ENTROPY_BONUS = 0.01

torch.set_num_threads(1)  # more threads only slow so small a network down


@cache
def features(move: Move, trump: Suit) -> list[float]:
    """A move's kind, its rank, and how many trumps and cards it plays."""
    cards = durak.cards_of(move)
    rank = max((card.rank - 10 for card in cards), default=0) / 4
    trumps = sum(card.suit is trump for card in cards)
    return [*(isinstance(move, kind) for kind in KINDS), rank, trumps, len(cards)]


class Policy(nn.Module):
    """Scores each legal move, from the observation and the move's features."""

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self.see_table = nn.Linear(encoding.observation_size(rules, players), HIDDEN)
        self.see_move = nn.Linear(len(KINDS) + 3, HIDDEN, bias=False)
        self.score = nn.Linear(HIDDEN, 1)

    def forward(self, views: list[View]) -> Tensor:
        """Return a row of scores for each view, in the order of its legal moves."""
        observations = torch.empty(len(views), self.see_table.in_features)
        for seen, row in zip(views, observations.numpy(), strict=True):
            encoding.write_observation(seen, row)
        moves = torch.tensor([features(m, seen.trump) for seen in views for m in seen.legal_moves])
        counts = torch.tensor([len(seen.legal_moves) for seen in views])
        hidden = self.see_table(observations).repeat_interleave(counts, 0) + self.see_move(moves)
        is_legal = torch.arange(int(counts.max())) < counts[:, None]
        padding = torch.full(is_legal.shape, -torch.inf)
        return padding.masked_scatter(is_legal, self.score(hidden.relu()))


def play_until_choice(state: State, rng: Random) -> tuple[State, View | None]:
    """Play on until the learner, in seat 0, has a choice. The view is None if the game is over."""
    while (seat := state.to_move) is not None:
        move, *others = durak.legal_moves(state, seat)
        if others and seat == 0:
            return state, durak.view(state, seat)
        state = durak.apply(state, cheapest_card(durak.view(state, seat), rng) if others else move)
    return state, None


def play_round(policy: Policy, states: list[State], rng: Random) -> tuple[Tensor, Tensor]:
    """Play the games side by side. Return REINFORCE's loss, and 1 for each game that was lost."""
    games = [play_until_choice(state, rng) for state in states]
    log_chances, entropies = torch.zeros(len(games)), []
    while waiting := {number: seen for number, (_, seen) in enumerate(games) if seen}:
        chances = Categorical(logits=policy(list(waiting.values())), validate_args=False)
        choices = chances.sample()
        log_chances[list(waiting)] += chances.log_prob(choices)
        entropies.append(chances.entropy())
        for (number, seen), choice in zip(waiting.items(), choices.tolist(), strict=True):
            state = durak.apply(games[number][0], seen.legal_moves[choice])
            games[number] = play_until_choice(state, rng)
    losers = [state.outcome.losers for state, _ in games if state.outcome]
    rewards = torch.tensor([-1.0 if 0 in seats else float(bool(seats)) for seats in losers])
    entropy = torch.cat(entropies)
    gain = ((rewards - rewards.mean()) * log_chances).sum() / len(entropy)
    return -gain - ENTROPY_BONUS * entropy.mean(), (rewards < 0).float()


def train(rules: Rules, players: int, rounds: int, seed: int) -> Policy:
    torch.manual_seed(seed)
    policy, rng, recent = Policy(rules, players), Random(seed), []
    optimizer = torch.optim.Adam(policy.parameters(), LEARNING_RATE)
    for _ in (progress := trange(rounds, unit="round")):
        states = [durak.new_game(players, rules, seed=rng.randbytes(16)) for _ in range(GAMES)]
        loss, lost = play_round(policy, states, rng)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        recent.append(lost)
        progress.set_postfix(lost=f"{torch.cat(recent[-20:]).mean():.0%}", refresh=False)
    return policy


@cache
def trained(rules: Rules, players: int) -> Policy:
    policy = Policy(rules, players)
    try:
        policy.load_state_dict(torch.load(WEIGHTS, weights_only=True))
    except (OSError, EOFError, LookupError, UnpicklingError, RuntimeError):
        raise SystemExit(
            f"{WEIGHTS} is missing, damaged or for another table."
            " Run train.py first, with the same rules and number of players."
        ) from None
    return policy


@torch.no_grad()
def agent(view: View, rng: Random) -> Move:
    """Play the move that the saved network scores highest."""
    return view.legal_moves[int(trained(view.rules, view.players)([view]).argmax())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rounds", type=positive, default=1200, help="rounds of 64 games (default: %(default)s)")
    add("--players", type=int, default=2, help="from 2 to 8 in a game (default: %(default)s)")
    add("--seed", type=int, default=0, help="the same seed trains the same agent")
    add_rule_flags(parser)
    args = parser.parse_args()
    policy = train(rules_of(parser, args, args.players), args.players, args.rounds, args.seed)
    torch.save(policy.state_dict(), WEIGHTS)
    print(f"Saved {WEIGHTS}. Enter it in tournament.py as train:agent.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
